#include "ui/chart_view.h"

#include "ui/chart_marks.h"
#include "ui/palette.h"

#include <math.h>

// The smallest cells that have walls, and a grid; and the smallest that a patch of floor and an icon are
// drawn.
static const float LEAST_WALLED = 2;
static const float LEAST_GRIDDED = 6;
static const float LEAST_PATCH = 2;
static const float LEAST_ICON = 11;

typedef struct {
    Canvas *canvas;
    const Chart *chart;
    const ChartView *view;
    Area area; // the cells to draw, which may lie past a seam
    SymbolSet drawn;
} Sheet;

vec2s chart_view_point(const ChartView *view, vec2s place) {
    Rect window = view->window;
    return (vec2s){{window.x + window.width / 2 + (place.x - view->centre.x) * view->cell_size,
                    window.y + window.height / 2 + (place.y - view->centre.y) * view->cell_size}};
}

vec2s chart_view_middle(const ChartView *view, Cell cell) {
    return chart_view_point(view, (vec2s){{cell.x, cell.y}});
}

vec2s chart_view_place(const ChartView *view, vec2s point) {
    Rect window = view->window;
    return (vec2s){{view->centre.x + (point.x - window.x - window.width / 2) / view->cell_size,
                    view->centre.y + (point.y - window.y - window.height / 2) / view->cell_size}};
}

Cell cell_nearest(vec2s place) {
    return (Cell){(int)floorf(place.x + 0.5F), (int)floorf(place.y + 0.5F)};
}

static vec2s toward(const Sheet *sheet, Cell cell, Direction side, float share) {
    return chart_view_point(
        sheet->view, (vec2s){{cell.x + share * direction_dx(side), cell.y + share * direction_dy(side)}});
}

static Area area_in_window(const ChartView *view) {
    return (Area){cell_nearest(chart_view_place(view, rect_corner(view->window, 0))),
                  cell_nearest(chart_view_place(view, rect_corner(view->window, 2)))};
}

static bool locate(const Sheet *sheet, Cell *cell) {
    return sheet->view->repeats ? map_locate(sheet->chart->map, cell)
                                : map_contains(sheet->chart->map, *cell);
}

static Ground ground_at(const Sheet *sheet, Cell cell) {
    return locate(sheet, &cell) ? chart_ground(sheet->chart, cell) : GROUND_UNKNOWN;
}

// Where cells are too small to draw one by one, a square of them shows the first that is known.
static Ground ground_of_patch(const Sheet *sheet, Cell corner, int side) {
    Ground ground = GROUND_UNKNOWN;
    for (int i = 0; i < side * side && !ground; i++)
        ground = ground_at(sheet, (Cell){corner.x + i % side, corner.y + i / side});
    return ground;
}

static void draw_ground(Sheet *sheet) {
    float size = sheet->view->cell_size;
    int stride = (int)ceilf(LEAST_PATCH / size);
    // The canvas rounds thin strips to one thickness, which would leave gaps between them.
    float pixel = 1 / canvas_screen(sheet->canvas).scale;
    float lap = stride * size < THIN_PIXELS * pixel ? pixel : 0;
    Area area = sheet->area;
    for (int y = area.first.y; y <= area.last.y; y += stride) {
        Ground run = GROUND_UNKNOWN;
        for (int x = area.first.x, start = x; x <= area.last.x + stride; x += stride) {
            Ground ground = x <= area.last.x ? ground_of_patch(sheet, (Cell){x, y}, stride) : GROUND_UNKNOWN;
            if (ground == run)
                continue;
            vec2s corner = chart_view_point(sheet->view, (vec2s){{start - 0.5F, y - 0.5F}});
            if (run)
                canvas_fill(sheet->canvas,
                            (Rect){corner.x, corner.y, (x - start) * size + lap, stride * size + lap},
                            ground_colour(run));
            for (int dark = start; run == GROUND_DARK && dark < x; dark += stride)
                mark_darkness(sheet->canvas, chart_view_middle(sheet->view, (Cell){dark, y}), size);
            sheet->drawn |= symbol_bit(ground_symbol(ground));
            run = ground;
            start = x;
        }
    }
}

// The grid goes on off the map, so as not to tell where the map ends.
static void draw_grid(const Sheet *sheet) {
    Area area = area_in_window(sheet->view);
    Rect window = sheet->view->window;
    vec4s colour = paint(COLOUR_INK, 0.5F);
    for (int x = area.first.x; x <= area.last.x; x++) {
        float left = toward(sheet, (Cell){x, 0}, DIRECTION_WEST, 0.5F).x;
        canvas_fill(sheet->canvas, (Rect){left - 0.5F, window.y, 1, window.height}, colour);
    }
    for (int y = area.first.y; y <= area.last.y; y++) {
        float top = toward(sheet, (Cell){0, y}, DIRECTION_NORTH, 0.5F).y;
        canvas_fill(sheet->canvas, (Rect){window.x, top - 0.5F, window.width, 1}, colour);
    }
}

