// Straight corridors between rooms that have already grown, which turn the tree of rooms into loops.
#pragma once

#include "generate/plan.h"

// Joins rooms that are near on the map and a long walk apart. `distances` are from the start: no loop skips
// much of the way down. Nothing is dug to the room `sealed`.
void tunnels_dig_loops(Plan *plan, Rng *rng, const int *distances, int sealed);

// Digs the one from beyond the lock that saves most of the walk back to the start. False if none saves
// enough.
bool tunnels_dig_short_cut(Plan *plan, Cell start, int sealed);
