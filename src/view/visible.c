#include "view/visible.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Cell centre;
    bool marked[VISIBLE_ACROSS][VISIBLE_ACROSS];
} Marks;

static bool *mark_of(Marks *marks, Cell cell) {
    return &marks->marked[cell.y - marks->centre.y + VIEW_RANGE][cell.x - marks->centre.x + VIEW_RANGE];
}

static void mark_seen(void *marks, Cell cell, G_GNUC_UNUSED Wedge wedge) {
    *mark_of(marks, cell) = true;
}

// A ray only ever gains steps from its first cell, so this order is front to back.
static void list_by_steps(Visible *visible, Marks *marks, const Map *map) {
    visible->count = 0;
    for (int steps = 0; steps <= 2 * VIEW_RANGE; steps++) {
        int widest = MIN(steps, VIEW_RANGE);
        for (int dx = -widest; dx <= widest; dx++) {
            int rest = steps - abs(dx);
            for (int dy = -rest; dy <= rest && rest <= VIEW_RANGE; dy += MAX(2 * rest, 1)) {
                Cell cell = {marks->centre.x + dx, marks->centre.y + dy};
                if (*mark_of(marks, cell) && (map->wraps || map_contains(map, cell)))
                    visible->cells[visible->count++] = cell;
            }
        }
    }
}

void visible_find(Visible *visible, const Scene *scene, const Lens *lens) {
    const Map *map = scene->map;
    const Passage *passage = &scene->passage;
    Marks marks = {.centre = lens->cell};
    memset(marks.marked, scene->unculled, sizeof marks.marked);
    *mark_of(&marks, lens->cell) = true;
    // An open door's leaves reach from either of its cells into the other.
    if (passage->openness > 0) {
        *mark_of(&marks, passage->from) = true;
        *mark_of(&marks, cell_toward(passage->from, passage->direction)) = true;
    }
    sight_cast(&(Sight){.map = map,
                        .cell = lens->cell,
                        .offset = {{lens->eye.x, lens->eye.z}},
                        .range = VIEW_RANGE,
                        .field = &lens->field,
                        .passage = *passage,
                        .visit = mark_seen,
                        .context = &marks});
    list_by_steps(visible, &marks, map);
}

void visible_find_all(Visible *visible, const Map *map, const Lens *lens) {
    Marks marks = {.centre = lens->cell};
    memset(marks.marked, true, sizeof marks.marked);
    list_by_steps(visible, &marks, map);
}
