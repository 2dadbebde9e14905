#include "app/draw_card.h"

#include "ui/chart_marks.h"
#include "ui/chart_view.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

static const float LEFT = 52;
static const float TOP = 82;
static const float MARGIN = 24;
static const float LEAST_WIDTH = 240;
static const float CAPTIONS_WIDTH = 400;
static const float CAPTION_PITCH = 25;

// Captions may make a card this many lines taller than its chart. A feature is tagged in so many of its
// cells.
enum { EXTRA_CAPTIONS = 24, MOST_TAGS = 64 };

static const unsigned route_colours[] = {COLOUR_MAP_ROUTE, 0x7dff6a, 0xd98cff, 0xfff05a};

Card card_of(const Survey *survey, int map) {
    return (Card){.map = map, .captions = survey_captions(survey, map)};
}

void card_clear(Card *card) {
    g_array_unref(card->captions);
}

void card_fit(Card *card, const Survey *survey, float scale) {
    const Map *map = dungeon_map(survey->dungeon, card->map);
    int side = MAX(map->width, map->height);
    int roomy = side <= 64 ? CLAMP(1000 / side, 24, 72) : MIN(2048 / side, 24);
    card->cell_size = MAX(floorf(roomy * scale), MIN(roomy, 12));
    float height = map->height * card->cell_size;
    float lines = MIN(card->captions->len, floorf(height / CAPTION_PITCH) + floorf(EXTRA_CAPTIONS * scale));
    float width = LEFT + map->width * card->cell_size + MARGIN + (lines > 0 ? CAPTIONS_WIDTH : 0);
    card->place =
        (Rect){.width = MAX(width, LEAST_WIDTH), .height = TOP + MAX(height, lines * CAPTION_PITCH) + MARGIN};
}

