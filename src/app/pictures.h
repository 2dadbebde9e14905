// The loader finds a modder's pictures; this finds out whether they can be read.
#pragma once

#include "content/world.h"

typedef enum {
    PICTURES_PROBED,  // quick, but passes a file that is cut short
    PICTURES_DECODED, // as the renderer will
} PictureCheck;

// Reports each that cannot, where the world first names it. False if there was one.
bool pictures_check(const World *world, PictureCheck depth, Diagnostics *diagnostics);
