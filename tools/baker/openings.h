// Things that are let into masonry. The result still joins the other faces of its Masonry.
#pragma once

#include "masonry.h"

// The game cuts the doorway out of the picture, so its meshes must agree with these.
#define DOOR_RADIUS 0.27f
#define DOOR_SPRING 0.58f

typedef struct {
    const MasonryFace *face;
    const Rock *surround;
} Opening;

// These suit SurfaceDesc, with an Opening as the design.
Texel opening_door_texel(const void *opening, vec2s at);
Texel opening_grate_texel(const void *opening, vec2s at);
