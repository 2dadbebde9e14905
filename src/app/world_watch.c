#include "app/world_watch.h"

#include "base/text.h"
#include "load/picture_files.h"
#include "load/sound_files.h"
#include "load/world_files.h"
#include "platform/system.h"

#include <math.h>
#include <string.h>

static const double SHORTEST_INTERVAL = 0.08;
static const double INTERVAL_PER_PATH = 0.0004;

// A world of one file may lie in a folder that holds anything, such as a home.
enum { MOST_PATHS = 4 * WORLD_MAX_FILES, MOST_STRAY_PATHS = 500, DEEPEST_FOLDER = 4 };

// The game's own textures are many, and seldom change.
enum { POLLS_TO_A_LOOK_AT_TEXTURES = 6 };

struct WorldWatch {
    char *folder;
    Watch *named, *textures;
    int polls;     // since the last look at those
    Watch *strays; // NULL unless the world is broken
};

static bool is_picture(const char *name) {
    return name[0] != '.' && picture_has_extension(name, strlen(name));
}

static bool is_normal_map(const char *name) {
    return is_picture(name) && strstr(name, "-normal.");
}

static bool may_be_awaited(const char *name) {
    return is_picture(name) || (name[0] != '.' && (g_str_has_suffix(name, ".lua") || sound_is_file(name)));
}

static bool is_game_data(const char *name) {
    return is_picture(name) || world_files_is_member(name) || g_str_has_suffix(name, ".vert") ||
           g_str_has_suffix(name, ".frag");
}

WorldWatch *world_watch_create(const char *path) {
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    WorldWatch *watch = g_new(WorldWatch, 1);
    *watch = (WorldWatch){.folder = is_folder ? g_strdup(path) : g_path_get_dirname(path),
                          .named = watch_create(MOST_PATHS),
                          .textures = watch_create(MOST_PATHS)};
    if (is_folder)
        watch_add_folder(watch->named, path, world_files_is_member, 0);
    else
        watch_add_file(watch->named, path);
    g_autofree char *data_folder = system_data_folder();
    for (const char *const *name = NAMES("data", "shaders", "textures"); *name; name++) {
        g_autofree char *folder = g_build_filename(data_folder, *name, NULL);
        watch_add_folder(g_str_equal(*name, "textures") ? watch->textures : watch->named, folder,
                         is_game_data, DEEPEST_FOLDER);
    }
    return watch;
}

void world_watch_destroy(WorldWatch *watch) {
    if (!watch)
        return;
    watch_destroy(watch->strays);
    watch_destroy(watch->textures);
    watch_destroy(watch->named);
    g_free(watch->folder);
    g_free(watch);
}

void world_watch_add_named(WorldWatch *watch, const World *world) {
    for (guint i = 0; i < world->scripts->len; i++) {
        const Feature *feature = g_ptr_array_index(world->scripts, i);
        if (feature->script->path)
            watch_add_file(watch->named, feature->script->path);
    }
    for (guint i = 0; i < world->sounds->len; i++)
        if (g_array_index(world->sounds, OwnSound, i).path)
            watch_add_file(watch->named, g_array_index(world->sounds, OwnSound, i).path);
    for (guint i = 0; i < world->surfaces->len; i++) {
        const Surface *surface = g_ptr_array_index(world->surfaces, i);
        if (!surface->is_modders)
            continue;
        watch_add_file(watch->named, surface->path);
        // A normal map is named by no one, and may be added at any time.
        g_autofree char *folder = g_path_get_dirname(surface->path);
        watch_add_folder(watch->named, folder, is_normal_map, 0);
    }
}

bool world_watch_set_broken(WorldWatch *watch, bool is_broken) {
    if (!is_broken)
        g_clear_pointer(&watch->strays, watch_destroy);
    if (!is_broken || watch->strays)
        return false;
    watch->strays = watch_create(MOST_STRAY_PATHS);
    watch_add_folder(watch->strays, watch->folder, may_be_awaited, DEEPEST_FOLDER);
    return true;
}

WatchNews world_watch_poll(WorldWatch *watch) {
    WatchNews named = watch_poll(watch->named);
    WatchNews strays = watch->strays ? watch_poll(watch->strays) : WATCH_QUIET;
    watch->polls = (watch->polls + 1) % POLLS_TO_A_LOOK_AT_TEXTURES;
    WatchNews textures = watch->polls == 0 ? watch_poll(watch->textures) : WATCH_QUIET;
    return MAX(MAX(named, strays), textures);
}

double world_watch_interval(const WorldWatch *watch) {
    int count = watch_path_count(watch->named) + (watch->strays ? watch_path_count(watch->strays) : 0);
    return fmax(SHORTEST_INTERVAL, count * INTERVAL_PER_PATH);
}
