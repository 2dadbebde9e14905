#include "ui/toast.h"

#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

static const double TOAST_SECONDS = 2;

typedef struct {
    const char *text;
    double seconds_left;
} Toast;

void toast_say(Interface *interface, const char *text) {
    *(Toast *)interface_state(interface, &toast_screen) = (Toast){text, TOAST_SECONDS};
}

const char *toast_text(const Interface *interface) {
    return ((const Toast *)interface_state(interface, &toast_screen))->text;
}

void toast_draw(const Interface *interface, Canvas *canvas) {
    const char *text = toast_text(interface);
    if (!text)
        return;
    LabelStyle style = {.size = 24, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_CENTRE};
    // Above every menu's title.
    Rect band = rect_around(canvas_screen(canvas).width / 2, 34, label_width(canvas, text, &style) + 220, 40);
    ornament_band(canvas, band, 0.25F, paint(COLOUR_INK, 1));
    label_draw(canvas, text, rect_centre(band).x, band.y + 27, &style);
    ornament_band(canvas, (Rect){band.x, band.y, band.width, 1}, 0.5F, paint(COLOUR_BRASS, 1));
    ornament_rule(canvas, rect_centre(band).x, band.y + band.height, band.width);
}

static bool is_shown(G_GNUC_UNUSED const void *state, G_GNUC_UNUSED const Game *game) {
    return false;
}

static bool advance(void *state, double seconds, G_GNUC_UNUSED const Occasion *occasion) {
    Toast *toast = state;
    toast->seconds_left -= seconds;
    return toast->seconds_left <= 0 && g_steal_pointer(&toast->text);
}

static double rest(const void *state) {
    const Toast *toast = state;
    return toast->text ? toast->seconds_left : INFINITY;
}

const ScreenDef toast_screen = {
    .size = sizeof(Toast), .is_shown = is_shown, .advance = advance, .rest = rest};
