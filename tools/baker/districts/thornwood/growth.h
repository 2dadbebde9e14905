// What the wood lays on a collage. Faces that differ only in their `variant` join without a seam.
#pragma once

#include "collage.h"

enum { TINTS = 4 };

typedef struct {
    int colours[TINTS];
} Tints;

extern const Tints TINTS_GOLD, TINTS_RUSSET, TINTS_OLIVE, TINTS_SHADE;

// Scraps strewn between two heights.
typedef struct {
    ScrapForm *form;
    const Tints *tints;
    int count;
    int bunch; // how many fan out from each place; 0 for one
    vec2s reach;
    float bottom, top;
    float turns, spread; // the way that they point, and how far they stray from it
    float height;
    int seed, variant;
} Strewing;

void growth_strew(Collage *collage, Strewing strewing);

// A round mass of leaves, lit from above.
void growth_bough(Collage *collage, vec2s centre, float radius, const Tints *tints, int seed);

// Slabs in rough courses, from the ground up to `top`.
void growth_drystone(Collage *collage, float top, int seed);

// Washes: moss on stone; and low sun through leaves, which leaves the foot of a wall in violet shade.
Texel growth_moss(Texel texel, vec2s at);
Texel growth_sun_on_wall(Texel texel, vec2s at);
Texel growth_sun_on_ground(Texel texel, vec2s at);
