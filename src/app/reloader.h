// Keeps a session playing the world as it was last saved, and tells the modder what is wrong with it.
// Times are seconds on any clock, so a test can make them up.
#pragma once

#include "app/launch.h"
#include "app/session.h"

typedef struct Reloader Reloader;

// Make it before the world is first read, or a save in between would be missed. It may wait for a proof
// when it is destroyed.
Reloader *reloader_create(const char *path);
void reloader_destroy(Reloader *reloader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reloader, reloader_destroy)

typedef struct {
    Launch *launch; // its world, dungeon and game are replaced; it outlives the reloader
    Session *session;
    // Makes ready to draw that map, and lets go of the old one. If it fails, the old world stays.
    bool (*restage)(void *stage, const Map *map, GError **error);
    void *stage;
} ReloadTarget;

// True if the picture must be drawn again.
bool reloader_advance(Reloader *reloader, const ReloadTarget *target, double now);

// When it next has something to do.
double reloader_next_time(const Reloader *reloader);
