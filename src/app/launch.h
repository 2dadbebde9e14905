// Loads the world that the options name, and starts a game where they say.
#pragma once

#include "app/options.h"
#include "base/diagnostic.h"
#include "content/world.h"
#include "game/game.h"

typedef struct {
    Diagnostics *diagnostics;
    World *world;
    Dungeon *dungeon;
    Game *game;
} Launch;

// Every command loads a world through this.
World *world_open(const char *path, Diagnostics *diagnostics);

// Prints any faults on standard error. Returns an exit status: there is a game only with EXIT_FINE.
int launch_start(Launch *launch, const Options *options);
void launch_clear(Launch *launch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Launch, launch_clear)
