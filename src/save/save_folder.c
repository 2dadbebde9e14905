#include "save/save_folder.h"

#include "base/text.h"

#include <glib/gstdio.h>

static const struct {
    const char *prefix, *label;
    int most;
} kinds[SAVE_KIND_COUNT] = {
    [SAVE_IN_SLOT] = {"slot-", "Slot", G_MAXINT},
    [SAVE_QUICK] = {"quick-", "Quick save", 1},
    [SAVE_AUTO] = {"auto-", "Autosave", AUTOSAVE_COUNT},
};

char *save_folder_of(const char *world) {
    if (!world)
        return g_build_filename(g_get_user_data_dir(), "cadanam", "saves", NULL);
    g_autofree char *path = g_canonicalize_filename(world, NULL);
    g_autofree char *base = g_path_get_basename(path);
    g_strcanon(base, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
    g_autofree char *name =
        g_strdup_printf("%.40s-%08x", base, (guint32)digest_text(DIGEST_OF_NOTHING, path));
    return g_build_filename(g_get_user_data_dir(), "cadanam", "worlds", name, NULL);
}

char *save_folder_of_mod(const char *name) {
    return g_build_filename(g_get_user_data_dir(), "cadanam", "mod-saves", name, NULL);
}

char *save_folder_of_run(void) {
    return g_build_filename(g_get_user_data_dir(), "cadanam", "endless", NULL);
}

static void destroy_entry(void *data) {
    SaveEntry *entry = data;
    g_free(entry->path);
    g_free(entry->label);
    save_file_clear(&entry->file);
    snapshot_destroy(entry->backup);
    g_free(entry);
}

static void label_entry(SaveEntry *entry, const char *name) {
    g_autofree char *stem = g_strndup(name, strlen(name) - strlen(".xml"));
    for (SaveKind kind = 0; kind < SAVE_KIND_COUNT; kind++) {
        if (!g_str_has_prefix(stem, kinds[kind].prefix))
            continue;
        g_autofree char *number = text_brief(stem + strlen(kinds[kind].prefix));
        entry->kind = kind;
        entry->label = g_strjoin(" ", kinds[kind].label, kind == SAVE_IN_SLOT ? number : NULL, NULL);
        return;
    }
    entry->label = text_brief(stem);
}

static SaveEntry *read_entry(const char *folder, const char *name) {
    SaveEntry *entry = g_new0(SaveEntry, 1);
    entry->path = g_build_filename(folder, name, NULL);
    entry->file = save_file_read(entry->path);
    label_entry(entry, name);
    if (entry->file.snapshot) {
        entry->saved_at = entry->file.snapshot->saved_at;
        return entry;
    }
    GStatBuf status;
    if (g_stat(entry->path, &status) == 0)
        entry->saved_at = (CLAMP((gint64)status.st_mtime, 0, G_MAXUINT32) + 1) * G_USEC_PER_SEC;
    g_autofree char *path = save_backup_path(entry->path);
    g_auto(SaveFile) backup = save_file_read(path);
    entry->backup = g_steal_pointer(&backup.snapshot);
    return entry;
}

static int newest_first(const void *first, const void *second) {
    const SaveEntry *a = *(SaveEntry *const *)first;
    const SaveEntry *b = *(SaveEntry *const *)second;
    return a->saved_at == b->saved_at ? strcmp(a->path, b->path) : a->saved_at < b->saved_at ? 1 : -1;
}

GPtrArray *save_folder_list(const char *folder) {
    GPtrArray *entries = g_ptr_array_new_with_free_func(destroy_entry);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));)
        if (g_str_has_suffix(name, ".xml"))
            g_ptr_array_add(entries, read_entry(folder, name));
    g_ptr_array_sort(entries, newest_first);
    return entries;
}

const SaveEntry *save_newest_good(const GPtrArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        const SaveEntry *entry = g_ptr_array_index(entries, i);
        if (entry->file.snapshot)
            return entry;
    }
    return NULL;
}

char *save_folder_next(const char *folder, SaveKind kind) {
    g_autofree char *oldest = NULL;
    gint64 oldest_at = G_MAXINT64;
    for (int number = 1, good = 0; good < kinds[kind].most; number++) {
        g_autofree char *name = g_strdup_printf("%s%d.xml", kinds[kind].prefix, number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
        if (kind == SAVE_IN_SLOT)
            continue;
        g_auto(SaveFile) file = save_file_read(path);
        good += file.state == SAVE_GOOD;
        if (file.snapshot && file.snapshot->saved_at < oldest_at) {
            oldest_at = file.snapshot->saved_at;
            g_free(oldest);
            oldest = g_steal_pointer(&path);
        }
    }
    return g_steal_pointer(&oldest);
}
