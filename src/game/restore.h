// Makes a game from a snapshot, in a world that may have been edited since it was taken. Everything is
// matched by name; what has lost its name is looked for by its title, its likeness or its place.
// See docs/saves.md.
#pragma once

#include "game/snapshot.h"

// The dungeon may be of any difficulty. Nothing is set off, and there are no events. It adds a sentence for
// the player to `changes`, which frees them, for each thing that could not be kept as it was.
Game *snapshot_restore(const Snapshot *snapshot, const Dungeon *dungeon, CanWin can_win, GPtrArray *changes);

// If the walls of the party's map are not those of the snapshot, and leave it no way out, moves it to the
// nearest cell that has one.
void snapshot_free_party(const Snapshot *snapshot, Game *game, GPtrArray *changes);
