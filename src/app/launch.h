// Loads the world that the options name, and starts or loads a game as they say.
#pragma once

#include "app/options.h"
#include "app/own_files.h"
#include "app/storey.h"
#include "base/diagnostic.h"
#include "content/world.h"
#include "game/game.h"

typedef struct {
    Diagnostics *diagnostics;
    World *world;
    // Each is made when it is first played, and then lasts as long as the world: so a change of difficulty
    // pulls nothing from under the picture, or from under a proof on another thread.
    Dungeon *dungeons[LEVEL_COUNT * LEVEL_COUNT];
    Storey *storey;       // in an endless run the game is of this world instead; otherwise NULL
    GSList *left_storeys; // that the picture may still point into
    Game *game;
    GPtrArray *changes; // sentences: what edits to the world cost the game as it was loaded or carried over
    bool is_peaceful;   // every game of it is, whatever its save says
    double seconds_played;
} Launch;

// Every command loads a world through this.
World *world_open(const char *path, Diagnostics *diagnostics);
World *world_open_checked(const char *path, FileCheck depth, Diagnostics *diagnostics);

// Or through this, if it is a mod.
World *mod_open(const char *path, FileCheck depth, Diagnostics *diagnostics);

// Takes the world. The one before is left as a storey is, and the game must be replaced next.
void launch_change_world(Launch *launch, World *world);

const Dungeon *launch_dungeon(Launch *launch, Difficulty difficulty);

// Takes the storey, which is NULL for the launch's own world. The game must be replaced next.
void launch_move_to(Launch *launch, Storey *storey);

// Call it once nothing points into the storeys that have been left.
void launch_free_left_storeys(Launch *launch);

// Prints any faults on standard error. Returns an exit status: there is a game only with EXIT_FINE.
int launch_start(Launch *launch, const Options *options);

// The two halves of that, for playing several games in one world. There must be no game when one is started.
bool launch_open(Launch *launch, const char *path);
int launch_start_game(Launch *launch, const Options *options);

void launch_clear(Launch *launch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Launch, launch_clear)
