#include "ui/chart_marks.h"

#include "ui/label.h"
#include "ui/palette.h"

#include <cglm/util.h>

// In smaller cells an opening overlaps its neighbours, as an icon does, so as to keep its shape.
static const float LEAST_DETAILED = 8;

// In smaller ones still, which only `draw` has walls for, it is a dash of its colour.
static const float LEAST_SHAPED = 4;
static const float LEAST_ARROWHEAD = 7;

vec4s ground_colour(Ground ground) {
    static const unsigned colours[] = {[GROUND_FLOOR] = COLOUR_MAP_FLOOR,
                                       [GROUND_DARK] = COLOUR_MAP_DARK,
                                       [GROUND_UNREACHABLE] = COLOUR_MAP_UNREACHABLE};
    return paint(colours[ground], 1);
}

float wall_thickness(float size) {
    return glm_clamp(roundf(size / 11), size < LEAST_DETAILED ? 1 : 2, 4);
}

void mark_icon(Canvas *canvas, Symbol icon, vec2s centre, float width) {
    const float share = 1.0F / ICONS_ACROSS;
    int row = (int)icon / ICONS_ACROSS;
    canvas_stamp(canvas, &(Stamp){.art = ART_ICONS,
                                  .place = rect_around(centre.x, centre.y, width, width),
                                  .source = {icon % ICONS_ACROSS * share, row * share, share, share},
                                  .colour = paint(COLOUR_WHITE, 1)});
}

bool edge_is_walled(ChartEdge edge) {
    return edge.line == SYMBOL_WALL || edge.line == SYMBOL_DOOR || edge.line == SYMBOL_SECRET;
}

typedef struct {
    Canvas *canvas;
    vec2s middle;
    bool is_upright;
    float size, thickness;
} Opening;

// A bar along the edge. `shift` and `length` are in cells.
static void bar(const Opening *at, float shift, float length, float thickness, unsigned colour) {
    shift *= at->size;
    length *= at->size;
    canvas_fill(at->canvas,
                at->is_upright ? rect_around(at->middle.x, at->middle.y + shift, thickness, length)
                               : rect_around(at->middle.x + shift, at->middle.y, length, thickness),
                paint(colour, 1));
}

static void draw_in_detail(const Opening *at, Symbol line) {
    float thick = at->thickness + 2;
    if (line == SYMBOL_DOOR || line == SYMBOL_SECRET)
        bar(at, 0, 0.72F, at->thickness, COLOUR_INK);
    if (line == SYMBOL_DOOR)
        bar(at, 0, 0.58F, thick, COLOUR_GOLD);
    for (int end = -1; end <= 1; end += 2) {
        if (line == SYMBOL_SECRET)
            bar(at, end * 0.24F, 0.2F, thick + 2, COLOUR_SOUL);
        if (line == SYMBOL_GATE_OPEN)
            bar(at, end * 0.39F, 0.2F, thick + 2, COLOUR_MAP_GATE);
    }
    if (line == SYMBOL_GATE_OPEN)
        bar(at, 0, 0.58F, 1, COLOUR_MAP_OPEN_GATE);
    if (line == SYMBOL_GATE_SHUT)
        bar(at, 0, 1, at->thickness / 2, COLOUR_MAP_GATE);
    for (int i = 0; i < 4 && line == SYMBOL_GATE_SHUT; i++)
        bar(at, 0.25F * i - 0.375F, 0.11F, thick + 2, COLOUR_MAP_GATE);
}

void mark_opening(Canvas *canvas, ChartEdge edge, vec2s middle, Direction side, float size) {
    Opening at = {canvas, middle, direction_dx(side) != 0, size, wall_thickness(size)};
    if (size < LEAST_SHAPED) {
        if (edge.is_one_way)
            bar(&at, 0, 1, at.thickness, COLOUR_MAP_ONE_WAY);
        else if (edge.line == SYMBOL_DOOR || edge.line == SYMBOL_SECRET)
            bar(&at, 0, 1, at.thickness, edge.line == SYMBOL_DOOR ? COLOUR_GOLD : COLOUR_SOUL);
        else if (edge.line == SYMBOL_GATE_SHUT || edge.line == SYMBOL_GATE_OPEN)
            bar(&at, 0, 1, at.thickness, COLOUR_MAP_GATE);
        return;
    }
    at.size = MAX(size, LEAST_DETAILED);
    draw_in_detail(&at, edge.line);
    if (!edge.is_one_way)
        return;
    // It points away from the edge, into the cell that it leads to.
    float width = MAX(0.48F * size, LEAST_ARROWHEAD);
    float reach = width / 4 + at.thickness / 2 + 1;
    vec2s centre = {{middle.x + direction_dx(edge.way) * reach, middle.y + direction_dy(edge.way) * reach}};
    canvas_arrowhead(canvas, centre, edge.way, width, paint(COLOUR_MAP_ONE_WAY, 1));
}

