// Games for the targets to play: in worlds that are loaded once, at random, and through a save.
#pragma once

#include "app/launch.h"
#include "targets.h"

enum { BENCH_WORLD_COUNT = 6 };

struct Bench {
    World *worlds[BENCH_WORLD_COUNT]; // each is loaded when it is first wanted
};

// A new game that borrows the world.
Launch play_start(World *world, Difficulty difficulty, int map);

// The same, in the world that a character stands for: '0' is the first.
Launch play_start_in(Bench *bench, char world);

// For g_auto, in place of launch_clear.
typedef Launch Play;
void play_clear(Play *play);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, play_clear)

// Gives random commands, and adds a line for each to `log`, which may be NULL.
void play_wander(Launch *launch, Rng *rng, int commands, GString *log);

// NULL where the game cannot be saved. For the caller to g_free.
char *play_save_text(const Launch *launch);

// Asserts that the game, if it can be saved, loads again.
void play_save_and_load(Launch *launch);

// Writes a file in the current folder, and returns its name.
const char *put_file(const char *name, const char *bytes, size_t size);