// An edge on a seam is drawn only beside ground that is shown, and not alone at the map's other end.
static ChartEdge edge_at(const Sheet *sheet, Cell cell, Direction side) {
    Cell beyond = cell_toward(cell, side);
    if (locate(sheet, &cell) && chart_ground(sheet->chart, cell))
        return chart_edge(sheet->chart, cell, side);
    if (locate(sheet, &beyond) && chart_ground(sheet->chart, beyond))
        return chart_edge(sheet->chart, beyond, direction_opposite(side));
    return (ChartEdge){.line = SYMBOL_NONE};
}

// Along the north or west side of `length` cells, from `first` on.
static void draw_wall(const Sheet *sheet, Cell first, Direction side, int length, unsigned colour) {
    float thickness = wall_thickness(sheet->view->cell_size);
    float extent = length * sheet->view->cell_size + thickness;
    vec2s corner = chart_view_point(sheet->view, (vec2s){{first.x - 0.5F, first.y - 0.5F}});
    canvas_fill(sheet->canvas,
                (Rect){corner.x - thickness / 2, corner.y - thickness / 2,
                       side == DIRECTION_NORTH ? extent : thickness,
                       side == DIRECTION_NORTH ? thickness : extent},
                paint(colour, 1));
}

typedef struct {
    ChartEdge edge;
    vec2s middle;
    Direction side;
} Opening;

// The walls of one line of the grid. Whatever is to be set into them is added to `openings`.
static void draw_line(Sheet *sheet, Cell cell, Direction side, int length, GArray *openings) {
    Direction along = side == DIRECTION_NORTH ? DIRECTION_EAST : DIRECTION_SOUTH;
    Cell start = cell;
    for (int i = 0, run = 0; i <= length; i++, cell = cell_toward(cell, along)) {
        ChartEdge edge = i < length ? edge_at(sheet, cell, side) : (ChartEdge){.line = SYMBOL_NONE};
        SymbolSet symbols = edge_symbols(edge);
        sheet->drawn |= symbols;
        if (symbols & ~symbol_bit(SYMBOL_WALL))
            g_array_append_vals(openings, &(Opening){edge, toward(sheet, cell, side, 0.5F), side}, 1);
        if (edge_is_walled(edge)) {
            start = run++ == 0 ? cell : start;
        } else if (run > 0) {
            draw_wall(sheet, start, side, run, COLOUR_MAP_WALL);
            run = 0;
        }
    }
}

static void draw_edges(Sheet *sheet) {
    Area area = sheet->area;
    float size = sheet->view->cell_size;
    g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(Opening));
    for (int y = area.first.y; y <= area.last.y + 1; y++)
        draw_line(sheet, (Cell){area.first.x, y}, DIRECTION_NORTH, area.last.x - area.first.x + 1, openings);
    for (int x = area.first.x; x <= area.last.x + 1; x++)
        draw_line(sheet, (Cell){x, area.first.y}, DIRECTION_WEST, area.last.y - area.first.y + 1, openings);
    for (guint i = 0; i < openings->len; i++) {
        Opening opening = g_array_index(openings, Opening, i);
        mark_opening(sheet->canvas, opening.edge, opening.middle, opening.side, size);
    }
    for (guint i = 0; i < openings->len; i++)
        if (g_array_index(openings, Opening, i).edge.is_locked)
            mark_icon(sheet->canvas, SYMBOL_LOCK, g_array_index(openings, Opening, i).middle,
                      MAX(0.6F * size, LEAST_ICON));
}

// One icon fills the cell; several share it, four at a time.
static void draw_in_cell(Sheet *sheet, Cell cell, SymbolSet icons) {
    float size = sheet->view->cell_size;
    static const int corners[QUAD_CORNERS] = {0, 2, 1, 3};
    bool is_shared = icons & (icons - 1);
    sheet->drawn |= icons;
    for (int icon = 0, count = 0; icon < ICON_COUNT && icons >> icon; icon++) {
        if (!(icons & symbol_bit(icon)))
            continue;
        vec2s place = {{cell.x, cell.y}};
        if (is_shared)
            place = rect_corner(rect_around(place.x, place.y, 0.4F, 0.4F), corners[count % QUAD_CORNERS]);
        mark_icon(sheet->canvas, icon, chart_view_point(sheet->view, place),
                  MAX((is_shared ? 0.52F : 0.8F) * size, LEAST_ICON));
        count++;
    }
}

static SymbolSet icons_of(const Jotting *jotting) {
    return symbol_bit(jotting->icon) | symbol_bit(jotting->note[0] ? SYMBOL_NOTE : SYMBOL_NONE);
}

