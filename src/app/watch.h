// Notices saved files, by looking at them now and then.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Watch Watch;

// Whether a file of this name, without its folder, is of interest.
typedef bool (*NameFilter)(const char *name);

// In order of how much caution they call for.
typedef enum {
    WATCH_QUIET,
    WATCH_CHANGED, // a file was saved or added
    WATCH_REMOVED, // a file has gone, perhaps only while an editor replaces it
} WatchNews;

// Folders stop adding to it once it holds `limit` paths.
Watch *watch_create(int limit);
void watch_destroy(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_destroy)

// The file need not exist yet. Adding a path again changes nothing.
void watch_add_file(Watch *watch, const char *path);

// Its files that pass the filter, now or later, and those of `depth` levels of folders below it.
void watch_add_folder(Watch *watch, const char *path, NameFilter filter, int depth);

// What has happened since the last poll. It costs one `stat` for each path.
WatchNews watch_poll(Watch *watch);
int watch_path_count(const Watch *watch);
