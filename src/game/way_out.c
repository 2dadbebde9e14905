#include "game/way_out.h"

#include "game/carry_over.h"
#include "game/move.h"

#include <stdlib.h>

typedef struct {
    const Map *map;
    bool *is_free; // by map_index
    GArray *queue; // each Cell that is
} Flood;

static void reach(Flood *flood, Cell cell) {
    if (!flood->is_free[map_index(flood->map, cell)])
        g_array_append_val(flood->queue, cell);
    flood->is_free[map_index(flood->map, cell)] = true;
}

// The walk is backward, so that a one-way door counts only the way that it opens.
static void spread(Flood *flood) {
    for (guint i = 0; i < flood->queue->len; i++) {
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Cell from = cell_toward(g_array_index(flood->queue, Cell, i), side);
            Cell to;
            if (map_locate(flood->map, &from) && step_leads(flood->map, from, direction_opposite(side), &to))
                reach(flood, from);
        }
    }
}

Cell nearest_way_out(const Dungeon *dungeon, Place place) {
    const Map *map = dungeon_map(dungeon, place.map);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Cell));
    Flood flood = {map, g_new0(bool, map_cell_count(map)), queue};
    reach(&flood, dungeon_landing(dungeon, map).cell);
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        if (feature_is_link(feature) || feature->kind == FEATURE_GOAL)
            for (CellWalk walk = {0}; feature_next_cell(feature, &walk);)
                reach(&flood, walk.cell);
    }
    spread(&flood);
    g_free(flood.is_free);
    Cell nearest = place.cell;
    int least = G_MAXINT;
    for (guint i = 0; i < queue->len; i++) {
        Cell cell = g_array_index(queue, Cell, i);
        int distance = abs(cell.x - place.cell.x) + abs(cell.y - place.cell.y);
        nearest = distance < least ? cell : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}
