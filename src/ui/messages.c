#include "ui/messages.h"

#include "base/curve.h"
#include "base/text.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"
#include "ui/toast.h"

#include <math.h>
#include <string.h>

static const double SHORTEST_SECONDS = 3.5;
static const double SECONDS_PER_CHARACTER = 0.065;
static const double FADE_SECONDS = 0.25;
static const float WIDEST_LINE = 910;
static const float LINE_HEIGHT = 27;

// A page holds the longest sign, with its quotation marks.
enum { PAGE_CHARACTERS = 310, PAGE_LINES = 3, LARGEST_TYPE = 23, SMALLEST_TYPE = 9 };

struct Messages {
    char *story;
    const char *unread; // the part of the story after the page
    char *page;
    double page_left;
    Notices *notices;
};

Messages *messages_create(void) {
    Messages *messages = g_new0(Messages, 1);
    messages->unread = "";
    messages->notices = notices_create();
    return messages;
}

void messages_destroy(Messages *messages) {
    if (!messages)
        return;
    notices_destroy(messages->notices);
    g_free(messages->story);
    g_free(messages->page);
    g_free(messages);
}

static const char *end_of_page(const char *text) {
    if (g_utf8_strlen(text, -1) <= PAGE_CHARACTERS)
        return strchr(text, '\0');
    const char *limit = g_utf8_offset_to_pointer(text, PAGE_CHARACTERS);
    for (const char *const *pause = NAMES("” ", ". ", " "); *pause; pause++) {
        const char *found = g_strrstr_len(text, limit - text, *pause);
        if (found)
            return found + strlen(*pause);
    }
    return limit;
}

static void turn_page(Messages *messages) {
    const char *end = end_of_page(messages->unread);
    g_free(messages->page);
    messages->page = g_strchomp(g_strndup(messages->unread, (gsize)(end - messages->unread)));
    messages->unread = end;
    messages->page_left =
        fmax(SHORTEST_SECONDS, (double)g_utf8_strlen(messages->page, -1) * SECONDS_PER_CHARACTER);
}

void messages_say(Messages *messages, const char *text) {
    g_free(messages->story);
    messages->unread = messages->story = text_printable(text);
    turn_page(messages);
}

void messages_hush(Messages *messages) {
    messages->unread = "";
    messages->page_left = 0;
}

const char *messages_saying(const Messages *messages) {
    return messages->page_left > 0 ? messages->page : NULL;
}

Notices *messages_notices(const Messages *messages) {
    return messages->notices;
}

bool messages_advance(Messages *messages, double seconds) {
    bool changed = messages_rest(messages) <= seconds;
    messages->page_left = MAX(messages->page_left - seconds, 0);
    if (messages->page_left <= 0 && *messages->unread)
        turn_page(messages);
    return changed;
}

double messages_rest(const Messages *messages) {
    return messages->page_left > 0 ? MAX(messages->page_left - FADE_SECONDS, 0) : INFINITY;
}

// Capitals and wide scripts need smaller type to fit the page.
static char **wrap_to_fit(const Canvas *canvas, const char *page, LabelStyle *style) {
    for (int size = LARGEST_TYPE;; size--) {
        style->size = (float)size;
        g_auto(GStrv) lines = label_wrap_evenly(canvas, page, style, PAGE_LINES + 1);
        if (g_strv_length(lines) <= PAGE_LINES || size == SMALLEST_TYPE)
            return g_steal_pointer(&lines);
    }
}

static void draw_page(const Messages *messages, Canvas *canvas, bool is_overhead) {
    float opacity = (float)clamp01(messages->page_left / FADE_SECONDS);
    LabelStyle style = {
        .colour = paint(COLOUR_TEXT, opacity), .align = ALIGN_CENTRE, .max_width = WIDEST_LINE};
    g_auto(GStrv) lines = wrap_to_fit(canvas, messages->page, &style);
    float width = 880;
    for (char **line = lines; *line; line++)
        width = fmaxf(width, label_width(canvas, *line, &style) + 260);
    float height = 9 + (float)g_strv_length(lines) * LINE_HEIGHT;
    float x = canvas_screen(canvas).width / 2;
    float top = is_overhead ? UNDER_TOAST : canvas_screen(canvas).height - PARTY_CARDS_RISE - 52 - height;
    ornament_band(canvas, rect_around(x, top + height / 2, width, height), 0.15F,
                  paint(COLOUR_INK, 0.85F * opacity));
    ornament_band(canvas, rect_around(x, top, width - 120, 1), 0.5F, paint(COLOUR_BRASS, opacity));
    ornament_band(canvas, rect_around(x, top + height, width - 120, 1), 0.5F, paint(COLOUR_BRASS, opacity));
    for (int i = 0; lines[i]; i++)
        label_draw(canvas, lines[i], x, top + 25 + (float)i * LINE_HEIGHT, &style);
}

void messages_draw(const Messages *messages, Canvas *canvas) {
    if (messages_saying(messages))
        draw_page(messages, canvas, false);
}

void messages_draw_overhead(const Messages *messages, Canvas *canvas) {
    if (messages_saying(messages))
        draw_page(messages, canvas, true);
}
