// Fur, as an inker draws it: clumps that grow out of the body with no line at the root, and one at the tip.
// So the clumps join the current part, where ink falls only at a step in depth.
#pragma once

#include "path.h"

typedef struct {
    const Material *material;
    const Material *tips; // optional: a second colour, for the ends of the clumps
    int clumps;
    float length, width;
    float lift; // how far a clump's tip stands off the body, as a share of its length
    vec3s wind; // bends every tip this way, as a share of its length
} Fur;

// Begins a part whose surface is streaked like short hair lying along `grain`.
void fur_part(Sculpture *model, const Material *material, float blend, vec3s grain);

// Adds a limb, and clumps on it that lie the way it runs.
void fur_limb(Sculpture *model, Path body, Fur fur);
