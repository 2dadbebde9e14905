// What the player is told of a turn.
#pragma once

#include "game/game.h"

// The words for the game's latest events, or NULL if they need none. The caller frees them.
char *narrate(const Game *game);
