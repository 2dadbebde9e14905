// Faults between a map's features, or between them and its walls. Two things clash only at a difficulty
// at which both exist.
#pragma once

#include "content/map.h"

// Two starts, or two links on a cell. No feature lies outside the width and height.
void clashes_check_cells(const GPtrArray *features, int width, int height, Diagnostics *diagnostics);

// A lock with no door, a gate in a wall, or a face that makes a door of the border.
void clashes_check_edges(const Map *map, Diagnostics *diagnostics);
