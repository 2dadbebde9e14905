#include "load/picture_files.h"

#include "base/text.h"
#include "load/world_files.h"

#include <string.h>

enum { MAX_ENTRIES_LISTED = 4000 };

static const char *const extensions[] = {".png", ".jpg", ".jpeg"};

bool picture_has_extension(const char *name, size_t length) {
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        size_t size = strlen(extensions[i]);
        if (length >= size && g_ascii_strncasecmp(name + length - size, extensions[i], size) == 0)
            return true;
    }
    return false;
}

char *picture_path(const char *folder, const char *name) {
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    if (g_path_is_absolute(name) || strchr(name, '\\') || g_strv_contains((const char *const *)parts, ".."))
        return NULL;
    g_autofree char *tidy = g_canonicalize_filename(name, G_DIR_SEPARATOR_S);
    return g_build_filename(folder, tidy, NULL);
}

bool picture_is_there(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

char *picture_find_normal(const char *path) {
    int stem_length = (int)(strrchr(path, '.') - path);
    const char *const *endings = NAMES(path + stem_length, ".png", ".jpg", ".jpeg", ".PNG", ".JPG", ".JPEG");
    for (; *endings; endings++) {
        g_autofree char *normal = g_strdup_printf("%.*s-normal%s", stem_length, path, *endings);
        if (picture_is_there(normal))
            return g_steal_pointer(&normal);
    }
    return NULL;
}

bool picture_check(const char *folder, const char *path, const Origin *origin, Diagnostics *diagnostics) {
    DiagnosticCode code = 0;
    g_autofree char *fault = world_files_own_fault(folder, path, "picture", PICTURE_MAX_MIB, &code);
    if (fault)
        origin_report(origin, diagnostics, code, "%s", fault);
    return !fault;
}

// Adds the pictures of one subfolder to `names`, and its own subfolders to `queue`. Links to folders are not
// followed.
static void list_level(const char *folder, const char *subfolder, GPtrArray *names, GPtrArray *queue,
                       int *budget) {
    g_autofree char *path = g_build_filename(folder, subfolder, NULL);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *entry; listing && (*budget)-- > 0 && (entry = g_dir_read_name(listing));) {
        if (entry[0] == '.' || strstr(entry, "-normal."))
            continue;
        g_autofree char *child = g_build_filename(path, entry, NULL);
        if (picture_has_extension(entry, strlen(entry)))
            g_ptr_array_add(names, g_strconcat(subfolder, entry, NULL));
        else if (!g_file_test(child, G_FILE_TEST_IS_SYMLINK) && g_file_test(child, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(queue, g_strconcat(subfolder, entry, "/", NULL));
    }
}

GPtrArray *picture_list(const char *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(queue, g_strdup(""));
    int budget = MAX_ENTRIES_LISTED;
    for (guint i = 0; i < queue->len && budget > 0; i++)
        list_level(folder, g_ptr_array_index(queue, i), names, queue, &budget);
    world_files_sort(names);
    return names;
}
