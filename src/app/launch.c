#include "app/launch.h"

#include "app/launch_change.h"
#include "app/output.h"
#include "base/text.h"
#include "load/mod_loader.h"
#include "platform/system.h"
#include "prove/proof.h"
#include "script/interpreter.h"

// Takes the world, which may be NULL.
static World *with_own_files(World *world, FileCheck depth, Diagnostics *diagnostics) {
    if (world && !own_files_check(world, depth, diagnostics))
        g_clear_pointer(&world, world_destroy);
    return world;
}

World *world_open_checked(const char *path, FileCheck depth, Diagnostics *diagnostics) {
    g_autofree char *data_folder = system_data_folder();
    return with_own_files(world_load(path, data_folder, scripts_compile, diagnostics), depth, diagnostics);
}

World *mod_open(const char *path, FileCheck depth, Diagnostics *diagnostics) {
    g_autofree char *data_folder = system_data_folder();
    return with_own_files(mod_load(path, data_folder, scripts_compile, diagnostics), depth, diagnostics);
}

World *world_open(const char *path, Diagnostics *diagnostics) {
    return world_open_checked(path, FILES_PROBED, diagnostics);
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

const Dungeon *launch_dungeon(Launch *launch, Difficulty difficulty) {
    Storey *storey = launch->storey;
    Dungeon **dungeon = &(storey ? storey->dungeons
                                 : launch->dungeons)[difficulty.dungeon * LEVEL_COUNT + difficulty.puzzles];
    if (!*dungeon)
        *dungeon = dungeon_create(storey ? storey->world : launch->world, difficulty);
    return *dungeon;
}

void launch_move_to(Launch *launch, Storey *storey) {
    if (launch->storey)
        launch->left_storeys = g_slist_prepend(launch->left_storeys, launch->storey);
    launch->storey = storey;
}

void launch_change_world(Launch *launch, World *world) {
    Storey *left = g_new0(Storey, 1);
    left->world = launch->world;
    for (size_t i = 0; i < G_N_ELEMENTS(launch->dungeons); i++)
        left->dungeons[i] = g_steal_pointer(&launch->dungeons[i]);
    launch->left_storeys = g_slist_prepend(launch->left_storeys, left);
    launch->world = world;
}

void launch_free_left_storeys(Launch *launch) {
    for (GSList *each = launch->left_storeys; each; each = each->next)
        storey_destroy(each->data);
    g_clear_pointer(&launch->left_storeys, g_slist_free);
}

static int start_run(Launch *launch, const Options *options) {
    g_autofree char *fault = launch_begin_run(launch, options->difficulty,
                                              (GameDesc){.seed = options->seed, .combat = options->combat});
    if (fault)
        complain("%s", fault);
    return fault ? EXIT_FAULT : EXIT_FINE;
}

static int start_afresh(Launch *launch, const Options *options) {
    const Dungeon *dungeon = launch_dungeon(launch, options->difficulty);
    const Map *map = options_open_on_title(options) ? dungeon_home(dungeon) : find_map(dungeon, options->map);
    if (!map)
        return EXIT_WRONG_CALL;
    Pose start = {options->has_at ? options->at : map->start.cell,
                  options->has_facing ? options->facing : map->start.facing};
    if (!map_contains(map, start.cell)) {
        complain("--at %d,%d is off the map \"%s\", whose cells run from 0,0 to %d,%d", start.cell.x,
                 start.cell.y, map->name, map->width - 1, map->height - 1);
        return EXIT_WRONG_CALL;
    }
    launch->game = game_create(&(GameDesc){.dungeon = dungeon,
                                           .map = map->index,
                                           .start = start,
                                           .seed = options->seed,
                                           .combat = options->combat,
                                           .is_peaceful = launch->is_peaceful,
                                           .can_win = prove_can_win});
    return EXIT_FINE;
}

// The levels that the options name are then asked for, as the player might ask.
static int start_from_save(Launch *launch, const Options *options) {
    g_autofree char *fault = launch_load(launch, options->load);
    if (fault) {
        g_autofree char *printable = text_printable(fault);
        fprintf(stderr, "%s\n", printable);
        return EXIT_FAULT;
    }
    for (guint i = 0; i < launch->changes->len; i++)
        complain("%s", (const char *)g_ptr_array_index(launch->changes, i));
    Difficulty saved = launch->game->dungeon->difficulty;
    Difficulty asked = {options->has_dungeon ? options->difficulty.dungeon : saved.dungeon,
                        options->has_puzzles ? options->difficulty.puzzles : saved.puzzles};
    g_autofree char *refusal =
        launch_set_difficulty(launch, asked, options->has_combat ? options->combat : launch->game->combat);
    if (refusal)
        complain("%s", refusal);
    return refusal ? EXIT_FAULT : EXIT_FINE;
}

bool launch_open(Launch *launch, const char *path) {
    *launch =
        (Launch){.diagnostics = diagnostics_create(), .changes = g_ptr_array_new_with_free_func(g_free)};
    launch->world = world_open(path, launch->diagnostics);
    print_diagnostics(launch->diagnostics, stderr);
    return launch->world;
}

int launch_start_game(Launch *launch, const Options *options) {
    launch->is_peaceful = options->no_encounters;
    if (options->endless)
        return start_run(launch, options);
    return options->load ? start_from_save(launch, options) : start_afresh(launch, options);
}

int launch_start(Launch *launch, const Options *options) {
    return launch_open(launch, options->worlds[0]) ? launch_start_game(launch, options) : EXIT_FAULT;
}

void launch_clear(Launch *launch) {
    game_destroy(launch->game);
    launch_move_to(launch, NULL);
    launch_free_left_storeys(launch);
    for (size_t i = 0; i < G_N_ELEMENTS(launch->dungeons); i++)
        dungeon_destroy(launch->dungeons[i]);
    g_clear_pointer(&launch->changes, g_ptr_array_unref);
    world_destroy(launch->world);
    diagnostics_destroy(launch->diagnostics);
}
