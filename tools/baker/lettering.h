// The capitals of the game's name, after those that are cut in stone. A letter is 100 high, and stands on
// the origin with y up.
#pragma once

#include "polygon.h"

enum { LETTER_MAX_STROKES = 6 };

// A ring between two ellipses, of which only the part between `left` and `right` is kept.
typedef struct {
    vec2s centre, radii;
    vec2s inner_centre, inner_radii;
    float left, right;
} Bowl;

typedef struct {
    float width;
    Polygon strokes[LETTER_MAX_STROKES];
    Bowl bowl; // none, if left out
} Letter;

// A, C, D, M or N.
Letter letter_of(char name);

// Negative inside, where each stroke keeps a ridge of its own.
float letter_distance(const Letter *letter, vec2s at);
