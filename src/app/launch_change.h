// Every way in which a launch's game is saved or replaced, for the window and `run` alike.
// One that gives text has refused, and changed nothing: the text says why, and is the caller's to g_free.
#pragma once

#include "app/launch.h"
#include "game/snapshot.h"

// At the world's start. `desc` gives the seed, the combat, and whether to found.
void launch_begin_game(Launch *launch, Difficulty difficulty, GameDesc desc);

// At the world's start, in the guild, with nobody.
void launch_found_party(Launch *launch, Difficulty difficulty, Combat combat, uint64_t seed);

// The ready-made party at home, as a view for the title to stand before.
void launch_visit_home(Launch *launch);

// The same in the mod of that name or, if it is NULL, in the world at `campaign`.
char *launch_visit_world(Launch *launch, const char *mod, const char *campaign);

// A run of the endless mode, in its first wayhouse. `desc` gives the seed, the combat, and whether to found.
char *launch_begin_run(Launch *launch, Difficulty difficulty, GameDesc desc);

// For when `descent_is_due`.
char *launch_descend(Launch *launch);

// With the date and the time played.
Snapshot *launch_snapshot(const Launch *launch);

// NULL, or a sentence for the player.
const char *launch_save_refusal(const Launch *launch);

char *launch_save(const Launch *launch, const char *path);

// It sets the launch's `changes`. A save of the endless mode brings its own world.
char *launch_load(Launch *launch, const char *path);

// It is refused in battle, and where it is proved that the party could not win from where it stands.
char *launch_set_difficulty(Launch *launch, Difficulty difficulty, Combat combat);
