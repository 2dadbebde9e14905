// Where saves are kept, and what they are called there: "slot-3.xml", "quick-1.xml", "auto-2.xml".
#pragma once

#include "save/save_file.h"

typedef enum { SAVE_IN_SLOT, SAVE_QUICK, SAVE_AUTO, SAVE_KIND_COUNT } SaveKind;

enum { AUTOSAVE_COUNT = 5 };

// The player's, in the user's data folder; or if a world's path is given, that world's own. For the caller
// to g_free.
char *save_folder_of(const char *world);

// Likewise, for the mod of that name.
char *save_folder_of_mod(const char *name);

// Likewise, for the player's run of the endless mode.
char *save_folder_of_run(void);

typedef struct {
    char *path;
    SaveKind kind; // a file of any other name counts as a slot
    char *label;   // "Slot 3", "Autosave"
    SaveFile file;
    Snapshot *backup; // only if the file cannot be loaded, and its backup can
    gint64 saved_at;
} SaveEntry;

// Each SaveEntry, the newest first, for the caller to unref.
GPtrArray *save_folder_list(const char *folder);

// The first of such a list that can be loaded, or NULL.
const SaveEntry *save_newest_good(const GPtrArray *entries);

// A new slot; or the oldest of its kind, once there are enough. It is never a file that cannot be loaded.
// For the caller to g_free.
char *save_folder_next(const char *folder, SaveKind kind);
