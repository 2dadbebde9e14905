#include "app/watch.h"

#include "base/file.h"

#include <string.h>

enum { COARSEST_SECONDS = 2 };

typedef struct {
    char *path;
    FileStamp stamp;
    NameFilter filter; // NULL for a file
    int depth;
} Entry;

struct Watch {
    GPtrArray *entries; // a folder's come after it, so that one pass reaches them all, the shallowest first
    GHashTable *known;  // the same, as a set
    int limit;
};

static void destroy_entry(void *entry) {
    g_free(((Entry *)entry)->path);
    g_free(entry);
}

static guint hash_entry(const void *entry) {
    return g_str_hash(((const Entry *)entry)->path);
}

static gboolean are_alike(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return a->filter == b->filter && g_str_equal(a->path, b->path);
}

Watch *watch_create(int limit) {
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){g_ptr_array_new_with_free_func(destroy_entry), g_hash_table_new(hash_entry, are_alike),
                     limit};
    return watch;
}

void watch_destroy(Watch *watch) {
    if (!watch)
        return;
    g_hash_table_unref(watch->known);
    g_ptr_array_unref(watch->entries);
    g_free(watch);
}

int watch_path_count(const Watch *watch) {
    return (int)watch->entries->len;
}

// The entry starts as one that is not there, so the next look finds it new.
static void add(Watch *watch, const char *path, NameFilter filter, int depth) {
    if (g_hash_table_contains(watch->known, &(Entry){.path = (char *)path, .filter = filter}))
        return;
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.path = g_strdup(path), .filter = filter, .depth = depth};
    g_ptr_array_add(watch->entries, entry);
    g_hash_table_add(watch->known, entry);
}

static void list_folder(Watch *watch, const Entry *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    for (const char *name;
         listing && watch_path_count(watch) < watch->limit && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        if (folder->filter(name))
            add(watch, path, NULL, 0);
        else if (folder->depth > 0 && name[0] != '.' && g_file_test(path, G_FILE_TEST_IS_DIR) &&
                 !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            add(watch, path, folder->filter, folder->depth - 1);
    }
}

static WatchNews look_at(Watch *watch, Entry *entry) {
    FileStamp stamp = file_stamp(entry->path);
    if (memcmp(&stamp, &entry->stamp, sizeof stamp) == 0)
        return WATCH_QUIET;
    entry->stamp = stamp;
    if (!entry->filter)
        return stamp.exists ? WATCH_CHANGED : WATCH_REMOVED;
    // A folder's own change is no news: it may be only an editor's swap file.
    list_folder(watch, entry);
    // File systems keep coarse time, so a folder that has only just changed may change again unmarked.
    if (ABS(g_get_real_time() / G_USEC_PER_SEC - (gint64)stamp.seconds) <= COARSEST_SECONDS)
        entry->stamp = (FileStamp){0};
    return WATCH_QUIET;
}

static WatchNews look_from(Watch *watch, int first) {
    WatchNews news = WATCH_QUIET;
    for (int i = first; i < watch_path_count(watch); i++) {
        WatchNews latest = look_at(watch, g_ptr_array_index(watch->entries, i));
        news = MAX(news, latest);
    }
    return news;
}

void watch_add_folder(Watch *watch, const char *path, NameFilter filter, int depth) {
    int first = watch_path_count(watch);
    add(watch, path, filter, depth);
    look_from(watch, first);
}

void watch_add_file(Watch *watch, const char *path) {
    watch_add_folder(watch, path, NULL, 0);
}

WatchNews watch_poll(Watch *watch) {
    return look_from(watch, 0);
}
