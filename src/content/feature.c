#include "content/feature.h"

#include <stddef.h>

const char *const feature_names[FEATURE_KIND_COUNT + 1] = {
    "fight",      "key",      "plate",  "goal",  "sign", "trap",  "spinner", "stairs",
    "teleporter", "pit",      "switch", "lock",  "gate", "house", "script",  "actor",
    "encounters", "darkness", "prop",   "paint", "face", "start", NULL};

const char *const transition_names[TRANSITION_COUNT + 1] = {"none",   "fade", "wipe", "slide",
                                                            "stairs", "fall", NULL};

bool feature_next_cell(const Feature *feature, CellWalk *walk) {
    if (walk->areas_begun > 0) {
        const Area *area = &feature->areas[walk->areas_begun - 1];
        if (++walk->cell.x > area->last.x)
            walk->cell = (Cell){area->first.x, walk->cell.y + 1};
        if (walk->cell.y <= area->last.y)
            return true;
    }
    if (walk->areas_begun == feature->area_count)
        return false;
    walk->cell = feature->areas[walk->areas_begun++].first;
    return true;
}

bool feature_covers(const Feature *feature, Cell cell) {
    for (int i = 0; i < feature->area_count; i++)
        if (area_holds(feature->areas[i], cell))
            return true;
    return false;
}

int64_t feature_cell_count(const Feature *feature) {
    int64_t count = 0;
    for (int i = 0; i < feature->area_count; i++) {
        const Area *area = &feature->areas[i];
        count += (int64_t)(area->last.x - area->first.x + 1) * (area->last.y - area->first.y + 1);
    }
    return count;
}
