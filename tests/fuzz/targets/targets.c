#include "targets.h"

#include "app/launch_change.h"
#include "app/run_errands.h"
#include "content/describe.h"
#include "load/world_loader.h"
#include "play.h"
#include "save/scores.h"
#include "save/settings.h"
#include "script/interpreter.h"
#include "seeds.h"
#include "support/worlds.h"

#include <glib/gstdio.h>

static void format_all(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        g_free(diagnostic_format(diagnostics_get(diagnostics, i)));
}

static void describe_all(const Rules *rules) {
    for (int i = 0; i < rules_count(rules, DEFINES_ABILITY); i++)
        g_free(describe_ability_fully(rules_get(rules, DEFINES_ABILITY, i)));
    for (int i = 0; i < rules_count(rules, DEFINES_STATUS); i++)
        g_free(describe_status(rules_get(rules, DEFINES_STATUS, i)));
}

// On the bare rules, which load in a hundredth of the time that the game's take.
static bool feed_world(G_GNUC_UNUSED Bench *bench, const char *bytes, size_t size) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world =
        world_load(put_file("world.xml", bytes, size), BARE_DATA_FOLDER, scripts_compile, diagnostics);
    format_all(diagnostics);
    if (!world)
        return false;
    describe_all(&world->rules);
    Rng rng = {size};
    Difficulty difficulty = {rng_below(&rng, LEVEL_COUNT), rng_below(&rng, LEVEL_COUNT)};
    g_auto(Play) play = play_start(world, difficulty, rng_below(&rng, world_map_count(world)));
    play_wander(&play, &rng, 40, NULL);
    play_save_and_load(&play);
    play_wander(&play, &rng, 5, NULL);
    return true;
}

// The first byte picks the world.
static bool feed_save(Bench *bench, const char *bytes, size_t size) {
    if (size == 0)
        return false;
    g_auto(Play) play = play_start_in(bench, bytes[0]);
    g_autofree char *fault = launch_load(&play, put_file("save.xml", bytes + 1, size - 1));
    if (fault)
        return false;
    play_wander(&play, &(Rng){size}, 12, NULL);
    play_save_and_load(&play);
    return true;
}

// The scores are the player's other file, and each reader refuses the other's at once.
static bool feed_settings(G_GNUC_UNUSED Bench *bench, const char *bytes, size_t size) {
    const char *path = put_file("settings.xml", bytes, size);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Settings settings = settings_load(path, diagnostics);
    format_all(diagnostics);
    bool are_scores = !scores_read(path).is_damaged;
    g_remove(path);
    g_assert_true(settings_save(&settings, path, NULL));
    g_autoptr(Diagnostics) again = diagnostics_create();
    settings_load(path, again);
    if (diagnostics_count(again) > 0)
        g_error("%s", diagnostic_format(diagnostics_get(again, 0)));
    return are_scores || diagnostics_count(diagnostics) == 0;
}

static void remove_files(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        g_remove(name);
}

// The first byte picks the world. With no slash, `save` and `load` cannot leave the folder.
static bool feed_commands(Bench *bench, const char *bytes, size_t size) {
    if (size < 2)
        return false;
    g_autofree char *lines = g_memdup2(bytes + 1, size - 1);
    for (size_t i = 0; i < size - 1; i++)
        lines[i] = lines[i] == '/' ? '_' : lines[i];
    g_auto(Play) play = play_start_in(bench, bytes[0]);
    g_assert_no_errno(g_mkdir_with_parents("run", 0700));
    g_assert_no_errno(g_chdir("run"));
    FILE *stream = fmemopen(lines, size - 1, "r");
    run_lines(&play, &(Options){0}, stream);
    fclose(stream);
    remove_files(".");
    g_assert_no_errno(g_chdir(".."));
    play_save_and_load(&play);
    return true;
}

const Target targets[] = {{"maps", feed_world, add_map_seeds},
                          {"rules", feed_world, add_rule_seeds},
                          {"saves", feed_save, add_save_seeds},
                          {"settings", feed_settings, add_settings_seeds},
                          {"commands", feed_commands, add_command_seeds},
                          {0}};
