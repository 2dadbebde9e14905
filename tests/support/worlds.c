#include "support/worlds.h"

#include "load/world_loader.h"

#include <string.h>

World *world_from(const char *xml) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_load_bytes("test.xml", xml, strlen(xml), SOURCE_FOLDER, diagnostics);
    if (!world)
        g_error("%s", diagnostic_format(diagnostics_get(diagnostics, 0)));
    return world;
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
