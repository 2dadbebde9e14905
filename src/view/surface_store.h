// The texture arrays that hold a Palette's pictures and their normal maps. A picture that is already there,
// and unchanged on disk, is not read again: so a new floor, or a saved map, costs only what is new in it.
#pragma once

#include "gfx/texture.h"
#include "view/palette.h"

// The texture units that they are bound to.
enum { UNIT_COLOURS, UNIT_NORMALS, UNIT_COUNT };

// Every picture is brought to this size, which is that of the game's own.
#define SURFACE_SIDE 640

typedef struct SurfaceStore SurfaceStore;

// Needs no GL context. A palette of more than `least_layers` may have the arrays made anew, which is slow.
SurfaceStore *surface_store_create(bool with_normals, bool fine, int least_layers);
void surface_store_destroy(SurfaceStore *store);

// Starts to decode what it lacks of the palette, or the first few if it is empty. Needs no GL context.
void surface_store_request(const SurfaceStore *store, ImageQueue *images, const Palette *palette);

// Gives each swatch its layer. If a picture cannot be read, nothing changes; unless `or_grey` or the store
// is empty, when it is made plain grey and the rest carry on.
bool surface_store_take(SurfaceStore *store, ImageQueue *images, Palette *palette, bool or_grey,
                        GError **error);

void surface_store_bind(const SurfaceStore *store);
