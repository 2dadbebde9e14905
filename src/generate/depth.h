// What changes as floors get deeper. A floor suits a party whose level is its depth.
#pragma once

#include "base/rng.h"
#include "generate/generate.h"

typedef struct {
    int width, height;
} Size;

// Each is larger than the last, until the largest that there may be.
Size depth_size(int depth);

// That size, unless the recipe names its own.
Size depth_size_in(const Recipe *recipe, int depth);

// The chance of one floor, which owes nothing to the floors above it.
Rng depth_rng(uint64_t seed, int depth);

// What a good piece of gear costs there.
int depth_price(int depth);

// For each member of a party that wins every battle on a floor of the usual size: a little over one level.
int depth_experience(int depth);
