// Monsters that walk the map. For this folder only.
#pragma once

#include "game/game.h"

// The one in that cell that the party would have to fight, or NULL.
Actor *roamer_at(const Game *game, Cell cell);

// Gives each that is chasing the party its way, before any of them moves.
void roamers_track_party(Game *game);

// It may begin a battle.
void roamer_take_turn(Game *game, Actor *roamer);

void roamers_lure(Game *game, Cell noise, int steps);

// The party falls on it, from the next cell.
void roamer_engage(Game *game, Actor *roamer, Direction direction);

// After the battle.
void roamer_part(Game *game, ActorId id, bool is_beaten);
