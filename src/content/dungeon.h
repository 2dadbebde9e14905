// A world as it is at one difficulty: what the game, the prover and the view work on. Its maps have their
// faces and starts applied, list only the features that exist, and know which stand in each cell.
#pragma once

#include "content/world.h"

typedef struct {
    const World *world; // borrowed
    Difficulty difficulty;
    Map *maps; // in the world's order
} Dungeon;

Dungeon *dungeon_create(const World *world, Difficulty difficulty);
void dungeon_destroy(Dungeon *dungeon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dungeon, dungeon_destroy)

// Whether the feature exists at that difficulty. No spinner does on an easy dungeon.
bool feature_exists(const Feature *feature, Difficulty difficulty);

static inline int dungeon_map_count(const Dungeon *dungeon) {
    return world_map_count(dungeon->world);
}

static inline const Map *dungeon_map(const Dungeon *dungeon, int index) {
    return &dungeon->maps[index];
}