void mark_facings(Canvas *canvas, unsigned facings, vec2s centre, float size) {
    for (int side = 0; side < DIRECTION_COUNT && size >= LEAST_DETAILED; side++)
        if (facings >> side & 1)
            canvas_arrowhead(canvas,
                             (vec2s){{centre.x + 0.52F * size * (float)direction_dx(side),
                                      centre.y + 0.52F * size * (float)direction_dy(side)}},
                             side, MAX(0.45F * size, 10), paint(COLOUR_HARM, 1));
}

void mark_darkness(Canvas *canvas, vec2s centre, float size) {
    Rect inner = rect_around(centre.x, centre.y, size / 2, size / 2);
    float dot = MAX(size / 12, 1.5F);
    if (size >= LEAST_SHAPED && size < LEAST_DETAILED)
        canvas_fill(canvas, rect_around(centre.x, centre.y, dot, dot), paint(COLOUR_MAP_STIPPLE, 1));
    for (int i = 0; i < QUAD_CORNERS && size >= LEAST_DETAILED; i++)
        canvas_fill(canvas, rect_around(rect_corner(inner, i).x, rect_corner(inner, i).y, dot, dot),
                    paint(COLOUR_MAP_STIPPLE, 1));
}

void mark_sample(Canvas *canvas, Symbol symbol, vec2s centre, float size) {
    Rect cell = rect_around(centre.x, centre.y, size, size);
    if (symbol < ICON_COUNT) {
        mark_icon(canvas, symbol, centre, size);
    } else if (symbol == SYMBOL_PARTY) {
        mark_party(canvas, centre, 0, size);
    } else if (symbol == SYMBOL_DARKNESS || symbol == SYMBOL_UNREACHABLE) {
        canvas_fill(canvas, cell,
                    ground_colour(symbol == SYMBOL_DARKNESS ? GROUND_DARK : GROUND_UNREACHABLE));
        mark_frame(canvas, cell, 1, paint(COLOUR_DIM_BRASS, 1));
        if (symbol == SYMBOL_DARKNESS)
            mark_darkness(canvas, centre, size);
    } else {
        ChartEdge edge = {.line = symbol == SYMBOL_ONE_WAY ? SYMBOL_WALL : symbol,
                          .is_one_way = symbol == SYMBOL_ONE_WAY};
        if (edge_is_walled(edge))
            canvas_fill(canvas, rect_around(centre.x, centre.y, size, wall_thickness(size)),
                        paint(COLOUR_MAP_WALL, 1));
        mark_opening(canvas, edge, centre, DIRECTION_NORTH, size);
    }
}

void mark_legend_entry(Canvas *canvas, Symbol symbol, const char *name, vec2s centre, float size) {
    mark_sample(canvas, symbol, centre, size);
    label_draw(canvas, name, centre.x + 24, centre.y + 6,
               &(LabelStyle){.size = 19, .colour = paint(COLOUR_TEXT, 1)});
}

void mark_party(Canvas *canvas, vec2s centre, float yaw, float size) {
    float width = glm_clamp(0.85F * size, 16, 40);
    canvas_stamp(canvas, &(Stamp){.art = ART_ARROW,
                                  .place = rect_around(centre.x, centre.y, width, width),
                                  .rotation = yaw,
                                  .colour = paint(COLOUR_WHITE, 1)});
}

void mark_frame(Canvas *canvas, Rect rect, float thickness, vec4s colour) {
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - thickness, rect.width, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y, thickness, rect.height}, colour);
    canvas_fill(canvas, (Rect){rect.x + rect.width - thickness, rect.y, thickness, rect.height}, colour);
}
