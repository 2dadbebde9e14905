#include "content/world.h"

#include <string.h>

static void destroy_map(void *map) {
    map_destroy(map);
}

World *world_create(void) {
    World *world = g_new0(World, 1);
    world->maps = g_ptr_array_new_with_free_func(destroy_map);
    return world;
}

void world_destroy(World *world) {
    if (!world)
        return;
    g_ptr_array_unref(world->maps);
    g_free(world);
}

int world_find_map(const World *world, const char *name) {
    for (int i = 0; i < world_map_count(world); i++)
        if (strcmp(world_map(world, i)->name, name) == 0)
            return i;
    return -1;
}
