// Walking the maps, and setting off what stands in them. For this folder only.
#pragma once

#include "game/game.h"

// Puts the party there, as when play begins.
void explore_begin_at(Game *game, int map, Pose pose);

// Takes the party along a link that stands in no cell.
void explore_send(Game *game, const Feature *link);

// Adds what it now sees to its map.
void explore_look(Game *game);

// The fight is won, and the move that it stopped goes ahead.
void explore_resume(Game *game, const Feature *fight, Command interrupted);

void explore_face(Game *game, Direction direction);

// Makes a fight's or an actor's changes, and tells of the keys that it gives.
void explore_grant(Game *game, const Feature *feature);

// Those that a tool of that range, thrown ahead, would hit.
void explore_pull_far_levers(Game *game, int range);

// Tells of any gate that moves.
void explore_set_flag(Game *game, int flag, bool is_set);
