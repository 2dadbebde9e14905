// The pictures that walls, floors and ceilings are made of. They are the layers of one texture, so that a
// whole cell is a single draw.
#pragma once

#include "gfx/texture.h"

typedef enum {
    SURFACE_WALL_1,
    SURFACE_WALL_2,
    SURFACE_WALL_3,
    SURFACE_BANNER,
    SURFACE_FLOOR_1,
    SURFACE_FLOOR_2,
    SURFACE_FLOOR_3,
    SURFACE_CEILING,
    SURFACE_GRATE,
    SURFACE_DOOR,
    SURFACE_TRIM,
    SURFACE_COUNT
} Layer;

enum { SURFACE_VARIANTS = 3 };

typedef enum { SURFACES_COLOUR, SURFACES_NORMAL } SurfaceMaps;

void surfaces_request(ImageQueue *images, SurfaceMaps maps);
Texture *surfaces_load(ImageQueue *images, SurfaceMaps maps, bool fine, GError **error);