// What hangs on a wall is drawn against it. Returns the icons that are left for the floor.
static SymbolSet draw_on_walls(Sheet *sheet, Cell cell, Cell located) {
    SymbolSet on_walls = 0;
    SymbolSet on_floor = 0;
    for (Standings here = map_standing(sheet->chart->map, located); here.first < here.end; here.first++) {
        Symbol icon = chart_symbol(sheet->chart, located, *here.first);
        *(here.first->feature->has_side ? &on_walls : &on_floor) |= symbol_bit(icon);
        if (here.first->feature->has_side && icon != SYMBOL_NONE)
            mark_icon(sheet->canvas, icon, toward(sheet, cell, here.first->side, 0.22F),
                      MAX(0.58F * sheet->view->cell_size, LEAST_ICON));
    }
    sheet->drawn |= on_walls;
    return on_floor | (chart_icons(sheet->chart, located) & ~on_walls);
}

// Such a cell is drawn with the notebook.
static bool has_players_icons(const Chart *chart, Cell cell) {
    if (!chart->atlas)
        return false;
    Jotting jotting = notebook_read(atlas_notebook(chart->atlas), cell);
    return icons_of(&jotting);
}

// Where icons are larger than cells, a square of cells shows only the first that has any.
static void draw_icons_of_patch(Sheet *sheet, Cell corner, int side) {
    for (int i = 0; i < side * side; i++) {
        Cell cell = {corner.x + i % side, corner.y + i / side};
        Cell located = cell;
        if (!locate(sheet, &located) || !chart_icons(sheet->chart, located))
            continue;
        mark_facings(sheet->canvas, chart_facings(sheet->chart, located),
                     chart_view_middle(sheet->view, cell), sheet->view->cell_size);
        if (!has_players_icons(sheet->chart, located))
            draw_in_cell(sheet, cell, draw_on_walls(sheet, cell, located));
        return;
    }
}

static void draw_icons(Sheet *sheet) {
    int stride = (int)ceilf(0.8F * LEAST_ICON / sheet->view->cell_size);
    for (int y = sheet->area.first.y; y <= sheet->area.last.y; y += stride)
        for (int x = sheet->area.first.x; x <= sheet->area.last.x; x += stride)
            draw_icons_of_patch(sheet, (Cell){x, y}, stride);
}

// On a map that repeats, it is the copy that is nearest the middle.
static Cell shown_at(const Sheet *sheet, Cell cell) {
    const Map *map = sheet->chart->map;
    if (!sheet->view->repeats || !map->wraps || !map_contains(map, cell))
        return cell;
    return (Cell){cell.x + map->width * (int)lroundf((sheet->view->centre.x - cell.x) / map->width),
                  cell.y + map->height * (int)lroundf((sheet->view->centre.y - cell.y) / map->height)};
}

// A side is held by both of its cells, so the north and west ones are all of them.
static void draw_sketch(Sheet *sheet, const Jotting *jotting) {
    const Direction sides[] = {DIRECTION_NORTH, DIRECTION_WEST};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        ChartEdge edge = {.line = jotting->sides[sides[i]]};
        if (edge.line == SYMBOL_NONE)
            continue;
        draw_wall(sheet, jotting->cell, sides[i], 1, COLOUR_MAP_WALL);
        mark_opening(sheet->canvas, edge, toward(sheet, jotting->cell, sides[i], 0.5F), sides[i],
                     sheet->view->cell_size);
        sheet->drawn |= symbol_bit(edge.line);
    }
}

// The player's icons share a cell with the chart's own.
static void draw_notebook(Sheet *sheet, const Notebook *notebook) {
    for (int i = 0; i < notebook_count(notebook) && sheet->chart->detail == AUTOMAP_OFF; i++)
        draw_sketch(sheet, notebook_get(notebook, i));
    for (int i = 0; i < notebook_count(notebook); i++) {
        const Jotting *jotting = notebook_get(notebook, i);
        Cell cell = shown_at(sheet, jotting->cell);
        SymbolSet icons = icons_of(jotting);
        if (!icons || !rect_contains(sheet->view->window, chart_view_middle(sheet->view, cell)))
            continue;
        if (map_contains(sheet->chart->map, jotting->cell))
            icons |= draw_on_walls(sheet, cell, jotting->cell);
        draw_in_cell(sheet, cell, icons);
    }
}

SymbolSet chart_draw(Canvas *canvas, const Chart *chart, const ChartView *view) {
    Sheet sheet = {canvas, chart, view, area_in_window(view), 0};
    if (!view->repeats) {
        Area known = chart_bounds(chart);
        sheet.area = (Area){{MAX(sheet.area.first.x, known.first.x), MAX(sheet.area.first.y, known.first.y)},
                            {MIN(sheet.area.last.x, known.last.x), MIN(sheet.area.last.y, known.last.y)}};
    }
    canvas_clip(canvas, &view->window);
    if (chart->atlas)
        canvas_fill(canvas, view->window, paint(COLOUR_WHITE, 0.05F));
    draw_ground(&sheet);
    if (view->cell_size >= LEAST_GRIDDED)
        draw_grid(&sheet);
    if (view->cell_size >= LEAST_WALLED)
        draw_edges(&sheet);
    draw_icons(&sheet);
    if (chart->atlas)
        draw_notebook(&sheet, atlas_notebook(chart->atlas));
    return sheet.drawn;
}
