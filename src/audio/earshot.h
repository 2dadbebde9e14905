// What the party can hear from where it is. Sound goes round corners, and through one wall or door, muffled.
// A secret door is a wall to it, so it gives none away.
#pragma once

#include "audio/sound.h"
#include "view/scene.h"

enum { EARSHOT = 6, EARSHOT_SIDE = 2 * EARSHOT + 1 };

typedef struct {
    const Map *map;
    Viewpoint party;
    Cell centre; // not wrapped

    // The steps to each cell round the centre: by open edges alone, and through a wall at most.
    guint8 steps[2][EARSHOT_SIDE][EARSHOT_SIDE];
} Earshot;

Earshot earshot_of(const Scene *scene);

// Of a cell of the map.
Bearing earshot_bearing(const Earshot *earshot, Cell cell);

// The fires and the roamers that are heard best, half of each. A fire is not heard through a wall.
void earshot_find_presences(const Scene *scene, bool with_torches, Presence presences[MOST_PRESENCES]);
