// Who is near the party. The screen finds what has moved by comparing one roll with the next.
#pragma once

#include "game/game.h"

// Nothing glides farther in a turn. What a script moves farther is simply there.
enum { LONGEST_GLIDE = 4 };

// A cell could hold thousands.
enum { MOST_SHOWN_IN_CELL = 4 };

// Copies of the actors that may be in view, as a command left them.
typedef struct {
    int map;
    Cell party;
    GHashTable *actors; // from an ActorId to an Actor, which it owns
} RollCall;

// Its cost is that of the cells in range, however many actors the map has.
RollCall roll_call_take(const Game *game);
void roll_call_clear(RollCall *roll);

// NULL if it was not near.
const Actor *roll_find(const RollCall *roll, ActorId id);
