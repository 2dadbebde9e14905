// Pillars and arches. A cell holds a quarter of each pillar at its corners, and half the thickness of each
// arch.
#pragma once

#include "view/decor.h"
#include "view/mason.h"

// The two faces of a square post that show in the cell, at the right end of `side`.
typedef struct {
    float half_width, bottom, top;
    Layer layer;
    Rect source; // for a whole face, which this cell shares with its neighbour
} Post;

void vault_add_post(Mason *mason, Direction side, const Post *post);

// The pillar at the right end of `side`, and the arch over it, where the decor has them.
void vault_add_pillar(Mason *mason, Direction side);
void vault_add_arch(Mason *mason, Direction side);
