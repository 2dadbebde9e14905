// Things that are let into masonry. The result still joins the other faces of its Masonry.
#pragma once

#include "masonry.h"

typedef struct {
    const MasonryFace *face;
    const Rock *surround;
} Opening;

// These suit SurfaceDesc, with an Opening as the design.
Texel opening_door_texel(const void *opening, vec2s at);
Texel opening_grate_texel(const void *opening, vec2s at);
