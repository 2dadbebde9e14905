// Pictures on the graphics device. They are clamped at their borders, and v runs from the top down.
#pragma once

#include "gfx/image_queue.h"

typedef struct Texture Texture;

typedef struct {
    int width, height;
    int layers; // above 0 for an array of pictures of one size
    bool mipmaps;
    bool fine; // trilinear and anisotropic filtering, which only a real GPU can afford
    // Its mipmaps lie side by side beneath the picture, the largest leftmost, in a texture that is half as
    // high again. The shader chooses among them.
    bool packed;
    bool unfiltered; // the nearest texel, which is half the work and does for a normal map
} TextureDesc;

// Of a packed texture, the picture itself included.
#define PACKED_LEVELS 7

typedef struct {
    int x, y;
} TexturePlace;

// Where a level begins, if a picture of that size is packed.
TexturePlace texture_packed_corner(int width, int height, int level);

// What it holds is undefined until it is written.
Texture *texture_create(const TextureDesc *desc);
void texture_destroy(Texture *texture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Texture, texture_destroy)

// Fills a whole layer and its mipmaps. The picture has the texture's size.
void texture_fill(Texture *texture, int layer, const Mipmaps *picture);

// Writes part of a texture that has no layers or mipmaps.
void texture_patch(Texture *texture, int x, int y, const Image *image);

Texture *texture_of(const Mipmaps *picture);

void texture_bind(const Texture *texture, int unit);
