// Random play.
#pragma once

#include "game/game.h"

// One that the game would take, of a kind that is picked evenly, so that no long list keeps it in a house.
Command random_command(const Game *game, Rng *rng);
