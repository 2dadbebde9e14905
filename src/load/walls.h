// What the glyphs of <walls> mean.
#pragma once

#include "content/map.h"
#include "load/grid.h"

#define WALL_ALPHABET ".|_+?><"

// These warn about each row that has the right length, even in a grid that is not sound.
void walls_check_spelling(Grid *grid);
void walls_check_border(Grid *grid); // for a map that does not wrap

// The grid must be sound, and the map new and of its size.
void walls_build(const Grid *grid, Map *map);
