#include "app/launch.h"

#include "app/output.h"
#include "app/pictures.h"
#include "base/text.h"
#include "load/world_loader.h"
#include "platform/system.h"

World *world_open(const char *path, Diagnostics *diagnostics) {
    g_autofree char *data_folder = system_data_folder();
    g_autoptr(World) world = world_load(path, data_folder, diagnostics);
    return world && pictures_check(world, PICTURES_PROBED, diagnostics) ? g_steal_pointer(&world) : NULL;
}

static const Map *find_map(const Dungeon *dungeon, const char *name) {
    const World *world = dungeon->world;
    int index = name ? world_find_map(world, name) : 0;
    if (index >= 0)
        return dungeon_map(dungeon, index);
    g_autofree const char **names = g_new0(const char *, world_map_count(world) + 1);
    for (int i = 0; i < world_map_count(world); i++)
        names[i] = world_map(world, i)->name;
    const char *nearest = text_nearest(name, names);
    if (nearest)
        complain("the world has no map called \"%s\"; did you mean \"%s\"?", name, nearest);
    else
        complain("the world has no map called \"%s\"; \"cadanam check\" lists its maps", name);
    return NULL;
}

int launch_start(Launch *launch, const Options *options) {
    *launch = (Launch){.diagnostics = diagnostics_create()};
    launch->world = world_open(options->worlds[0], launch->diagnostics);
    print_diagnostics(launch->diagnostics, stderr);
    if (!launch->world)
        return EXIT_FAULT;
    launch->dungeon = dungeon_create(launch->world, options->difficulty);
    const Map *map = find_map(launch->dungeon, options->map);
    if (!map)
        return EXIT_WRONG_CALL;
    Pose start = {options->has_at ? options->at : map->start.cell,
                  options->has_facing ? options->facing : map->start.facing};
    if (!map_contains(map, start.cell)) {
        complain("--at %d,%d is off the map \"%s\", whose cells run from 0,0 to %d,%d", start.cell.x,
                 start.cell.y, map->name, map->width - 1, map->height - 1);
        return EXIT_WRONG_CALL;
    }
    launch->game = game_create(&(GameDesc){.dungeon = launch->dungeon,
                                           .map = map->index,
                                           .start = start,
                                           .seed = options->seed,
                                           .combat = options->combat,
                                           .is_peaceful = options->no_encounters});
    return EXIT_FINE;
}

void launch_clear(Launch *launch) {
    game_destroy(launch->game);
    dungeon_destroy(launch->dungeon);
    world_destroy(launch->world);
    diagnostics_destroy(launch->diagnostics);
}
