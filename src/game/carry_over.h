// Changing a game by other means than commands. None of these sets anything off, or has events.
#pragma once

#include "game/game.h"

// A game that goes on from `old` in another dungeon: an edited one, or the same at another difficulty.
// It is matched as a save is (see restore.h), and `changes` is as there. A battle is abandoned.
Game *game_carry_over(const Game *old, const Dungeon *dungeon, GPtrArray *changes);

// The start of that map, or if it has none, where a link from another map arrives.
Pose dungeon_landing(const Dungeon *dungeon, const Map *map);

// The party looks about it there.
void game_set_down(Game *game, int map, Pose pose);

// For modders: puts the party at that map's landing.
void game_jump(Game *game, int map);

// A ghost walks through walls, and sets nothing off.
static inline void game_set_ghost(Game *game, bool ghost) {
    game->ghost = ghost;
}

static inline void game_set_combat(Game *game, Combat combat) {
    game->combat = combat;
}

static inline void game_forget_events(Game *game) {
    g_array_set_size(game->events, 0);
}
