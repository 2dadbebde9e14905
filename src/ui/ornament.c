#include "ui/ornament.h"

#include "ui/label.h"
#include "ui/palette.h"

// The panel's picture is sliced in nine. Its brass line is a little inside the picture's edge.
static const float PANEL_CORNER = 32;
static const float PANEL_MARGIN = 3;

static void draw_slices(Canvas *canvas, Art art, const float xs[4], const float ys[4], const float cuts[4],
                        vec4s colour, bool has_middle) {
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            if (has_middle || x != 1 || y != 1)
                canvas_stamp(canvas, &(Stamp){.art = art,
                                              .place = {xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                                              .source = {cuts[x], cuts[y], cuts[x + 1] - cuts[x],
                                                         cuts[y + 1] - cuts[y]},
                                              .colour = colour});
}

static void draw_bordered(Canvas *canvas, Art art, Rect rect, vec4s colour) {
    float left = rect.x - PANEL_MARGIN;
    float top = rect.y - PANEL_MARGIN;
    float right = rect.x + rect.width + PANEL_MARGIN;
    float bottom = rect.y + rect.height + PANEL_MARGIN;
    const float xs[] = {left, left + PANEL_CORNER, right - PANEL_CORNER, right};
    const float ys[] = {top, top + PANEL_CORNER, bottom - PANEL_CORNER, bottom};
    const float cuts[] = {0, PANEL_CORNER_SHARE, 1 - PANEL_CORNER_SHARE, 1};
    draw_slices(canvas, art, xs, ys, cuts, colour, art == ART_PANEL);
}

void ornament_panel(Canvas *canvas, Rect rect) {
    draw_bordered(canvas, ART_PANEL, rect, paint(COLOUR_WHITE, 1));
}

void ornament_titled_panel(Canvas *canvas, Rect rect, const char *title) {
    float x = rect_centre(rect).x;
    ornament_panel(canvas, rect);
    label_draw(canvas, title, x, rect.y + 44,
               &(LabelStyle){.size = 30, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE});
    ornament_rule(canvas, x, rect.y + 57.5F, rect.width - 80);
}

void ornament_frame(Canvas *canvas, Rect rect, vec4s colour) {
    draw_bordered(canvas, ART_FRAME, rect, colour);
}

static void draw_blot(Canvas *canvas, Rect rect, float reach, vec4s colour, bool has_middle) {
    const float xs[] = {rect.x - reach, rect.x + reach / 2, rect.x + rect.width - reach / 2,
                        rect.x + rect.width + reach};
    const float ys[] = {rect.y - reach, rect.y + reach / 2, rect.y + rect.height - reach / 2,
                        rect.y + rect.height + reach};
    const float cuts[] = {0, 0.499F, 0.501F, 1};
    draw_slices(canvas, ART_BLOT, xs, ys, cuts, colour, has_middle);
}

void ornament_glow(Canvas *canvas, Rect rect, float reach, vec4s colour) {
    draw_blot(canvas, rect, reach, colour, false);
}

void ornament_band(Canvas *canvas, Rect rect, float fade, vec4s colour) {
    const vec4s nothing = {0};
    float end = rect.width * fade;
    canvas_gradient(canvas, (Rect){rect.x, rect.y, end, rect.height}, nothing, colour);
    if (2 * end < rect.width)
        canvas_fill(canvas, (Rect){rect.x + end, rect.y, rect.width - 2 * end, rect.height}, colour);
    canvas_gradient(canvas, (Rect){rect.x + rect.width - end, rect.y, end, rect.height}, colour, nothing);
}

void ornament_gem(Canvas *canvas, float x, float y, float radius, unsigned rgb) {
    canvas_stamp(canvas, &(Stamp){.art = ART_GEM,
                                  .place = rect_around(x, y, 2 * radius, 2 * radius),
                                  .colour = paint(rgb, 1)});
}

void ornament_rule(Canvas *canvas, float x, float y, float width) {
    ornament_band(canvas, rect_around(x, y, width, 1), 0.5F, paint(COLOUR_BRASS, 1));
    ornament_gem(canvas, x, y, 5, COLOUR_BRASS);
}

void ornament_cross(Canvas *canvas, float x, float y) {
    label_draw_bold(canvas, "×", x, y + 6,
                    &(LabelStyle){.size = 24, .colour = paint(COLOUR_MUTED, 1), .align = ALIGN_CENTRE});
}

void ornament_shadow(Canvas *canvas, Rect rect) {
    canvas_stamp(canvas, &(Stamp){.art = ART_BLOT, .place = rect, .colour = paint(COLOUR_INK, 1)});
}

void ornament_shade(Canvas *canvas, Rect rect) {
    draw_blot(canvas, rect, 44, paint(COLOUR_INK, 0.85F), true);
}

void ornament_button(Canvas *canvas, Rect rect, bool is_lit) {
    vec4s edge = paint(is_lit ? COLOUR_GOLD : COLOUR_DIM_BRASS, 1);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, edge);
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, rect.height}, edge);
    canvas_fade(canvas, rect_grown(rect, -1), paint(is_lit ? COLOUR_RED : 0x3a3640, 1),
                paint(is_lit ? 0x4c1418 : 0x1a181e, 1));
}

static const float KEY_CAP_HEIGHT = 25;
static const float KEY_NAME_SIZE = 18;

float ornament_key_cap_width(const Canvas *canvas, const char *name) {
    return MAX(label_width(canvas, name, &(LabelStyle){.size = KEY_NAME_SIZE}) + 14, KEY_CAP_HEIGHT + 2);
}

float ornament_key_cap(Canvas *canvas, const char *name, float right, float y) {
    const float height = KEY_CAP_HEIGHT;
    LabelStyle style = {.size = KEY_NAME_SIZE, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE};
    float width = ornament_key_cap_width(canvas, name);
    float x = right - width / 2;
    canvas_fill(canvas, rect_around(x, y, width, height - 2), paint(COLOUR_DIM_BRASS, 1));
    canvas_fill(canvas, rect_around(x, y, width - 2, height), paint(COLOUR_DIM_BRASS, 1));
    canvas_fill(canvas, rect_around(x, y - 0.5F, width - 2, height - 3), paint(COLOUR_KEY_CAP, 1));
    label_draw(canvas, name, x, y + 5, &style);
    return right - width;
}
