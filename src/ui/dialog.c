#include "ui/dialog.h"

#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

static const float HEADER_HEIGHT = 72;
static const float FOOTER_HEIGHT = 82;
static const float INSET = 20;
static const float HINTS_WIDTH = 270;
enum { REMARK_LINES = 3 };

Dialog dialog_of(Screen screen, float width, float height) {
    Rect frame = rect_around(screen.width / 2, screen.height / 2, width, height);
    Dialog dialog = {
        .frame = frame,
        .body = {frame.x + INSET, frame.y + HEADER_HEIGHT, width - 2 * INSET,
                 height - HEADER_HEIGHT - FOOTER_HEIGHT},
        .hints.place = {frame.x + width - INSET - HINTS_WIDTH, frame.y + height - 56, HINTS_WIDTH, 32}};
    hints_add(&dialog.hints, (Hint){.action = ACTION_CANCEL, .label = "Back"});
    return dialog;
}

static void draw_remark(const Dialog *dialog, Canvas *canvas, const char *remark, bool is_warning) {
    const float pitch = 20;
    float keys = MIN(dialog->hints.place.x, hint_place(&dialog->hints, dialog->hints.count - 1).x);
    LabelStyle style = {.size = 19,
                        .colour = paint(is_warning ? COLOUR_MAP_ONE_WAY : COLOUR_MUTED, 1),
                        .typeface = TYPEFACE_ITALIC,
                        .max_width = keys - dialog->body.x - INSET};
    g_auto(GStrv) lines = label_wrap(canvas, remark, &style, REMARK_LINES);
    float y = rect_centre(dialog->hints.place).y + 15 - pitch * (float)g_strv_length(lines) / 2;
    for (int i = 0; lines[i]; i++)
        label_draw(canvas, lines[i], dialog->body.x + INSET, y + (float)i * pitch, &style);
}

void dialog_draw(const Dialog *dialog, Canvas *canvas, const Occasion *occasion, const char *title,
                 const char *remark, bool is_warning) {
    Rect frame = dialog->frame;
    float x = rect_centre(frame).x;
    canvas_fill(canvas, (Rect){0, 0, occasion->screen.width, occasion->screen.height},
                paint(COLOUR_INK, 0.5F));
    ornament_titled_panel(canvas, frame, title);
    ornament_band(canvas, rect_around(x, frame.y + frame.height - FOOTER_HEIGHT + 5, frame.width - 40, 1),
                  0.2F, paint(COLOUR_DIM_BRASS, 1));
    if (remark)
        draw_remark(dialog, canvas, remark, is_warning);
    hints_draw(&dialog->hints, canvas, &occasion->keys);
}
