// Repeatable randomness: the same arguments always give the same value.
#pragma once

#include "maths.h"

typedef struct {
    // Cycles to the unit. The noise repeats every unit along an axis where this is a power of two.
    int across, up;
    int octaves;
    int seed;
} Fractal;

// A piece of a plane that has been shattered around scattered points.
typedef struct {
    int id;
    float edge;   // about twice the distance to the next shard
    vec2s offset; // from the shard's point, in shard widths
} Shard;

// From 0 to 1. Each `trait` of an `id` is independent of the others.
float noise_hash(int id, int trait);

// These two stay mostly within -0.6 to 0.6.
float noise_solid(vec3s at, float frequency);
float noise_fractal(vec2s at, Fractal fractal);

Shard noise_shard(vec2s at, float shards_per_unit);
