// Pictures with transparency, by path. Each is decoded once, and kept for as long as it is in use.
#pragma once

#include "gfx/texture.h"

typedef struct Gallery Gallery;

typedef struct {
    Texture *texture; // NULL if the file cannot be read
    float aspect;     // its width over its height; or 0 likewise
} Exhibit;

// How much may be uploaded ahead of need, between two frames, and whether more is to come.
typedef struct {
    int uploads;
    bool is_unfinished;
} Leeway;

// Borrows the queue. `fit` must premultiply.
Gallery *gallery_create(ImageQueue *images, ImageFit fit);
void gallery_destroy(Gallery *gallery);

// Has it decoded on another thread, and uploads it if that is done and there is leeway. With none, this
// needs no GL context.
void gallery_expect(Gallery *gallery, const char *path, Leeway *leeway);

// Waits for it, the first time.
const Exhibit *gallery_get(Gallery *gallery, const char *path);

// The same, but it reads the file again if that has changed or could not be read.
const Exhibit *gallery_load(Gallery *gallery, const char *path, GError **error);

// Frees those that nobody has asked for or expected since the last sweep. It does nothing until that many
// bytes have come in since then.
void gallery_sweep(Gallery *gallery, size_t bytes);
