// The view through a doorway of a vaulted stair, painted flat with its light. World units.
#pragma once

#include "masonry.h"

typedef struct {
    const MasonryFace *walls;
    const Rock *steps;
    float eye_height; // above the threshold
    float rise;       // of a step; negative going down
    float tread;
    float far_light; // the strength of a warm light up the stair
} Stairway;

// Suits an upright SurfaceDesc, with a Stairway as the design.
Texel stairway_texel(const void *stairway, vec2s at);
