// Chests, filled from the game's items by price.
#pragma once

#include "generate/floor.h"

typedef enum {
    HOARD_SUPPLIES, // things to use up, and a little gold
    HOARD_GEAR,     // a piece that suits the depth
    HOARD_PRIZE,    // one from a few floors down, and supplies too
} Hoard;

// Items' names, with spaces between. The caller frees them.
char *treasure_roll(Floor *floor, Hoard hoard);

void treasure_put_chest(Floor *floor, Topic topic, Cell cell, Hoard hoard);
