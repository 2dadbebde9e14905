// The way back to where the party is safe. For this folder only.
#pragma once

#include "game/game.h"

bool home_is_underfoot(const Game *game);

// Notes how the gates stand, if the party is at home or in its town.
void home_remember(Game *game);

// Takes the party there, for that much of its gold. If the game could not be won from there, the gates return
// to how they stood when it was last at home; or failing that, when the game began.
void home_go(Game *game, int percent);
