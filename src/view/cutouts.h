// The flat pictures that one map names: its roofs, its props, its actors and the monsters seen at its fights.
#pragma once

#include "content/map.h"
#include "gfx/texture.h"

// The most monsters that are seen at a fight: the first of its front row.
enum { MONSTERS_SEEN = 3 };

typedef struct {
    Texture *texture;
    float aspect; // width over height
} Cutout;

typedef struct Cutouts Cutouts;

// Roofs, sconces and litter are only for a dressed map. The first needs no GL context.
void cutouts_request(ImageQueue *images, const Map *map, bool dressed);

// Never NULL: a picture that cannot be read is left out, and the first such is told of.
Cutouts *cutouts_load(ImageQueue *images, const Map *map, bool dressed, GError **error);
void cutouts_destroy(Cutouts *cutouts);

// NULL for one that was left out, and for no picture.
const Cutout *cutouts_find(const Cutouts *cutouts, const Surface *picture);