// The least of 1, 2, 5, 10, 20 and so on that keeps numbers so far apart.
static int axis_step(float cell_size, float room) {
    int step = 1;
    for (int i = 0; step * cell_size < room; i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    return step;
}

static void draw_axes(Canvas *canvas, const Map *map, const ChartView *view) {
    LabelStyle style = {.size = 16, .colour = paint(COLOUR_MUTED, 1), .align = ALIGN_CENTRE};
    vec2s corner = chart_view_point(view, (vec2s){{-0.5F, -0.5F}});
    char number[12];
    for (int x = 0; x < map->width; x += axis_step(view->cell_size, map->width > 100 ? 40 : 22)) {
        g_snprintf(number, sizeof number, "%d", x);
        label_draw(canvas, number, chart_view_middle(view, (Cell){x, 0}).x, corner.y - 9, &style);
    }
    style.align = ALIGN_RIGHT;
    for (int y = 0; y < map->height; y += axis_step(view->cell_size, 20)) {
        g_snprintf(number, sizeof number, "%d", y);
        label_draw(canvas, number, corner.x - 9, chart_view_middle(view, (Cell){0, y}).y + 5, &style);
    }
}

void route_badge_draw(Canvas *canvas, const Survey *survey, int fault, vec2s centre) {
    ornament_gem(canvas, centre.x, centre.y, 17, route_colours[fault % G_N_ELEMENTS(route_colours)]);
    label_draw(canvas, (char[]){g_array_index(survey->faults, Fault, fault).letter, '\0'}, centre.x,
               centre.y + 5,
               &(LabelStyle){.size = 21, .colour = paint(COLOUR_WHITE, 1), .align = ALIGN_CENTRE});
}

// From a cell's middle to its side. A step is two of these, so that one across a seam needs no care.
static void draw_half_step(Canvas *canvas, vec2s from, Direction side, float cell_size, vec4s colour) {
    float thickness = CLAMP(roundf(cell_size / 12), 1, 3);
    float dx = direction_dx(side) * cell_size / 2;
    float dy = direction_dy(side) * cell_size / 2;
    canvas_fill(canvas,
                rect_around(from.x + dx / 2, from.y + dy / 2, fabsf(dx) + thickness, fabsf(dy) + thickness),
                colour);
}

// Routes share their beginnings, so each runs on a track of its own.
static void draw_route(Canvas *canvas, const Survey *survey, int index, int map, ChartView view) {
    const Fault *fault = &g_array_index(survey->faults, Fault, index);
    int track = index % (int)G_N_ELEMENTS(route_colours);
    vec4s colour = paint(route_colours[track], 1);
    float size = view.cell_size;
    vec2s end = chart_view_middle(&view, fault->end.cell);
    static const float shifts[G_N_ELEMENTS(route_colours)] = {0.08F, -0.08F, 0.24F, -0.24F};
    float shift = size < 12 ? 0 : shifts[track];
    view.centre = (vec2s){{view.centre.x + shift, view.centre.y + shift}};
    for (guint i = 0; i < fault->legs->len; i++) {
        Leg leg = g_array_index(fault->legs, Leg, i);
        if (leg.from.map != map)
            continue;
        vec2s from = chart_view_middle(&view, leg.from.cell);
        draw_half_step(canvas, from, leg.direction, size, colour);
        draw_half_step(canvas, chart_view_middle(&view, leg.to), direction_opposite(leg.direction), size,
                       colour);
        vec2s ahead = {{from.x + direction_dx(leg.direction) * size / 2,
                        from.y + direction_dy(leg.direction) * size / 2}};
        if (size >= 12)
            canvas_arrowhead(canvas, ahead, leg.direction, CLAMP(size / 3, 7, 14), colour);
    }
    if (fault->end.map != map)
        return;
    float frame = MAX(size - 6, 14);
    mark_frame(canvas, rect_around(end.x, end.y, frame, frame), 3, colour);
    route_badge_draw(canvas, survey, index, (vec2s){{end.x + frame / 2, end.y - frame / 2}});
}

// A feature is tagged with its name where that fits, and otherwise with the number of its caption.
static void draw_tags(Canvas *canvas, const Caption *caption, const char *number, const ChartView *view) {
    const Feature *feature = caption->feature;
    float size = view->cell_size;
    LabelStyle style = {.size = size < 40 ? 13 : 15, .colour = paint(COLOUR_WHITE, 1), .align = ALIGN_CENTRE};
    bool is_named = caption->name && size >= 40 && label_width(canvas, caption->name, &style) <= size - 7;
    const char *text = is_named ? caption->name : number;
    float width = label_width(canvas, text, &style) + 5;
    float reach = feature_is_barrier(feature) ? 0.5F : 0;
    int count = 0;
    for (CellWalk walk = {0}; count++ < MOST_TAGS && feature_next_cell(feature, &walk);) {
        vec2s at = chart_view_point(view, (vec2s){{walk.cell.x + reach * direction_dx(feature->side),
                                                   walk.cell.y + reach * direction_dy(feature->side)}});
        at.x += is_named ? 0 : MAX(0.3F * size, 8);
        at.y += MAX((feature_is_barrier(feature) ? 0.27F : 0.35F) * size, 8);
        canvas_fill(canvas, rect_around(at.x, at.y, width, style.size), paint(COLOUR_INK, 0.85F));
        label_draw(canvas, text, at.x, at.y + 4, &style);
    }
}

static void draw_captions(const Card *card, Canvas *canvas, const ChartView *view) {
    guint room = (guint)((card->place.height - TOP - MARGIN) / CAPTION_PITCH);
    guint shown = card->captions->len <= room ? card->captions->len : room - 1;
    float left = card->place.x + card->place.width - CAPTIONS_WIDTH;
    float y = card->place.y + TOP + CAPTION_PITCH / 2;
    LabelStyle words = {.size = 18, .colour = paint(COLOUR_TEXT, 1), .max_width = CAPTIONS_WIDTH - 72};
    for (guint i = 0; i < shown; i++, y += CAPTION_PITCH) {
        const Caption *caption = &g_array_index(card->captions, Caption, i);
        g_autofree char *number = g_strdup_printf("%u", i + 1);
        draw_tags(canvas, caption, number, view);
        label_draw(canvas, number, left + 20, y + 6,
                   &(LabelStyle){.size = 18, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_RIGHT});
        mark_sample(canvas, caption->symbol, (vec2s){{left + 39, y}}, 22);
        label_draw(canvas, caption->words, left + 57, y + 6, &words);
    }
    g_autofree char *rest =
        g_strdup_printf("And %u more, listed without --out.", card->captions->len - shown);
    words.colour = paint(COLOUR_MUTED, 1);
    if (shown < card->captions->len)
        label_draw(canvas, rest, left + 57, y + 6, &words);
}

void card_draw(const Card *card, Canvas *canvas, const Survey *survey) {
    Chart chart = survey_chart(survey, card->map);
    const Map *map = chart.map;
    Rect place = card->place;
    // What stands on the border reaches a little past it.
    float overhang = MIN(card->cell_size / 3 + 2, MARGIN - 4);
    ChartView view = {.window = {place.x + LEFT - overhang, place.y + TOP - overhang,
                                 map->width * card->cell_size + 2 * overhang,
                                 map->height * card->cell_size + 2 * overhang},
                      .centre = {{(map->width - 1) / 2.0F, (map->height - 1) / 2.0F}},
                      .cell_size = card->cell_size};
    ornament_panel(canvas, place);
    g_autofree char *title = survey_title(map);
    label_draw(
        canvas, title, place.x + MARGIN, place.y + 40,
        &(LabelStyle){.size = 26, .colour = paint(COLOUR_TEXT, 1), .max_width = place.width - 2 * MARGIN});
    chart_draw(canvas, &chart, &view);
    canvas_clip(canvas, NULL);
    draw_axes(canvas, map, &view);
    for (guint i = survey->faults->len; i-- > 0;)
        if (g_array_index(survey->faults, Fault, i).legs)
            draw_route(canvas, survey, (int)i, card->map, view);
    draw_captions(card, canvas, &view);
}
