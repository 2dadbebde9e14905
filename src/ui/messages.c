#include "ui/messages.h"

#include "base/curve.h"
#include "base/text.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

static const double SAYING_SECONDS = 3.5;
static const double FADE_SECONDS = 0.25;
static const double NOTICE_SECONDS = 15;
enum { MAX_NOTICES = 3, NOTICE_LINES = 3 };

struct Messages {
    char *saying;
    double saying_left;
    struct {
        char *place, *text;
    } notices[MAX_NOTICES];
    int notice_count; // with those that found no room
    double notices_left;
};

Messages *messages_create(void) {
    return g_new0(Messages, 1);
}

static void clear_notices(Messages *messages) {
    for (int i = 0; i < MAX_NOTICES; i++) {
        g_clear_pointer(&messages->notices[i].place, g_free);
        g_clear_pointer(&messages->notices[i].text, g_free);
    }
    messages->notice_count = 0;
}

void messages_destroy(Messages *messages) {
    if (!messages)
        return;
    clear_notices(messages);
    g_free(messages->saying);
    g_free(messages);
}

void messages_say(Messages *messages, const char *text) {
    g_free(messages->saying);
    messages->saying = text_printable(text);
    messages->saying_left = SAYING_SECONDS;
}

void messages_notice(Messages *messages, const char *place, const char *text) {
    if (messages->notices_left <= 0)
        clear_notices(messages);
    if (messages->notice_count < MAX_NOTICES) {
        messages->notices[messages->notice_count].place = text_printable(place);
        messages->notices[messages->notice_count].text = text_printable(text);
    }
    messages->notice_count++;
    messages->notices_left = NOTICE_SECONDS;
}

bool messages_advance(Messages *messages, double seconds) {
    bool changed = messages_rest(messages) <= seconds;
    messages->saying_left = MAX(messages->saying_left - seconds, 0);
    messages->notices_left = MAX(messages->notices_left - seconds, 0);
    return changed;
}

double messages_rest(const Messages *messages) {
    double saying = messages->saying_left > 0 ? MAX(messages->saying_left - FADE_SECONDS, 0) : INFINITY;
    return MIN(saying, messages->notices_left > 0 ? messages->notices_left : INFINITY);
}

static void draw_saying(const Messages *messages, Canvas *canvas) {
    float opacity = (float)clamp01(messages->saying_left / FADE_SECONDS);
    Screen screen = canvas_screen(canvas);
    float x = screen.width / 2;
    float y = screen.height - 76;
    ornament_band(canvas, rect_around(x, y, 880, 36), 0.2F, paint(COLOUR_INK, 0.85F * opacity));
    ornament_band(canvas, rect_around(x, y - 18, 760, 1), 0.5F, paint(COLOUR_BRASS, opacity));
    ornament_band(canvas, rect_around(x, y + 18, 760, 1), 0.5F, paint(COLOUR_BRASS, opacity));
    label_draw(
        canvas, messages->saying, x, y + 7,
        &(LabelStyle){
            .size = 23, .colour = paint(COLOUR_TEXT, opacity), .align = ALIGN_CENTRE, .max_width = 860});
}

static void draw_notices(const Messages *messages, Canvas *canvas) {
    const float line_height = 22;
    const float gap = 8;
    Rect panel = {.width = 440, .height = 24};
    LabelStyle text = {.size = 18, .colour = paint(COLOUR_TEXT, 1), .max_width = panel.width - 40};
    LabelStyle place = text;
    place.colour = paint(COLOUR_GOLD, 1);
    int shown = MIN(messages->notice_count, MAX_NOTICES);
    int more = messages->notice_count - shown;
    char **lines[MAX_NOTICES];
    for (int i = 0; i < shown; i++) {
        lines[i] = label_wrap(canvas, messages->notices[i].text, &text, NOTICE_LINES);
        panel.height += (float)(1 + g_strv_length(lines[i])) * line_height + gap;
    }
    panel.height += more ? line_height + gap : 0;
    // Under the compass, and above the band.
    panel.x = canvas_screen(canvas).width - SCREEN_MARGIN - panel.width;
    panel.y = canvas_screen(canvas).height - 100 - panel.height;
    ornament_panel(canvas, panel);
    float x = panel.x + 20;
    float y = panel.y + 32;
    for (int i = 0; i < shown; i++) {
        label_draw(canvas, messages->notices[i].place, x, y, &place);
        for (char **line = lines[i]; *line; line++)
            label_draw(canvas, *line, x, y += line_height, &text);
        y += line_height + gap;
        g_strfreev(lines[i]);
    }
    g_autofree char *rest = more ? g_strdup_printf("And %d more: see the terminal.", more) : g_strdup("");
    text.colour = paint(COLOUR_MUTED, 1);
    label_draw(canvas, rest, x, y, &text);
}

void messages_draw(const Messages *messages, Canvas *canvas) {
    if (messages->saying_left > 0)
        draw_saying(messages, canvas);
    if (messages->notices_left > 0)
        draw_notices(messages, canvas);
}
