// The look of one stone in its mortar, wherever it has been laid. World units.
#pragma once

#include "surface.h"

// Colours are 0xRRGGBB. Each stone takes a tint between `cool` and `warm`.
typedef struct {
    int cool, warm, mortar, moss;
    float brightness;
    float roughness; // of the face; 1 is a common wall
    float chipping;  // of the edges; 1 is a common wall
} Rock;

// A point on a stone.
typedef struct {
    int id;       // picks the tint, tilt and flaws
    vec2s offset; // from the middle of the stone
    float joint;  // the distance to the middle of the nearest joint
    float cracks; // the chance that the stone is cracked
} Block;

// The point at `offset` on an oblong stone with rounded corners.
Block block_oblong(int id, vec2s offset, vec2s size);

Texel block_texel(const Rock *rock, Block block);

// For bricks and tiles: a stone `factor` times larger, with its joints and flaws, shrunk to fit.
Texel block_small_texel(const Rock *rock, Block block, float factor);

// Moss takes hold as `damp` rises from about 0.2 to 0.6, and in the joints first.
Texel block_add_moss(const Rock *rock, Texel texel, vec2s at, float damp);
