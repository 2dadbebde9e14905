// A picture with each of its halvings, ready to become a texture. They are made here because glGenerateMipmap
// redoes every layer, is slow on a software renderer, and can run only on the thread that draws.
#pragma once

#include "gfx/image.h"

// Enough for the largest picture that can be read.
enum { MIPMAPS_MAX_LEVELS = 14 };

typedef struct {
    Image levels[MIPMAPS_MAX_LEVELS]; // the largest first
    int count;
    float aspect; // width over height, before it was fitted
} Mipmaps;

// Takes a picture's pixels, and brings them to the size and form in which they are drawn. It may be called on
// any thread.
typedef Mipmaps (*ImageFit)(Image *image);

// The plainest two.
Mipmaps mipmaps_of(Image *image);
Mipmaps mipmaps_premultiplied(Image *image);

void mipmaps_clear(Mipmaps *mipmaps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mipmaps, mipmaps_clear)

static inline int mipmaps_count(int width, int height) {
    return (int)g_bit_storage((gulong)MAX(width, height));
}
