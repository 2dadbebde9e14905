#include "ui/pane.h"

#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

enum { MOST_LINES = 60 };
static const float LEAST_ZOOM = 0.88F;
static const float SCROLL_BAR_WIDTH = 14;

Pane pane_create(void) {
    return (Pane){g_array_new(FALSE, FALSE, sizeof(Block)), g_string_chunk_new(1024), .zoom = 1};
}

void pane_clear(Pane *pane) {
    g_clear_pointer(&pane->blocks, g_array_unref);
    g_clear_pointer(&pane->strings, g_string_chunk_free);
}

void pane_add(Pane *pane, Block block) {
    if (block.label || (block.text && *block.text))
        g_array_append_val(pane->blocks, block);
}

const char *pane_keep(Pane *pane, char *text) {
    const char *kept = g_string_chunk_insert(pane->strings, text);
    g_free(text);
    return kept;
}

const char *pane_format(Pane *pane, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pane_keep(pane, text);
}

// It moves down the pane, and draws only what comes within `sight`.
typedef struct {
    Canvas *canvas;
    Rect sight;
    float left, width, y, zoom;
} Pen;

static bool is_in_sight(const Pen *pen, float height) {
    return pen->sight.height > 0 && pen->y + height > pen->sight.y &&
           pen->y < pen->sight.y + pen->sight.height;
}

static LabelStyle style_of(const Pen *pen, float size, unsigned colour) {
    return (LabelStyle){.size = size * pen->zoom, .colour = paint(colour, 1)};
}

static void write_wrapped(Pen *pen, const char *text, float indent, LabelStyle style) {
    style.max_width = pen->width - indent;
    g_auto(GStrv) lines = label_wrap(pen->canvas, text ? text : "", &style, MOST_LINES);
    float pitch = style.size * 1.16F;
    for (char **line = lines; *line; line++) {
        if (is_in_sight(pen, pitch))
            label_draw(pen->canvas, *line, pen->left + indent, pen->y + style.size * 0.86F, &style);
        pen->y += pitch;
    }
}

static bool has_emblem(const Block *block) {
    return block->emblem.icon || block->emblem.class || block->emblem.monster;
}

// The emblem is `side` across, and the label `size` high.
static void write_entry(Pen *pen, const Block *block, float side, float size) {
    side *= pen->zoom;
    float top = pen->y;
    float indent = has_emblem(block) ? side + 9 : 0;
    if (has_emblem(block) && !(block->text && *block->text))
        pen->y += MAX(side - 1.1F * size * pen->zoom, 0) / 2;
    LabelStyle value = style_of(pen, MIN(size, 21), block->tone ? block->tone : COLOUR_MUTED);
    value.align = ALIGN_RIGHT;
    value.max_width = pen->width * 0.55F;
    float value_width = block->value ? label_width(pen->canvas, block->value, &value) + 12 : 0;
    if (is_in_sight(pen, side)) {
        emblem_draw(pen->canvas, block->emblem, (Rect){pen->left, top, side, side}, block->is_dimmed);
        if (block->value)
            label_draw(pen->canvas, block->value, pen->left + pen->width, pen->y + size * pen->zoom * 0.86F,
                       &value);
    }
    pen->width -= value_width;
    write_wrapped(pen, block->label, indent,
                  style_of(pen, size, block->is_dimmed ? COLOUR_MUTED : COLOUR_GOLD));
    pen->width += value_width;
    unsigned colour = block->tone && !block->label ? block->tone : COLOUR_TEXT;
    bool is_title = block->kind == BLOCK_TITLE;
    LabelStyle text = style_of(pen, 19, block->is_dimmed || is_title ? COLOUR_MUTED : colour);
    text.typeface = is_title ? TYPEFACE_ITALIC : TYPEFACE_REGULAR;
    write_wrapped(pen, block->text, indent, text);
    pen->y = MAX(pen->y, top + (has_emblem(block) ? side : 0)) + 6 * pen->zoom;
}

static void write_title(Pen *pen, const Block *block) {
    write_entry(pen, block, 48, 28);
    if (is_in_sight(pen, 10))
        ornament_rule(pen->canvas, pen->left + pen->width / 2, pen->y + 2, pen->width);
    pen->y += 11;
}

