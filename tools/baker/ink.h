// Draws a sculpture in the game's one style: banded light, hatched shadows, a rim light and ink outlines.
// The style has no settings, so that all the pictures look like the work of one hand.
#pragma once

#include "image.h"
#include "sculpture.h"

// The square that is drawn, seen from the front.
typedef struct {
    int size;      // in pixels
    vec2s centre;  // in centimetres
    float span;    // in centimetres
    float breadth; // optional: the width that is seen, if not `span`, squeezed or stretched to fit
    int rim;       // 0xRRGGBB; 0 for the usual cold light
} Framing;

// Release either with g_free.
Image *ink_draw(const Sculpture *model, Framing framing);

// Holds the direction of the surface in place of a colour.
Image *ink_normals(const Sculpture *model, Framing framing);
