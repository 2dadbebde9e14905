#include "ui/label.h"

#include "ui/palette.h"

#include <math.h>
#include <string.h>

static const gunichar ELLIPSIS = 0x2026;
static const float OUTLINE = 1.4F;
static const float BOLDNESS = 0.016F;
enum { MAX_GLYPHS = 256 };

typedef struct {
    int glyphs[MAX_GLYPHS + 1];
    float pens[MAX_GLYPHS + 2]; // where each glyph starts, and after them where the line ends
    int count;
    const char *rest; // what did not fit
} Line;

static void append(Line *line, Font *font, int glyph, float size) {
    int index = line->count++;
    if (index > 0)
        line->pens[index] = line->pens[index - 1] + font_advance(font, line->glyphs[index - 1], glyph, size);
    line->glyphs[index] = glyph;
    line->pens[index + 1] = line->pens[index] + font_advance(font, glyph, 0, size);
}

static void set_line(Line *line, const Canvas *canvas, const char *text, const LabelStyle *style) {
    Font *font = canvas_font(canvas, style->typeface);
    float limit = style->max_width > 0 ? style->max_width : INFINITY;
    line->count = 0;
    line->pens[0] = 0;
    for (line->rest = text; *line->rest && line->count < MAX_GLYPHS;) {
        gunichar character = g_utf8_get_char(line->rest);
        const char *next = g_utf8_next_char(line->rest);
        // Some systems type an accent as a character of its own.
        for (gunichar whole = 0; *next && g_unichar_compose(character, g_utf8_get_char(next), &whole);) {
            character = whole;
            next = g_utf8_next_char(next);
        }
        append(line, font, font_glyph(font, character), style->size);
        if (line->pens[line->count] > limit && line->count > 1) {
            line->count--;
            break;
        }
        line->rest = next;
    }
    if (!*line->rest)
        return;
    int ellipsis = font_glyph(font, ELLIPSIS);
    while (line->count > 0 && line->pens[line->count] + font_advance(font, ellipsis, 0, style->size) > limit)
        line->count--;
    append(line, font, ellipsis, style->size);
}

float label_width(const Canvas *canvas, const char *text, const LabelStyle *style) {
    Line line;
    set_line(&line, canvas, text, style);
    return line.pens[line.count];
}

LabelStyle label_shrunk(const Canvas *canvas, const char *text, LabelStyle style, float least) {
    float width = label_width(canvas, text, &(LabelStyle){.size = style.size, .typeface = style.typeface});
    if (style.max_width > 0 && width > style.max_width)
        style.size = fmaxf(floorf(style.size * (style.max_width - 1) / width), least);
    return style;
}

static void draw_glyphs(Canvas *canvas, const Line *line, GlyphStamp stamp) {
    float left = stamp.pen.x;
    for (int i = 0; i < line->count; i++) {
        stamp.glyph = line->glyphs[i];
        stamp.pen.x = left + line->pens[i];
        canvas_glyph(canvas, &stamp);
    }
}

static void draw_line(Canvas *canvas, const char *text, vec2s at, const LabelStyle *style, float spread) {
    Line line;
    set_line(&line, canvas, text, style);
    GlyphStamp face = {.typeface = style->typeface,
                       .size = style->size,
                       .pen = {{at.x - line.pens[line.count] * (float)style->align / ALIGN_RIGHT, at.y}},
                       .colour = style->colour};
    GlyphStamp outline = face;
    face.spread = spread;
    outline.spread = OUTLINE + 2 * face.spread;
    outline.colour = paint(COLOUR_INK, style->colour.w);
    draw_glyphs(canvas, &line, outline);
    draw_glyphs(canvas, &line, face);
}

void label_draw(Canvas *canvas, const char *text, float x, float y, const LabelStyle *style) {
    draw_line(canvas, text, (vec2s){{x, y}}, style, 0);
}

void label_draw_bold(Canvas *canvas, const char *text, float x, float y, const LabelStyle *style) {
    draw_line(canvas, text, (vec2s){{x, y}}, style, BOLDNESS * style->size);
}

// Where the text's first line ends: at the space that parts it from the next, if there is one.
static const char *line_end(const Canvas *canvas, const char *text, const LabelStyle *style) {
    Line line;
    set_line(&line, canvas, text, style);
    const char *space = *line.rest ? g_strrstr_len(text, line.rest - text + 1, " ") : NULL;
    return space ? space : line.rest;
}

static const char *next_line(const char *end) {
    return end + (*end == ' ');
}

char **label_wrap(const Canvas *canvas, const char *text, const LabelStyle *style, int max_lines) {
    char **lines = g_new0(char *, max_lines + 1);
    for (int i = 0; i < max_lines && *text; i++) {
        const char *end = i == max_lines - 1 ? text + strlen(text) : line_end(canvas, text, style);
        lines[i] = g_strndup(text, (gsize)(end - text));
        text = next_line(end);
    }
    return lines;
}

// It stops counting at `most`.
static int count_lines(const Canvas *canvas, const char *text, const LabelStyle *style, int most) {
    int count = 0;
    for (; count < most && *text; count++)
        text = next_line(line_end(canvas, text, style));
    return count;
}

char **label_wrap_evenly(const Canvas *canvas, const char *text, const LabelStyle *style, int max_lines) {
    enum { HALVINGS = 4 };
    int count = count_lines(canvas, text, style, max_lines);
    LabelStyle narrow = *style;
    for (int i = 0; i < HALVINGS && count > 1; i++) {
        LabelStyle tried = narrow;
        tried.max_width -= style->max_width / (float)(4 << i);
        if (count_lines(canvas, text, &tried, count + 1) == count)
            narrow = tried;
    }
    return label_wrap(canvas, text, &narrow, max_lines);
}
