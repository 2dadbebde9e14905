// A game in progress. Commands go in and events come out, with no window and no clock.
// Only this folder writes the state; the screen reads it through a const pointer.
#pragma once

#include "game/atlas.h"
#include "game/command.h"
#include "game/event.h"

#include <glib.h>

typedef struct {
    const Map *map;
    Pose party;
    Atlas *atlas;
    GArray *events; // each Event of the latest command
} Game;

// Borrows the map, which must contain the start.
Game *game_create(const Map *map, Pose start);
void game_destroy(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_destroy)

void game_apply(Game *game, Command command);

static inline int game_event_count(const Game *game) {
    return (int)game->events->len;
}

static inline Event game_event(const Game *game, int index) {
    return g_array_index(game->events, Event, index);
}
