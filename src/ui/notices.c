#include "ui/notices.h"

#include "base/text.h"
#include "ui/label.h"
#include "ui/minimap.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>
#include <string.h>

static const float PANEL_WIDTH = 600;
static const float INSET = 20;
static const float TEXT_WIDTH = 560;
static const float LINE_HEIGHT = 22;
static const float HEADER_HEIGHT = 46;
static const float EXCERPT_HEIGHT = 42;
static const float GAP = 10;
static const float TALLEST_LIST = 290;
static const float GLYPH_PITCH = 10;
static const unsigned COLOUR_ERROR = 0xff8a70;
enum { MOST_LINES = 6 };

typedef struct {
    char *heading, *text;
    char *excerpt; // may be NULL
    int caret;
    bool is_error;
} Notice;

struct Notices {
    GArray *list;
    int error_count;
    int unlisted;
    char *pinned_title;
    bool is_folded;
};

static void clear_notice(void *pointer) {
    Notice *notice = pointer;
    g_free(notice->heading);
    g_free(notice->text);
    g_free(notice->excerpt);
}

Notices *notices_create(void) {
    Notices *notices = g_new0(Notices, 1);
    notices->list = g_array_new(FALSE, FALSE, sizeof(Notice));
    g_array_set_clear_func(notices->list, clear_notice);
    return notices;
}

void notices_clear(Notices *notices) {
    g_free(notices->pinned_title);
    *notices = (Notices){.list = g_array_set_size(notices->list, 0)};
}

void notices_destroy(Notices *notices) {
    if (!notices)
        return;
    notices_clear(notices);
    g_array_unref(notices->list);
    g_free(notices);
}

static void insert(Notices *notices, Notice notice) {
    guint place = notice.is_error ? (guint)notices->error_count++ : notices->list->len;
    g_array_insert_val(notices->list, place, notice);
    notices->is_folded = false;
}

void notices_add_once(Notices *notices, const char *heading, const char *text) {
    for (guint i = 0; i < notices->list->len; i++)
        if (g_str_equal(g_array_index(notices->list, Notice, i).text, text))
            return;
    if (notices->error_count < DIAGNOSTICS_MAX_LISTED)
        notices_add(notices, heading, text);
}

void notices_add(Notices *notices, const char *heading, const char *text) {
    insert(notices,
           (Notice){.heading = text_printable(heading), .text = text_printable(text), .is_error = true});
}

void notices_add_diagnostics(Notices *notices, const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        const Diagnostic *fault = diagnostics_get(diagnostics, i);
        g_autofree char *name = g_path_get_basename(fault->file);
        g_autofree char *file = text_brief(name);
        insert(notices,
               (Notice){.heading = g_strdup_printf("%s, line %d, column %d  ·  %s", file, fault->line,
                                                   fault->column, diagnostic_code_name(fault->code)),
                        .text = g_strdup(fault->message),
                        .excerpt = g_strdup(fault->excerpt),
                        .caret = fault->caret,
                        .is_error = diagnostic_severity(fault) == SEVERITY_ERROR});
    }
    notices->unlisted += diagnostics_count_unlisted(diagnostics);
}

void notices_pin(Notices *notices, const char *title) {
    g_free(notices->pinned_title);
    notices->pinned_title = text_printable(title);
}

// Over the ceiling, between the map's name and the minimap.
static Rect header_place(Screen screen) {
    return (Rect){screen.width - 2 * SCREEN_MARGIN - MINIMAP_SIZE - PANEL_WIDTH, SCREEN_MARGIN, PANEL_WIDTH,
                  HEADER_HEIGHT};
}

bool notices_are_addressed(Control control, const Bindings *bindings, Screen screen, vec2s pointer) {
    Action action = bindings_action(bindings, CONTEXT_PEACE, control);
    if (action == ACTION_CLICK)
        return rect_contains(header_place(screen), pointer);
    if (control_device(control) == DEVICE_PAD)
        return action == ACTION_HELP;
    return control == NOTICES_KEY && !bindings_action(bindings, CONTEXT_EXPLORE, control);
}

bool notices_dismiss(Notices *notices) {
    bool was_showing = notices->list->len > 0;
    if (notices->pinned_title)
        notices->is_folded = !notices->is_folded;
    else
        notices_clear(notices);
    return was_showing;
}

static const Notice *notice_at(const Notices *notices, int index) {
    return !notices->is_folded && index < (int)notices->list->len
               ? &g_array_index(notices->list, Notice, index)
               : NULL;
}

const char *notices_text(const Notices *notices, int index) {
    const Notice *notice = notice_at(notices, index);
    return notice ? notice->text : NULL;
}

static LabelStyle style_in(unsigned colour) {
    return (LabelStyle){.size = 19, .colour = paint(colour, 1), .max_width = TEXT_WIDTH};
}

// Each character has a box of its own, so that the columns of a row of walls can be counted.
static float box_width(const Canvas *canvas, const char *text, int index, char character[8]) {
    LabelStyle style = style_in(COLOUR_TEXT);
    g_utf8_strncpy(character, g_utf8_offset_to_pointer(text, index), 1);
    bool is_markup_or_code = strpbrk(text, "=/;(");
    return is_markup_or_code ? label_width(canvas, character, &style) + 0.5F
                             : fmaxf(label_width(canvas, character, &style), GLYPH_PITCH);
}

