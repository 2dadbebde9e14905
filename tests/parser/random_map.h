// Random maps, and the many ways in which a person and an editor might write one down.
#pragma once

#include "content/map.h"

#include <glib.h>

enum { RANDOM_MAP_MAX_SIDE = 90 };
#define RANDOM_MAP_NAME "Crème & <brûlée>"

typedef struct {
    int width, height;
    bool wraps;
    Pose start;
    char glyphs[RANDOM_MAP_MAX_SIDE][2 * RANDOM_MAP_MAX_SIDE];
} RandomMap;

typedef struct {
    int row, index;   // which glyph to replace
    int line, column; // set to where that was written
} Corruption;

// It loads with no warning.
void random_map_fill(RandomMap *map, GRand *random);

// What the format says a face is, worked out apart from the loader.
Face random_map_face(const RandomMap *map, Cell cell, Direction side);

// In a random spelling, encoding and kind of line end. `corruption` may be NULL.
GBytes *random_map_write(const RandomMap *map, GRand *random, Corruption *corruption);
