// Watches every file that a world is made from.
#pragma once

#include "app/watch.h"
#include "content/world.h"

typedef struct WorldWatch WorldWatch;

// The world's file or folder, and the game's data, textures and shaders.
WorldWatch *world_watch_create(const char *path);
void world_watch_destroy(WorldWatch *watch);

// The scripts, pictures and sounds of its own that the world names.
void world_watch_add_named(WorldWatch *watch, const World *world);

// A world that does not load cannot say which it lacks, so meanwhile all those in its folder are
// watched. True if this has only now begun.
bool world_watch_set_broken(WorldWatch *watch, bool is_broken);

WatchNews world_watch_poll(WorldWatch *watch);

// How long to leave between polls, so that they cost next to nothing however many files there are.
double world_watch_interval(const WorldWatch *watch);
