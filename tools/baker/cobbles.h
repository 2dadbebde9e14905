// Rounded setts with grass between them. All of one Masonry join on four sides.
#pragma once

#include "masonry.h"

// The Masonry's courses must be even in number.
typedef struct {
    MasonryFace face;
    float puddle_radius; // 0 for none
} Cobbles;

// Suits SurfaceDesc, with Cobbles as the design.
Texel cobbles_texel(const void *cobbles, vec2s at);
