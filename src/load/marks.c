#include "load/marks.h"

#include "load/walls.h"
#include "load/xml_shape.h"

#include <string.h>

static void count_row(const GridRow *row, int y, MarkTally *tally) {
    for (int column = 0; column < row->length; column++) {
        int mark = (uint8_t)row->glyphs[column];
        bool is_repeat = column % 2 == 1 && row->glyphs[column - 1] == mark;
        if (g_ascii_isalnum(mark) && !is_repeat && tally->of[mark].cell_count++ == 0)
            tally->of[mark].first = (Cell){column / 2, y};
    }
}

Marks marks_read(const XmlElement *element, int width, int height, MarkTally *tally) {
    if (!element)
        return (Marks){0};
    xml_check_shape(element, &(XmlShape){.holds_text = true});
    Grid *grid = grid_read(
        element, &(GridSpec){.alphabet = WALL_ALPHABET G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS,
                             .glyph_advice = "a mark is a letter or a digit, from A to Z, a to z or 0 to 9",
                             .width = width,
                             .height = height,
                             .is_overlay = true});
    tally->is_missing_rows = !grid->has_all_rows;
    tally->is_misshapen = !grid->is_sound;
    for (int y = 0; y < grid_row_count(grid); y++)
        count_row(grid_row(grid, y), y, tally);
    return (Marks){.grid = grid};
}

void marks_clear(Marks *marks) {
    grid_destroy(marks->grid);
}

// An area for each run of marked cells.
static void add_runs(const GridRow *row, int y, char mark, GArray *areas) {
    const char *end = row->glyphs + row->length;
    for (const char *found = row->glyphs; (found = memchr(found, mark, (size_t)(end - found))); found++) {
        Cell cell = {(int)(found - row->glyphs) / 2, y};
        Area *latest = areas->len > 0 ? &g_array_index(areas, Area, areas->len - 1) : NULL;
        if (latest && latest->last.y == y && cell.x - latest->last.x <= 1)
            latest->last = cell;
        else
            g_array_append_vals(areas, &(Area){cell, cell}, 1);
    }
}

Areas marks_areas(Marks *marks, char mark, World *world) {
    Areas *kept = &marks->areas[(uint8_t)mark];
    if (kept->items)
        return *kept;
    g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(Area));
    for (int y = 0; y < grid_row_count(marks->grid); y++)
        add_runs(grid_row(marks->grid, y), y, mark, areas);
    *kept = (Areas){world_keep(world, areas->data, areas->len * sizeof(Area)), (int)areas->len};
    return *kept;
}

const Cell *marks_keep(const MarkTally *tally, World *world) {
    Cell cells[MARK_CODE_COUNT];
    for (int code = 0; code < MARK_CODE_COUNT; code++)
        cells[code] = tally->of[code].cell_count == 1 ? tally->of[code].first : (Cell){-1, -1};
    return world_keep(world, cells, sizeof cells);
}
