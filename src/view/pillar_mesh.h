// Pillars. A cell holds a quarter of each at its corners.
#pragma once

#include "view/mason.h"

// The two faces of a square post that show in the cell, at the right end of `side`.
typedef struct {
    float half_width, bottom, top;
    Layer layer;
    Rect source; // for a whole face, which this cell shares with its neighbour
} Post;

void pillar_add_post(Mason *mason, Direction side, const Post *post);

// The pillar at the right end of `side`, where the decor has one.
void pillar_add(Mason *mason, Direction side);
