#include "load/mod_loader.h"

#include "base/text.h"
#include "load/world_files.h"

static const char *mod_refusal(const char *path) {
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return "this is a link, which a mod may not be: put a copy of the world in its place";
    bool is_packed = world_files_is_archive(path) && !g_file_test(path, G_FILE_TEST_IS_DIR);
    return is_packed ? "this is an archive: unpack it, and put the world's folder in its place" : NULL;
}

// The advice of such a fault, to put the file in the world's folder, cannot be followed by a world with none.
static void explain_lack_of_folder(const char *path, Diagnostics *diagnostics) {
    bool is_needed = false;
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        is_needed |= strstr(diagnostics_get(diagnostics, i)->message, "world's folder") != NULL;
    if (is_needed && !g_file_test(path, G_FILE_TEST_IS_DIR))
        diagnostics_add_for_path(diagnostics, path, CODE_FILE,
                                 "a mod of one file may name no picture, script or sound of its own: put it "
                                 "in a folder with them");
}

static void name_after_file(World *world, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_path_get_basename(whole);
    if (world_files_is_member(name))
        name[strlen(name) - strlen(".xml")] = '\0';
    g_autofree char *title = text_printable(name);
    world->title = world_keep_string(world, title);
}

World *mod_load(const char *path, const char *data_folder, ScriptCompiler compile, Diagnostics *diagnostics) {
    const char *refusal = mod_refusal(path);
    if (refusal) {
        diagnostics_add_for_path(diagnostics, path, CODE_FILE, "%s", refusal);
        return NULL;
    }
    World *world = world_load_alone(path, data_folder, compile, diagnostics);
    if (!world)
        explain_lack_of_folder(path, diagnostics);
    else if (!world->title)
        name_after_file(world, path);
    return world;
}
