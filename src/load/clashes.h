// Faults between a map's features. Two things clash only at a difficulty
// at which both exist.
#pragma once

#include "content/map.h"

// Two starts; two links or two fights on a cell; a fight on a start; a house with a link before it, or on the
// wall of a lever or another house. No feature lies outside the width and height.
void clashes_check_cells(const GPtrArray *features, int width, int height, Diagnostics *diagnostics);

// A fight in the corner where play begins if the map has no <start>.
void clashes_check_default_start(const Map *map, Diagnostics *diagnostics);
