// What the modder's overlay tells of the party's surroundings, secrets and all.
#pragma once

#include "game/game.h"

typedef struct {
    const char *topic; // NULL on a row that continues the one above
    char *text;
    char *source; // where it was typed, such as "cellar.xml:12"; may be NULL
} Fact;

// Each Fact. There are never more than a panel can hold.
GArray *overlay_facts(const Game *game);
