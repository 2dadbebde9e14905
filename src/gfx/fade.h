// A part of a picture that only fades evenly from its top to its foot, and so can be drawn with no texture.
#pragma once

#include "gfx/image.h"
#include "gfx/rect.h"

// All zeroes is none.
typedef struct {
    Rect part;
    vec4s top, bottom;
} Fade;

// That part of the picture, if every pixel of it is within rounding of such a fade.
Fade fade_find(const Image *image, Rect part);
