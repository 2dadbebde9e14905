// The prover's answers for a small world, found by playing every command in every state.
#pragma once

#include "game/game.h"

typedef struct {
    const Dungeon *dungeon;
    bool *is_reached, *is_safe; // for each state
    bool *is_entered;           // for each cell
    GHashTable *levers;         // those that can be pulled, if only from afar
    bool has_goal, can_win, can_get_stuck;
} Brute;

Brute brute_search(const Dungeon *dungeon);
void brute_clear(Brute *brute);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Brute, brute_clear)

bool brute_enters(const Brute *brute, int map, Cell cell);

// Whether the party can still win or, with no goal, get home.
bool brute_is_safe(const Brute *brute, const Game *game);
