// Strict C11 hides realpath, and GLib has no call that follows links.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "load/world_files.h"

#include "base/text.h"
#include "load/xml_document.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

// macOS leaves "._name" beside files that it copies or zips, and Emacs ".#name" beside one being edited.
bool world_files_is_member(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && g_ascii_strcasecmp(extension, ".xml") == 0 && !g_str_has_prefix(name, "._") &&
           !g_str_has_prefix(name, ".#");
}

bool world_files_is_archive(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && text_find(extension, NAMES(".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz")) >= 0;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void world_files_sort(GPtrArray *paths) {
    g_ptr_array_sort(paths, compare_paths);
}

// A file that is too large by itself is never read, and gets its own report.
static guint64 size_to_read(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 && status.st_size <= XML_MAX_FILE_SIZE ? (guint64)status.st_size : 0;
}

static GPtrArray *list_folder(const char *folder, Diagnostics *diagnostics) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (!listing) {
        diagnostics_add_for_path(diagnostics, folder, CODE_FILE, "%s: check the folder's permissions",
                                 error->message);
        return NULL;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    guint64 size = 0;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!world_files_is_member(name) || g_file_test(path, G_FILE_TEST_IS_DIR))
            continue;
        size += size_to_read(path);
        g_ptr_array_add(files, g_steal_pointer(&path));
        if (files->len > WORLD_MAX_FILES || size > (guint64)WORLD_MAX_MIB << 20) {
            diagnostics_add_for_path(diagnostics, folder, CODE_LIMIT,
                                     "this folder is over the limit of %d .xml files or %d MiB in all: move "
                                     "some elsewhere",
                                     WORLD_MAX_FILES, WORLD_MAX_MIB);
            return NULL;
        }
    }
    world_files_sort(files);
    return g_steal_pointer(&files);
}

GPtrArray *world_files_list(const char *path, Diagnostics *diagnostics) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return list_folder(path, diagnostics);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(files, g_strdup(path));
    return files;
}

// With every link followed; NULL if it leads nowhere. The result is for free().
static char *real_path(const char *path) {
#ifdef G_OS_WIN32
    return _fullpath(NULL, path, 0);
#else
    return realpath(path, NULL);
#endif
}

bool world_files_leads_inside(const char *folder, const char *path) {
    char *real_folder = real_path(folder);
    char *target = real_path(path);
    g_autofree char *prefix = real_folder ? g_build_filename(real_folder, G_DIR_SEPARATOR_S, NULL) : NULL;
    bool is_inside = prefix && target && g_str_has_prefix(target, prefix);
    free(real_folder);
    free(target);
    return is_inside;
}

char *world_files_own_fault(const char *folder, const char *path, const char *noun, int most_mib,
                            DiagnosticCode *code) {
    g_autofree char *name = g_filename_display_basename(path);
    GStatBuf status;
    *code = CODE_FILE;
    if (!world_files_leads_inside(folder, path))
        return g_strdup_printf("a link on the way to \"%s\" does not lead to a file inside the world's "
                               "folder: put a copy of the %s in its place",
                               name, noun);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_stat(path, &status) != 0)
        return g_strdup_printf("\"%s\" is not an ordinary file: put a %s in its place", name, noun);
    *code = CODE_LIMIT;
    return status.st_size > most_mib << 20
               ? g_strdup_printf("\"%s\" is over the limit of %d MiB: save it smaller", name, most_mib)
               : NULL;
}

bool world_files_check_inside(const char *world_path, const char *file, Diagnostics *diagnostics) {
    bool was_named_by_user = strcmp(world_path, file) == 0;
    if (was_named_by_user || !g_file_test(file, G_FILE_TEST_IS_SYMLINK) ||
        world_files_leads_inside(world_path, file))
        return true;
    diagnostics_add_for_path(diagnostics, file, CODE_FILE,
                             "this link does not lead to a file inside the world's folder: put a copy of the "
                             "file in its place");
    return false;
}
