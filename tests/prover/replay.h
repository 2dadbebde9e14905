// Proves a world, and plays routes in it.
#pragma once

#include "game/game.h"
#include "prove/proof.h"

typedef struct {
    World *world;
    Dungeon *dungeon;
    Diagnostics *diagnostics; // only the prover's
    Proof *proof;
} Proved;

Proved proved_from(const char *xml, Difficulty difficulty);
void proved_clear(Proved *proved);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Proved, proved_clear)

int count_code(const Diagnostics *diagnostics, DiagnosticCode code);

Game *game_at_start(const Dungeon *dungeon);
void play(Game *game, const char *command);

// A new game after the route, less its command of index `left_out`. It stops at a bump; with -1 there,
// no step may bump.
Game *replay(const Dungeon *dungeon, const char *const *route, int left_out);
