#include "prove/reach.h"

#include "game/move.h"

#include <glib.h>

int reach_count(const Map *map, Cell start) {
    g_autofree bool *reached = g_new0(bool, map_cell_count(map));
    g_autofree Cell *pending = g_new(Cell, map_cell_count(map));
    int pending_count = 0;
    int count = 0;
    pending[pending_count++] = start;
    reached[map_index(map, start)] = true;
    for (; pending_count > 0; count++) {
        Cell from = pending[--pending_count];
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Cell to;
            if (step_leads(map, from, direction, &to) && !reached[map_index(map, to)]) {
                reached[map_index(map, to)] = true;
                pending[pending_count++] = to;
            }
        }
    }
    return count;
}
