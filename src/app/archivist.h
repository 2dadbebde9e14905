// Writes a session's saves, and tells the player how that went. It owns the interface's two shelves.
#pragma once

#include "app/launch.h"
#include "ui/interface.h"

typedef struct {
    const Launch *launch;
    Interface *interface;
    bool is_failing;        // the latest save was not written, and the player has been told
    bool may_leave_unsaved; // and has since tried to quit, and done nothing more
} Archivist;

// For the world at that path, or with NULL for the campaign.
Archivist archivist_create(const Launch *launch, Interface *interface, const char *world);

// Waits for whatever is being written.
void archivist_clear(Archivist *archivist);

// To the mod of that name, or with NULL to the campaign.
void archivist_change_world(const Archivist *archivist, const char *mod);

// False if the game cannot be saved just now.
bool archivist_save(const Archivist *archivist, SaveKind kind, const char *path);
void archivist_autosave(const Archivist *archivist);

// Tells of the saves that have been written since the last call. True if that changed the picture.
bool archivist_take_receipts(Archivist *archivist);

// How long until there may be a receipt: INFINITY unless a save is being written.
double archivist_rest(const Archivist *archivist);

// Makes the autosave of quitting, and waits for it. False if that has failed, and the player is now told.
bool archivist_take_leave(Archivist *archivist);

// The player has done more since being told that, and so must be told again.
void archivist_play_on(Archivist *archivist);
