// What each step costs the party: wandering monsters, traps, and whatever ails it. For this folder only.
#pragma once

#include "game/game.h"

// Conditions run on, and a keen eye has a look round.
void danger_pass_time(Game *game);

// The gauge rises, and when it is full a battle begins.
void danger_build(Game *game);

// What a trap or a fire of that damage does on this dungeon level.
int danger_softened(const Game *game, int damage);

// From a trap or a pit, to each who stands.
void danger_hurt(Game *game, int damage);
