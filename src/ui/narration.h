// What the player is told of a turn.
#pragma once

#include "game/game.h"

// The words for the game's latest events, or NULL if they need none. The caller frees them.
char *narrate(const Game *game);

// Whether that event came of exploring, and so of no battle, camp or house.
bool event_is_afoot(const Game *game, int index);
