// Pictures with transparency, of any size, by path. Each is decoded once, and kept until the gallery goes.
#pragma once

#include "gfx/texture.h"

typedef struct Gallery Gallery;

typedef struct {
    Texture *texture; // NULL if the file cannot be read
    float shape;      // its width over its height; or 0 likewise
} Exhibit;

// Borrows the queue.
Gallery *gallery_create(ImageQueue *images);
void gallery_destroy(Gallery *gallery);

// Starts to decode it on another thread.
void gallery_expect(Gallery *gallery, const char *path);

// Waits for it, the first time.
const Exhibit *gallery_get(Gallery *gallery, const char *path);
