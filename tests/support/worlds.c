#include "support/worlds.h"

#include "load/world_loader.h"

#include <string.h>

static World *load(const char *xml, const char *data_folder) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_load_bytes("test.xml", xml, strlen(xml), data_folder, diagnostics);
    if (!world)
        g_error("%s", diagnostic_format(diagnostics_get(diagnostics, 0)));
    return world;
}

World *world_from(const char *xml) {
    return load(xml, SOURCE_FOLDER);
}

World *bare_world_from(const char *xml) {
    return load(xml, BARE_DATA_FOLDER);
}

Fixture fixture_of(World *world, Difficulty difficulty, const Pose *start) {
    Dungeon *dungeon = dungeon_create(world, difficulty);
    return (Fixture){world, dungeon,
                     game_create(&(GameDesc){.dungeon = dungeon,
                                             .start = start ? *start : dungeon_map(dungeon, 0)->start})};
}

void fixture_clear(Fixture *fixture) {
    game_destroy(fixture->game);
    dungeon_destroy(fixture->dungeon);
    world_destroy(fixture->world);
}
