// All that was loaded from one file or folder. Play begins on the first map.
#pragma once

#include "content/map.h"

#include <glib.h>

enum { WORLD_MAX_MAPS = 1000 };

typedef struct {
    GPtrArray *maps; // owns each Map, in the order of the files
} World;

World *world_create(void);
void world_destroy(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_destroy)

static inline int world_map_count(const World *world) {
    return (int)world->maps->len;
}

static inline const Map *world_map(const World *world, int index) {
    return g_ptr_array_index(world->maps, index);
}

// The index of the map of exactly that name, or -1.
int world_find_map(const World *world, const char *name);
