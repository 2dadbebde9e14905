// For modders: moving a party by other means than its own feet.
#pragma once

#include "game/game.h"

// A game in an edited dungeon that goes on from `old`. Maps, keys and gates are matched by name. The party
// stands in the nearest cell that still exists, or at the world's start if its map has gone. A gate whose
// `open` was edited takes the new value. Nothing is set off, and there are no events.
Game *game_carry_over(const Game *old, const Dungeon *dungeon);

// Puts the party at the start of that map, or if it has none, where a link from another map arrives. Nothing
// is set off, and there are no events.
void game_jump(Game *game, int map);

// A ghost walks through walls, and sets nothing off.
static inline void game_set_ghost(Game *game, bool ghost) {
    game->ghost = ghost;
}
