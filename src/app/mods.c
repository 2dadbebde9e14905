#include "app/launch.h"
#include "app/output.h"
#include "app/subcommands.h"
#include "base/text.h"
#include "save/mod_folder.h"

enum { MOST_FAULTS_LISTED = 8 };

static void report_json(const char *name, const World *world, const Diagnostics *diagnostics) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "world", name);
    if (world) {
        cJSON_AddStringToObject(json, "title", world->title);
        cJSON_AddStringToObject(json, "about", world->about ? world->about : "");
        cJSON_AddNumberToObject(json, "maps", world_map_count(world));
    }
    cJSON_AddNumberToObject(json, "errors", diagnostics_count_of(diagnostics, SEVERITY_ERROR));
    cJSON *faults = cJSON_AddArrayToObject(json, "faults");
    for (int i = 0; i < diagnostics_count(diagnostics) && cJSON_GetArraySize(faults) < MOST_FAULTS_LISTED;
         i++) {
        g_autofree char *text = diagnostic_summary(diagnostics_get(diagnostics, i));
        if (diagnostic_severity(diagnostics_get(diagnostics, i)) == SEVERITY_ERROR)
            cJSON_AddItemToArray(faults, cJSON_CreateString(text));
    }
    print_json(json);
}

static void report_text(const char *name, const World *world, const Diagnostics *diagnostics) {
    print_diagnostics(diagnostics, stdout);
    if (world)
        printf("%s: \"%s\", %d map%s\n", name, world->title, world_map_count(world),
               text_plural(world_map_count(world)));
    else
        printf("%s: cannot be played\n", name);
}

static bool can_be_played(const char *path, const Options *options) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = mod_open(path, FILES_DECODED, diagnostics);
    g_autofree char *name = text_printable(path);
    (options->json ? report_json : report_text)(name, world, diagnostics);
    return world;
}

static bool are_all_playable(const Options *options) {
    g_autoptr(GPtrArray) names = mod_names();
    g_autofree char *folder = mod_folder();
    g_autofree char *shown = text_printable(folder);
    if (!options->json)
        printf("%u world%s in %s\n", names->len, text_plural((int)names->len), shown);
    bool are_playable = true;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = mod_path(g_ptr_array_index(names, i));
        are_playable &= can_be_played(path, options);
    }
    return are_playable;
}

int mods_main(const Options *options) {
    bool are_playable = options->has_world || are_all_playable(options);
    for (char **path = options->worlds; options->has_world && *path; path++)
        are_playable &= can_be_played(*path, options);
    return are_playable ? EXIT_FINE : EXIT_FAULT;
}
