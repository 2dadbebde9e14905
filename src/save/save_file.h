// A save on disk, with the one before it beside it as a backup.
#pragma once

#include "game/snapshot.h"

typedef enum { SAVE_GOOD, SAVE_MISSING, SAVE_DAMAGED, SAVE_NEWER } SaveState;

typedef struct {
    SaveState state;
    Snapshot *snapshot; // NULL unless it is good
    char *fault;        // if it is not: "file:line:column: error: sentence [code]"
} SaveFile;

// It changes nothing on disk.
SaveFile save_file_read(const char *path);
void save_file_clear(SaveFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SaveFile, save_file_clear)

// The save that was there becomes the backup. Anything else that is there, unless it is empty, is left
// untouched, and the result is false. Whenever this stops, the path holds one whole save or the other.
bool save_file_write(const char *path, const Snapshot *snapshot, GError **error);

// With its backup, whether or not it can be loaded.
bool save_file_delete(const char *path, GError **error);

// For the caller to g_free.
char *save_backup_path(const char *path);
