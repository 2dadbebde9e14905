// The flat pictures that one map names: its roofs, its props, its actors and the monsters seen at its fights.
#pragma once

#include "content/map.h"
#include "gfx/gallery.h"

// The most monsters that are seen at a fight: the first of its front row.
enum { MONSTERS_SEEN = 3 };

typedef Exhibit Cutout;

// Each path, once; they are borrowed from the map's world. Roofs, sconces and litter are only for a dressed
// map.
GPtrArray *cutouts_of(const Map *map, bool dressed);

// NULL for one that cannot be read, and for no picture. One that the map does not name is read now.
const Cutout *cutouts_find(Gallery *cutouts, const Surface *picture);