// Drops the indent, and then as much as keeps the caret well inside the panel.
static int first_shown(const Canvas *canvas, const char *excerpt, int caret) {
    char character[8];
    int indent = 0;
    while (indent < caret && excerpt[indent] == ' ')
        indent++;
    int first = caret;
    for (float width = 0; first > indent && width < 0.75F * TEXT_WIDTH; first--)
        width += box_width(canvas, excerpt, first - 1, character);
    return first;
}

static void draw_excerpt(Canvas *canvas, const Notice *notice, Rect place, unsigned colour) {
    canvas_fill(canvas, (Rect){place.x - 6, place.y, place.width + 12, place.height},
                paint(COLOUR_INK, 0.8F));
    int length = (int)g_utf8_strlen(notice->excerpt, -1);
    int caret = MIN(notice->caret, length);
    float x = place.x;
    for (int i = first_shown(canvas, notice->excerpt, caret); i <= length; i++) {
        char character[8];
        float width = box_width(canvas, notice->excerpt, i, character);
        bool is_last = x + width + 30 > place.x + place.width && i < length;
        LabelStyle style = style_in(i == caret ? colour : COLOUR_TEXT);
        style.align = ALIGN_CENTRE;
        label_draw(canvas, is_last ? "…" : character, x + width / 2 + (is_last ? 5.0F : 0), place.y + 19,
                   &style);
        if (i == caret)
            canvas_stamp(canvas, &(Stamp){.art = ART_ARROW,
                                          .place = rect_around(x + width / 2, place.y + 30, 13, 11),
                                          .colour = paint(COLOUR_WHITE, 1)});
        if (is_last)
            return;
        x += width;
    }
}

static float height_of(const Canvas *canvas, const Notice *notice) {
    LabelStyle style = style_in(COLOUR_TEXT);
    g_auto(GStrv) lines = label_wrap(canvas, notice->text, &style, MOST_LINES);
    return (float)(1 + g_strv_length(lines)) * LINE_HEIGHT + (notice->excerpt ? EXCERPT_HEIGHT : 0) + GAP;
}

static void draw_notice(Canvas *canvas, const Notice *notice, float x, float top) {
    unsigned colour = notice->is_error ? COLOUR_ERROR : COLOUR_GOLD;
    LabelStyle style = style_in(colour);
    float y = top + 17;
    label_draw(canvas, notice->heading, x, y, &style);
    style = style_in(COLOUR_TEXT);
    g_auto(GStrv) lines = label_wrap(canvas, notice->text, &style, MOST_LINES);
    for (char **line = lines; *line; line++)
        label_draw(canvas, *line, x, y += LINE_HEIGHT, &style);
    if (notice->excerpt)
        draw_excerpt(canvas, notice, (Rect){x, y + 9, TEXT_WIDTH, EXCERPT_HEIGHT - 5}, colour);
}

static void draw_header(const Notices *notices, Canvas *canvas, Rect panel, const KeyNames *keys) {
    int count = (int)notices->list->len + notices->unlisted;
    g_autofree char *tally = g_strdup_printf("%d fault%s", count, text_plural(count));
    LabelStyle style = style_in(notices->pinned_title ? COLOUR_ERROR : COLOUR_TEXT);
    style.size = 21;
    label_draw(canvas, notices->pinned_title ? notices->pinned_title : tally, panel.x + INSET, panel.y + 30,
               &style);
    const char *deed = !notices->pinned_title ? "Put away" : notices->is_folded ? "Unfold" : "Fold";
    style = style_in(COLOUR_MUTED);
    style.typeface = TYPEFACE_ITALIC;
    float left = panel.x + panel.width - INSET - label_width(canvas, deed, &style);
    label_draw(canvas, deed, left, panel.y + 30, &style);
    const char *key = keys->device == DEVICE_PAD ? key_name(keys, ACTION_HELP) : key_label(NOTICES_KEY, NULL);
    ornament_key_cap(canvas, key, left - 8, panel.y + 24);
}

void notices_draw(const Notices *notices, Canvas *canvas, const KeyNames *keys) {
    if (notices->list->len == 0)
        return;
    int shown = 0;
    float list_height = 0;
    for (const Notice *notice; (notice = notice_at(notices, shown)); shown++) {
        if (shown > 0 && list_height + height_of(canvas, notice) > TALLEST_LIST)
            break;
        list_height += height_of(canvas, notice);
    }
    int more = notices->is_folded ? 0 : (int)notices->list->len + notices->unlisted - shown;
    Rect panel = header_place(canvas_screen(canvas));
    panel.height = fmaxf(panel.height + list_height + (more ? LINE_HEIGHT + GAP : 0) + 4, 58);
    ornament_panel(canvas, panel);
    draw_header(notices, canvas, panel, keys);
    float y = panel.y + HEADER_HEIGHT;
    for (int i = 0; i < shown; i++) {
        draw_notice(canvas, notice_at(notices, i), panel.x + INSET, y);
        y += height_of(canvas, notice_at(notices, i));
    }
    g_autofree char *rest = g_strdup_printf("And %d more: see the terminal.", more);
    LabelStyle style = style_in(COLOUR_MUTED);
    if (more)
        label_draw(canvas, rest, panel.x + INSET, y + 17, &style);
}
