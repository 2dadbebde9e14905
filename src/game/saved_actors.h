// The actors' part of a snapshot. It holds only those that are not as their map placed them, so that an edit
// to the map shows wherever the party has changed nothing.
#pragma once

#include "game/actor.h"

typedef struct Snapshot Snapshot;
typedef struct Matching Matching;
typedef struct Game Game;

typedef struct {
    const char *map, *kind;
    const char *name; // its placing's; may be NULL
    bool is_placed;
    int rank;    // among those of its kind that were placed in the same cell
    Actor actor; // its pointers are all NULL. Only one that was spawned has an id
} SavedActor;

void saved_actors_take(Snapshot *snapshot, const Game *game);

// The game's keys must have been restored.
void saved_actors_restore(const Matching *matching, Game *game);
