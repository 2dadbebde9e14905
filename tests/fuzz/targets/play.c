#include "play.h"

#include "../../saves/wander.h"
#include "app/launch_change.h"
#include "app/run_errands.h"
#include "game/command_text.h"
#include "save/save_format.h"

#include <glib/gstdio.h>

static const char *const world_paths[BENCH_WORLD_COUNT] = {"tests/saves/world.xml", "maps/examples/rules",
                                                           "maps/examples/scripts", "maps/examples/actors",
                                                           "maps/examples/hazards", "maps/examples/town"};

Bench *bench_create(void) {
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    return g_new0(Bench, 1);
}

void bench_destroy(Bench *bench) {
    for (int i = 0; i < BENCH_WORLD_COUNT; i++)
        world_destroy(bench->worlds[i]);
    g_free(bench);
}

Launch play_start(World *world, Difficulty difficulty, int map) {
    Launch launch = {.world = world, .changes = g_ptr_array_new_with_free_func(g_free)};
    const Dungeon *dungeon = launch_dungeon(&launch, difficulty);
    launch.game =
        game_create(&(GameDesc){.dungeon = dungeon, .map = map, .start = dungeon_map(dungeon, map)->start});
    return launch;
}

Launch play_start_in(Bench *bench, char world) {
    int index = (guchar)(world - '0') % BENCH_WORLD_COUNT;
    if (!bench->worlds[index]) {
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        g_autofree char *path = g_build_filename(SOURCE_FOLDER, world_paths[index], NULL);
        bench->worlds[index] = world_open(path, diagnostics);
        g_assert_nonnull(bench->worlds[index]);
    }
    return play_start(bench->worlds[index], NORMAL_DIFFICULTY, 0);
}

void play_clear(Play *play) {
    play->world = NULL;
    launch_clear(play);
}

static Command any_command(const Game *game, Rng *rng) {
    if (game->mode == MODE_EXPLORE && rng_percent(rng, 20))
        return (Command){.kind = COMMAND_STRIKE + rng_below(rng, COMMAND_CAMP - COMMAND_STRIKE)};
    return random_command(game, rng);
}

void play_wander(Launch *launch, Rng *rng, int commands, GString *log) {
    for (int i = 0; i < commands && !launch->game->descent.is_over; i++) {
        Command command = any_command(launch->game, rng);
        g_autofree char *line = command_write(&command);
        if (log)
            g_string_append_printf(log, "%s\n", line);
        game_apply(launch->game, command);
    }
    cJSON_Delete(run_answer(launch, NULL));
}

char *play_save_text(const Launch *launch) {
    if (launch_save_refusal(launch))
        return NULL;
    g_autoptr(Snapshot) snapshot = launch_snapshot(launch);
    snapshot->saved_at = 0;
    return g_string_free(save_format_write(snapshot), FALSE);
}

void play_save_and_load(Launch *launch) {
    g_autofree char *text = play_save_text(launch);
    g_autofree char *fault = text ? launch_load(launch, put_file("again.xml", text, strlen(text))) : NULL;
    if (fault)
        g_error("%s\n%s", fault, text);
}

const char *put_file(const char *name, const char *bytes, size_t size) {
    // Without its flags, which would sync, GLib does not truncate.
    g_remove(name);
    g_assert_true(g_file_set_contents_full(name, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return name;
}
