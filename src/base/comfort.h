// What a player has asked of the picture, for their own ease. All zeroes is the picture as it was designed.
#pragma once

#include <stdbool.h>

// Of the usual breadth of the view, in percent.
enum { NARROWEST_FIELD = 80, USUAL_FIELD = 100, WIDEST_FIELD = 140 };

typedef struct {
    int widening;   // added to USUAL_FIELD
    bool is_calm;   // nothing bobs, shakes, slides or lunges
    bool is_steady; // nothing flickers or flashes
} Comfort;

// Multiply a movement by the one, and a flash by the other.

static inline float comfort_sway(Comfort comfort) {
    return comfort.is_calm ? 0 : 1;
}

static inline float comfort_flicker(Comfort comfort) {
    return comfort.is_steady ? 0 : 1;
}
