// A game in progress. Commands go in and events come out, with no window and no clock.
// Only this folder writes the state; the screen reads it through a const pointer.
#pragma once

#include "base/rng.h"
#include "game/atlas.h"
#include "game/command.h"
#include "game/event.h"
#include "game/move.h"

typedef struct {
    const Dungeon *dungeon;
    const Map *map;
    Pose party;
    bool *flags; // for each of the world's: the key is held, or the gates are open
    bool won;
    int steps_lost; // until the party has its bearings again
    bool ghost;     // for modders: walls and barriers do not stop it, and nothing is set off
    Rng rng;
    Atlas **atlases; // for each map
    GArray *events;  // each Event of the latest command, or of the start
    Move move;       // scratch
} Game;

typedef struct {
    const Dungeon *dungeon; // borrowed
    int map;
    Pose start;
    uint64_t seed;
} GameDesc;

Game *game_create(const GameDesc *desc);
void game_destroy(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_destroy)

void game_apply(Game *game, Command command);

// In the dark, and just after a spinner or a teleporter, the party does not know where it is.
bool game_is_in_darkness(const Game *game);
bool game_is_lost(const Game *game);

static inline Place game_place(const Game *game) {
    return (Place){game->map->index, game->party.cell};
}

// Of the map that the party is on.
static inline Atlas *game_atlas(const Game *game) {
    return game->atlases[game->map->index];
}

static inline int game_event_count(const Game *game) {
    return (int)game->events->len;
}

static inline Event game_event(const Game *game, int index) {
    return g_array_index(game->events, Event, index);
}
