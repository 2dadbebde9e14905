// The frames, dials and markers of the interface.
#include "battle/emblems.h"
#include "battle/sparks.h"
#include "canvas.h"
#include "helm.h"
#include "map_icons.h"
#include "metal.h"
#include "palette.h"
#include "picture.h"
#include "title.h"

enum { COLOUR_DIM_BRASS = 0x5e4d2e, COLOUR_WHITE = 0xffffff };
enum { PANEL_SPAN = 128, COMPASS_TICKS = 24, ROSE_POINTS = 8 };

static const Paint INK = {.colour = COLOUR_INK};
static const Paint PANEL = {
    .colour = 0x201f24, .middle = 0x19181c, .bottom = 0x121115, .transparency = 0.04f};
static const Paint POLISHED_BRASS = {.colour = 0xc8a860, .middle = 0x6e5a33, .bottom = 0x8c7038};

static const float PANEL_MARGIN = 3;

// The dial's outer edge, at 44 layout pixels, falls at 126 of the image's 128.
static const float COMPASS_SPAN = 88.0f * 128 / 126;

// Clockwise about the centre.
static Polygon turned(Polygon polygon, float turns) {
    for (int i = 0; i < polygon.count; i++)
        polygon.corners[i] = glms_vec2_rotate(polygon.corners[i], 2 * GLM_PIf * turns);
    return polygon;
}

// `inset` is from the brass line.
static Polygon notched_square(float inset, float notch) {
    float edge = PANEL_SPAN / 2.0f - PANEL_MARGIN - inset;
    float cut = edge - notch;
    return POLYGON(xy(-cut, -edge), xy(cut, -edge), xy(edge, -cut), xy(edge, cut), xy(cut, edge),
                   xy(-cut, edge), xy(-edge, cut), xy(-edge, -cut));
}

static Image *draw_framed(Style ground) {
    Canvas canvas = canvas_create(512, PANEL_SPAN);
    canvas_polygon(canvas, notched_square(0, 8), ground);
    canvas_polygon(canvas, notched_square(0, 8), (Style){.stroke = POLISHED_BRASS, .stroke_width = 1.8f});
    canvas_polygon(canvas, notched_square(4, 6),
                   (Style){.stroke = {.colour = COLOUR_DIM_BRASS, .transparency = 0.4f}, .stroke_width = 1});
    Polygon ornament = POLYGON(xy(0, 22), xy(0, 8), xy(8, 0), xy(22, 0), xy(10, 4), xy(4, 10));
    for (int i = 0; i < ornament.count; i++)
        ornament.corners[i] = glms_vec2_subs(ornament.corners[i], PANEL_SPAN / 2.0f - PANEL_MARGIN + 0.5f);
    for (int corner = 0; corner < 4; corner++)
        canvas_polygon(canvas, turned(ornament, corner / 4.0f),
                       (Style){.fill = {.colour = COLOUR_BRASS}, .stroke = INK, .stroke_width = 0.6f});
    return canvas.image;
}

static Image *draw_panel(void) {
    return draw_framed((Style){.fill = PANEL, .stroke = INK, .stroke_width = 5});
}

static Image *draw_frame(void) {
    return draw_framed((Style){.stroke = INK, .stroke_width = 5});
}

static Image *draw_compass(void) {
    Canvas canvas = canvas_create(256, COMPASS_SPAN);
    Style fine_line = {.stroke = {.colour = COLOUR_DIM_BRASS}, .stroke_width = 1};
    canvas_circle(canvas, xy(0, 0), 41, (Style){.fill = PANEL, .stroke = INK, .stroke_width = 6});
    canvas_circle(canvas, xy(0, 0), 23, fine_line);
    // The four cardinal places are left clear for letters.
    for (int tick = 0; tick < COMPASS_TICKS; tick++)
        if (tick % (COMPASS_TICKS / 4) != 0)
            canvas_polygon(canvas, turned(POLYGON(xy(0, -39), xy(0, -35.5f)), (float)tick / COMPASS_TICKS),
                           fine_line);
    canvas_circle(canvas, xy(0, 0), 41, (Style){.stroke = POLISHED_BRASS, .stroke_width = 2.5f});
    return canvas.image;
}

static void draw_rose_point(Canvas canvas, int point) {
    float reach = point % 2 ? 14 : 23;
    float turns = (float)point / ROSE_POINTS;
    bool is_north = point == 0;
    canvas_polygon(canvas, turned(POLYGON(xy(0, 0), xy(-4, -4), xy(0, -reach), xy(4, -4)), turns),
                   (Style){.fill = {.colour = is_north ? COLOUR_BAL_RED : COLOUR_DIM_BRASS}});
    canvas_polygon(canvas, turned(POLYGON(xy(0, 0), xy(-4, -4), xy(0, -reach)), turns),
                   (Style){.fill = {.colour = is_north ? COLOUR_EMBER : COLOUR_BRASS}});
}

