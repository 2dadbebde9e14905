// A folder of saves: the player's slots, a quick save and a ring of autosaves. It writes them on a thread of
// its own, in the order given, so that the window never waits for the disk.
#pragma once

#include "save/save_folder.h"

typedef struct Shelf Shelf;

// The folder is made when it is first written to.
Shelf *shelf_create(const char *folder);

// Both wait for all that is being written.
void shelf_destroy(Shelf *shelf);
void shelf_wait(Shelf *shelf);

// As `save_folder_list`, once all has been written.
GPtrArray *shelf_list(Shelf *shelf);

// Takes the snapshot. With a NULL path it is written wherever `save_folder_next` says.
void shelf_put(Shelf *shelf, Snapshot *snapshot, SaveKind kind, const char *path);

// Deletes every save that can be loaded, and its backup.
void shelf_empty(Shelf *shelf);

// Whether any receipt is yet to be taken.
bool shelf_is_busy(const Shelf *shelf);

typedef struct {
    SaveKind kind;
    GError *error; // NULL if it was written; the taker frees it
} Receipt;

// One for each save that was put, once it is done. False if none is ready.
bool shelf_take_receipt(Shelf *shelf, Receipt *receipt);