static void write_heading(Pen *pen, const Block *block) {
    if (is_in_sight(pen, LIST_ROW_HEIGHT))
        list_draw_row(pen->canvas, &(ListRow){.label = block->label, .is_heading = true},
                      (Rect){pen->left - 8, pen->y - 6, pen->width + 8, LIST_ROW_HEIGHT}, false);
    pen->y += 26;
}

static void write_cell(const Pen *pen, const char *text, float left, LabelStyle style) {
    style = label_shrunk(pen->canvas, text, style, 12);
    label_draw(pen->canvas, text, pen->left + left, pen->y + 16.5F * pen->zoom, &style);
}

static void write_fact(Pen *pen, const Block *block) {
    float height = 23 * pen->zoom;
    float label_end = 134 * pen->zoom;
    float value_end = label_end + 96 * pen->zoom;
    if (is_in_sight(pen, height)) {
        LabelStyle style = style_of(pen, 19, COLOUR_TEXT);
        style.max_width = label_end;
        write_cell(pen, block->label, 0, style);
        style.colour = paint(block->tone ? block->tone : COLOUR_TEXT, 1);
        style.align = ALIGN_RIGHT;
        style.max_width = value_end - label_end;
        write_cell(pen, block->value ? block->value : "", value_end, style);
    }
    float bottom = pen->y + height;
    LabelStyle text = style_of(pen, 17, COLOUR_MUTED);
    text.typeface = TYPEFACE_ITALIC;
    pen->y += 2 * pen->zoom;
    write_wrapped(pen, block->text, value_end + 16, text);
    pen->y = MAX(pen->y + 2, bottom);
}

static void write_aside(Pen *pen, const Block *block) {
    LabelStyle style = style_of(pen, 19, block->tone ? block->tone : COLOUR_MUTED);
    style.typeface = TYPEFACE_ITALIC;
    write_wrapped(pen, block->text, 0, style);
    pen->y += 6 * pen->zoom;
}

// Returns its height.
static float write_all(const Pane *pane, Pen pen) {
    float top = pen.y;
    for (guint i = 0; i < pane->blocks->len; i++) {
        const Block *block = &g_array_index(pane->blocks, Block, i);
        if (i > 0 && block[-1].kind == BLOCK_FACT && block->kind != BLOCK_FACT)
            pen.y += 6;
        if (block->kind == BLOCK_TITLE)
            write_title(&pen, block);
        else if (block->kind == BLOCK_HEADING)
            write_heading(&pen, block);
        else if (block->kind == BLOCK_FACT)
            write_fact(&pen, block);
        else if (block->kind == BLOCK_ASIDE)
            write_aside(&pen, block);
        else
            write_entry(&pen, block, block->emblem.icon || !block->text ? 26 : 42, 21);
    }
    return pen.y - top - 4;
}

static float draw(const Pane *pane, Canvas *canvas, Rect place, float scroll, bool is_from_end) {
    Pen pen = {.canvas = canvas, .left = place.x, .width = place.width, .zoom = pane->zoom};
    bool is_shrunk = write_all(pane, pen) > place.height;
    if (is_shrunk)
        pen.zoom *= LEAST_ZOOM;
    float overflow = 0;
    if (is_shrunk && write_all(pane, pen) > place.height) {
        pen.width -= SCROLL_BAR_WIDTH;
        float height = write_all(pane, pen);
        overflow = height - place.height;
        scroll = is_from_end ? MAX(overflow - scroll, 0) : scroll;
        scroll_bar_draw(canvas, place, MIN(scroll, overflow) / height, place.height / height);
    }
    pen.sight = rect_grown(place, 3);
    pen.y = place.y - MIN(scroll, overflow);
    canvas_clip(canvas, &pen.sight);
    write_all(pane, pen);
    canvas_clip(canvas, NULL);
    return overflow;
}

float pane_draw(const Pane *pane, Canvas *canvas, Rect place, float scroll) {
    return draw(pane, canvas, place, scroll, false);
}

float pane_draw_from_end(const Pane *pane, Canvas *canvas, Rect place, float scroll) {
    return draw(pane, canvas, place, scroll, true);
}

float pane_height(const Pane *pane, Canvas *canvas, float width) {
    return write_all(pane, (Pen){.canvas = canvas, .width = width, .zoom = pane->zoom});
}

float pane_scrolled(float scroll, int steps, float most) {
    const float step = 75;
    return CLAMP(scroll + (float)steps * step, 0, most);
}
