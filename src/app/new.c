#include "app/output.h"
#include "app/subcommands.h"
#include "base/error.h"
#include "base/text.h"
#include "load/world_files.h"
#include "platform/system.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool prepare_folder(const char *folder, GError **error) {
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, "cannot make the folder \"%s\": %s", folder, g_strerror(errno));
    g_autoptr(Diagnostics) unheard = diagnostics_create();
    g_autoptr(GPtrArray) present = world_files_list(folder, unheard);
    if (!present)
        return fail(error, "cannot list the folder \"%s\"; name a new one", folder);
    // Any .xml file would become part of the new world, whatever its name.
    return present->len == 0 ||
           fail(error, "\"%s\" already holds %s, so nothing was written; name a new folder", folder,
                (const char *)g_ptr_array_index(present, 0));
}

// Adds the copy to `made` as soon as it exists.
static bool copy_into(const char *folder, const char *source, GPtrArray *made, GError **error) {
    g_autofree char *text = NULL;
    gsize size = 0;
    if (!g_file_get_contents(source, &text, &size, error))
        return false;
    g_autofree char *name = g_path_get_basename(source);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    FILE *file = g_fopen(path, "wbx");
    if (file) {
        g_ptr_array_add(made, g_strdup(path));
        bool is_whole = fwrite(text, 1, size, file) == size;
        if (fclose(file) == 0 && is_whole)
            return true;
    }
    return fail(error, "cannot write %s: %s", path, g_strerror(errno));
}

static bool write_world(const char *folder, GPtrArray *made, GError **error) {
    g_autofree char *data_folder = system_data_folder();
    g_autofree char *starter = g_build_filename(data_folder, "maps", "starter", NULL);
    g_autoptr(Diagnostics) unheard = diagnostics_create();
    g_autoptr(GPtrArray) sources = world_files_list(starter, unheard);
    if (!sources || sources->len == 0 || !g_file_test(starter, G_FILE_TEST_IS_DIR))
        return fail(error, "the game's own %s is missing; install the game again", starter);
    bool is_written = prepare_folder(folder, error);
    for (guint i = 0; i < sources->len && is_written; i++)
        is_written = copy_into(folder, g_ptr_array_index(sources, i), made, error);
    for (guint i = 0; i < made->len && !is_written; i++)
        g_remove(g_ptr_array_index(made, i));
    return is_written;
}

// As it must be typed after a command.
static char *as_argument(const char *folder) {
    g_autofree char *printable = text_printable(folder);
    g_autofree char *path = g_strconcat(folder[0] == '-' ? "./" : "", printable, NULL);
    return g_regex_match_simple("^[\\w./-]+$", path, 0, 0) ? g_steal_pointer(&path) : g_shell_quote(path);
}

int new_main(const Options *options) {
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    if (!write_world(options->worlds[0], made, &error))
        return complain_of(error);
    for (guint i = 0; i < made->len; i++) {
        g_autofree char *path = text_printable(g_ptr_array_index(made, i));
        printf("Wrote %s\n", path);
    }
    g_autofree char *folder = as_argument(options->worlds[0]);
    printf("\nNext:\n"
           "  cadanam play %s     walks it. Edit a file and save, and the window follows\n"
           "  cadanam check %s    proves that it can be won\n"
           "  cadanam draw %s     shows it from above\n",
           folder, folder, folder);
    return EXIT_FINE;
}
