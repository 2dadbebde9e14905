// Builds a face by laying scraps on it, each over the last: leaves, stems, berries and stones. Each has an
// inked edge and casts a small shadow. World units. A scrap that runs over a border comes in at the other
// side.
#pragma once

#include "surface.h"

enum { COLLAGE_SIZE = 2 * SURFACE_SIZE };

// Row by row from the top.
typedef struct {
    SurfaceKind kind;
    Texel texels[COLLAGE_SIZE * COLLAGE_SIZE];
} Collage;

typedef struct Scrap Scrap;

// How far inside the scrap a point is. `at` is from its centre, with x along it. `look` is wanted only
// inside.
typedef float ScrapForm(const Scrap *scrap, vec2s at, Texel *look);

struct Scrap {
    ScrapForm *form;
    int id; // picks its flaws
    vec2s centre;
    vec2s reach; // along and across
    float turns;
    vec3s colour;
    float height;
};

ScrapForm scrap_leaf, scrap_oak_leaf, scrap_berry, scrap_root, scrap_briar, scrap_stone;

// Release with g_free.
Collage *collage_create(SurfaceKind kind, Texel ground);

void collage_lay(Collage *collage, Scrap scrap);

// Changes every texel.
void collage_wash(Collage *collage, Texel (*wash)(Texel texel, vec2s at));

// Replaces all of the surface.
void collage_press(const Collage *collage, Surface *surface);

// The ground of a picture that a collage is to replace.
Texel collage_blank_texel(const void *design, vec2s at);
