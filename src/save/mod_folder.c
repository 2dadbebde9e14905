#include "save/mod_folder.h"

#include "load/world_files.h"

#include <string.h>

// However much else has been left there, a look at the folder stays quick.
enum { MOST_ENTRIES = 4 * MOST_MODS };

char *mod_folder(void) {
    return g_build_filename(g_get_user_data_dir(), "cadanam", "mods", NULL);
}

char *mod_path(const char *name) {
    g_autofree char *folder = mod_folder();
    return g_build_filename(folder, name, NULL);
}

static bool is_mod(const char *name) {
    // An archive that was made on macOS leaves the second beside what it holds.
    if (name[0] == '.' || g_str_equal(name, "__MACOSX"))
        return false;
    g_autofree char *path = mod_path(name);
    return world_files_is_member(name) || world_files_is_archive(name) ||
           g_file_test(path, G_FILE_TEST_IS_DIR);
}

static int compare_names(const void *first, const void *second) {
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int order = g_ascii_strcasecmp(a, b);
    return order ? order : strcmp(a, b);
}

GPtrArray *mod_names(void) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = mod_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int left = MOST_ENTRIES;
    for (const char *name;
         listing && left-- > 0 && names->len < MOST_MODS && (name = g_dir_read_name(listing));)
        if (is_mod(name))
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}
