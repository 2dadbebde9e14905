// Lays stones in courses, and weathers them. World units.
// All faces of one Masonry join without a seam: they share the courses, the stones that straddle the left
// and right borders, and the weather near every border. A joint runs along the top and the bottom.
#pragma once

#include "block.h"
#include "noise.h"

// Each from 0 to about 1.
typedef struct {
    float cracks; // the share of stones
    float moss;   // on upright faces, near the ground only
    float streaks;
    float puddles;
} Wear;

typedef struct {
    SurfaceKind kind;
    const Rock *rock;
    int courses;
    int stones_per_course; // or one more
    int seed;
    Wear wear; // at the borders
} Masonry;

typedef struct {
    const Masonry *masonry;
    int seed;
    Wear wear; // away from the borders
} MasonryFace;

// A band of stones, bent as the caller likes, as around an arch.
typedef struct {
    float along;  // in stones
    float across; // from the middle of the band
    vec2s stone_size;
    int seed;
} Band;

// This and the next suit SurfaceDesc, with a MasonryFace as the design.
Texel masonry_texel(const void *masonry_face, vec2s at);

// Six strips of single blocks. The first four are pillar shafts; the last two hold ten equal blocks each.
// The Masonry's courses are the blocks in a shaft.
Texel masonry_trim_texel(const void *masonry_face, vec2s at);

Block masonry_band_block(Band band);

// A face's own noise, which turns into that of its Masonry at the borders.
float masonry_noise(const MasonryFace *face, vec2s at, Fractal fractal);

// For stones that are set into a face and should share its streaks, moss and puddles.
Texel masonry_weather(const MasonryFace *face, Texel texel, vec2s at);
