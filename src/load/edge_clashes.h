// Faults between a map's features and its walls, at any difficulty.
#pragma once

#include "content/map.h"

// A lock with no door, a gate in a wall, a house with no wall, or a face that makes a door of the border.
void edge_clashes_check(const Map *map, Diagnostics *diagnostics);
