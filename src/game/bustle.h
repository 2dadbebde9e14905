// The turn that the actors take whenever the party lets time pass. For this folder only.
#pragma once

#include "game/game.h"

// The party touches what is in its cell, and then each actor acts, until one begins a battle.
void bustle_pass_turn(Game *game);

// When a command is over: notes what the party sees, and frees what is gone.
void bustle_settle(Game *game);

// The first in that cell, or NULL.
Actor *bustle_solid_at(const Game *game, Cell cell);
