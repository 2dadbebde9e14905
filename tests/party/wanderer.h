// A player who does anything that is offered.
#pragma once

#include "game/game.h"

// The next command, as text, for the caller to g_free.
char *wanderer_choose(const Game *game, Rng *dice);

// A yard with every house, on the game's own rules: six classes from `first_class` on, every item in the
// pack, and every monster, made a match for that level. For the caller to g_free.
char *proving_ground(int first_class, int level);
