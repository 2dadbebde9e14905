#include "prover/layouts/sketch.h"

#include "base/cell.h"

Sketch sketch_create(int width, int height) {
    Sketch sketch = {width, height, g_malloc((size_t)2 * width * height)};
    for (int i = 0; i < 2 * width * height; i++)
        sketch.glyphs[i] = "|_"[i % 2];
    return sketch;
}

void sketch_clear(Sketch *sketch) {
    g_free(sketch->glyphs);
}

char *sketch_edge(const Sketch *sketch, Cell cell, Direction side) {
    if (side == DIRECTION_NORTH || side == DIRECTION_EAST)
        cell = cell_toward(cell, side);
    int index = wrap_index(cell.y, sketch->height) * sketch->width + wrap_index(cell.x, sketch->width);
    return &sketch->glyphs[2 * index + (direction_dy(side) != 0)];
}

char one_way_glyph(Direction direction) {
    return direction == DIRECTION_EAST || direction == DIRECTION_SOUTH ? '>' : '<';
}

void sketch_carve(Sketch *sketch, Area area, int one_way_percent, Rng *rng) {
    g_autofree bool *is_carved = g_new0(bool, sketch->width * sketch->height);
    g_autofree Cell *trail = g_new(Cell, sketch->width * sketch->height);
    trail[0] = area.first;
    is_carved[area.first.y * sketch->width + area.first.x] = true;
    for (int length = 1; length > 0;) {
        Direction ways[DIRECTION_COUNT];
        int count = 0;
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            Cell next = cell_toward(trail[length - 1], way);
            if (area_holds(area, next) && !is_carved[next.y * sketch->width + next.x])
                ways[count++] = way;
        }
        if (count == 0) {
            length--;
            continue;
        }
        Direction way = ways[rng_below(rng, count)];
        *sketch_edge(sketch, trail[length - 1], way) =
            rng_below(rng, 100) < one_way_percent ? one_way_glyph(way) : '.';
        Cell next = cell_toward(trail[length - 1], way);
        is_carved[next.y * sketch->width + next.x] = true;
        trail[length++] = next;
    }
}

void sketch_write(const Sketch *sketch, GString *xml) {
    g_string_append(xml, "<walls>\n");
    for (int y = 0; y < sketch->height; y++)
        g_string_append_printf(xml, "%.*s\n", 2 * sketch->width, sketch->glyphs + 2 * y * sketch->width);
    g_string_append(xml, "</walls>\n");
}