static Image *draw_compass_rose(void) {
    Canvas canvas = canvas_create(256, COMPASS_SPAN);
    for (int point = 1; point < ROSE_POINTS; point += 2)
        draw_rose_point(canvas, point);
    for (int point = 0; point < ROSE_POINTS; point += 2)
        draw_rose_point(canvas, point);
    return canvas.image;
}

static Image *draw_gem(void) {
    static const int facets_clockwise[] = {COLOUR_WHITE, 0xdcdcdc, 0xa8a8a8, 0xcccccc};
    Canvas canvas = canvas_create(64, 16);
    Polygon diamond = POLYGON(xy(0, -7), xy(7, 0), xy(0, 7), xy(-7, 0));
    canvas_polygon(canvas, diamond, (Style){.fill = {.colour = 0xdcdcdc}});
    for (int i = 0; i < 4; i++)
        canvas_polygon(canvas, turned(POLYGON(xy(0, 0), xy(-7, 0), xy(0, -7)), i / 4.0f),
                       (Style){.fill = {.colour = facets_clockwise[i]}});
    canvas_polygon(canvas, diamond, (Style){.stroke = INK, .stroke_width = 1.2f});
    return canvas.image;
}

static Image *draw_arrow(void) {
    Canvas canvas = canvas_create(64, 16);
    Polygon arrow = POLYGON(xy(0, -6.8f), xy(6, 6.5f), xy(0, 3.5f), xy(-6, 6.5f));
    canvas_polygon(canvas, arrow,
                   (Style){.fill = {.colour = COLOUR_EMBER}, .stroke = INK, .stroke_width = 1.1f});
    return canvas.image;
}

static Image *draw_blot(void) {
    enum { SIZE = 64, RADIUS = 31 };
    Image *blot = image_create(SIZE, rgb(COLOUR_WHITE));
    float centre = (SIZE - 1) / 2.0f;
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            blot->pixels[y * SIZE + x].alpha = ramp(RADIUS, 0, length(x - centre, y - centre));
    return blot;
}

// The door's seal, lit from the top left and outlined.
static Pixel icon_pixel(vec2s offset) {
    const float step = 0.002f;
    float outside = metal_seal_distance(offset);
    if (outside > 0)
        return (Pixel){.colour = rgb(COLOUR_INK), .alpha = outside < 0.008f};
    Texel texel = metal_seal(offset);
    float toward_light = metal_seal(glms_vec2_add(offset, xy(-step, step))).height;
    float slope = glm_clamp((texel.height - toward_light) / step, -1, 1);
    float relief = 0.45f + 0.65f * ramp(0.009f, 0.014f, texel.height);
    return (Pixel){.colour = glms_vec3_scale(texel.colour, relief * (1.1f + 0.3f * slope)), .alpha = 1};
}

static Image *draw_icon(void) {
    enum { OVERSAMPLING = 4, SIZE = 64 * OVERSAMPLING };
    g_autofree Image *icon = image_create(SIZE, rgb(COLOUR_INK));
    float centre = (SIZE - 1) / 2.0f;
    float scale = 2.1f * SEAL_RADIUS / SIZE;
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            icon->pixels[y * SIZE + x] = icon_pixel(xy((x - centre) * scale, (centre - y) * scale));
    return image_shrink(icon, OVERSAMPLING);
}

const Picture INTERFACE_PICTURES[] = {
    {.name = "panel", .draw_sprite = draw_panel},
    {.name = "frame", .draw_sprite = draw_frame},
    {.name = "compass", .draw_sprite = draw_compass},
    {.name = "compass-rose", .draw_sprite = draw_compass_rose},
    {.name = "gem", .draw_sprite = draw_gem},
    {.name = "arrow", .draw_sprite = draw_arrow},
    {.name = "blot", .draw_sprite = draw_blot},
    {.name = "icon", .draw_sprite = draw_icon},
    {.name = "title", .draw_sprite = title_draw, .is_paletted = true},
    {.name = "icons", .draw_sprite = map_icons_draw},
    {.name = "emblems", .draw_sprite = emblems_draw, .is_paletted = true},
    {.name = "sparks", .draw_sprite = sparks_draw},
    {.name = "helm", .draw_sprite = helm_draw, .is_paletted = true},
    {0},
};
