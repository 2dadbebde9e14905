// The world of one depth of an endless run: a generated floor, with a wayhouse at either end.
#pragma once

#include "base/diagnostic.h"
#include "content/dungeon.h"

#include <stdint.h>

typedef struct {
    char *text; // its XML, which a save keeps: a later generator might make another floor of that seed
    World *world;
    Dungeon *dungeons[LEVEL_COUNT * LEVEL_COUNT]; // as a launch's are
} Storey;

// Both give NULL if it has a fault, which is reported.
Storey *storey_generate(uint64_t seed, int depth, bool has_boomerang, Diagnostics *diagnostics);
Storey *storey_read(const char *text, Diagnostics *diagnostics);

void storey_destroy(Storey *storey);
