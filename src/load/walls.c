#include "load/walls.h"

#include <string.h>

// An edge as met by a party that is going east or south, and by one going west or north.
typedef struct {
    Face onward, backward;
} Edge;

static const Edge edges[128] = {
    ['|'] = {FACE_WALL, FACE_WALL},     ['_'] = {FACE_WALL, FACE_WALL}, ['+'] = {FACE_DOOR, FACE_DOOR},
    ['?'] = {FACE_SECRET, FACE_SECRET}, ['>'] = {FACE_DOOR, FACE_WALL}, ['<'] = {FACE_WALL, FACE_DOOR},
};

static bool has_right_length(const Grid *grid, const GridRow *row) {
    return row->length == 2 * grid->width;
}

// One slip swaps every wall up to the next slip, so those make one warning. Returns where they end.
static int report_swapped_run(Grid *grid, const GridRow *row, int column) {
    int count = 0;
    int end = column;
    for (; end < row->length && !grid_row_is_proper_wall(row, end); end++)
        count += grid_row_is_swapped(row, end);
    if (xml_text_count_if_full(grid->text, CODE_SWAPPED_GLYPH))
        return end;
    bool is_west = column % 2 == 0;
    g_autofree char *others = count > 1 ? g_strdup_printf(" (and so for the next %d)", count - 1) : NULL;
    xml_text_report(grid->text, grid_row_character(row, column), CODE_SWAPPED_GLYPH,
                    "this %c is on the %s edge of a cell%s: write %c if a wall is meant there, or look for a "
                    "character dropped or added before it",
                    row->glyphs[column], is_west ? "west" : "south", others ? others : "",
                    is_west ? '|' : '_');
    return end;
}

void walls_check_spelling(Grid *grid) {
    for (int y = 0; y < grid_row_count(grid); y++) {
        const GridRow *row = grid_row(grid, y);
        if (!has_right_length(grid, row))
            continue;
        if (y == 0 && grid_row_count(grid) > 1 && grid_row_is_plainly_border(row)) {
            xml_text_report(
                grid->text, row->text, CODE_SWAPPED_GLYPH,
                "this row looks like a top border: delete it, as the north border is not typed, or "
                "write | for its west edges");
            continue;
        }
        for (int column = 0; column < row->length; column++)
            if (grid_row_is_swapped(row, column))
                column = report_swapped_run(grid, row, column);
    }
}

static void check_border_glyph(Grid *grid, const GridRow *row, int column) {
    char glyph = row->glyphs[column];
    if (glyph == GRID_FOREIGN || !strchr("+?><", glyph) ||
        xml_text_count_if_full(grid->text, CODE_LEADS_NOWHERE))
        return;
    xml_text_report(
        grid->text, grid_row_character(row, column), CODE_LEADS_NOWHERE,
        "this door is on the %s border, so nobody can pass it: make it a wall (%c), or give the map "
        "wrap=\"true\"",
        column == 0 ? "west" : "south", column == 0 ? '|' : '_');
}

void walls_check_border(Grid *grid) {
    for (int y = 0; y < grid_row_count(grid); y++) {
        const GridRow *row = grid_row(grid, y);
        if (!has_right_length(grid, row))
            continue;
        check_border_glyph(grid, row, 0);
        if (grid->has_all_rows && y == grid_row_count(grid) - 1)
            for (int column = 1; column < row->length; column += 2)
                check_border_glyph(grid, row, column);
    }
}

void walls_build(const Grid *grid, Map *map) {
    for (int y = 0; y < map->height; y++) {
        const uint8_t *glyphs = (const uint8_t *)grid_row(grid, y)->glyphs;
        for (int x = 0; x < map->width; x++) {
            Edge west = edges[glyphs[2 * x]];
            Edge south = edges[glyphs[2 * x + 1]];
            map_set_edge(map, (Cell){x, y}, DIRECTION_WEST, west.backward, west.onward);
            map_set_edge(map, (Cell){x, y}, DIRECTION_SOUTH, south.onward, south.backward);
        }
    }
}
