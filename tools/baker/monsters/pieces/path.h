// A smooth curve with a radius, for things that are strung along a line: fur, chains, cloth.
#pragma once

#include "sculpture.h"

typedef struct {
    int count;
    Knot knots[LIMB_MAX_KNOTS];
} Path;

// PATH({x, y, z, radius}, {x, y, z, radius}, ...)
#define PATH(...) ((Path){.count = sizeof((Knot[]){__VA_ARGS__}) / sizeof(Knot), .knots = {__VA_ARGS__}})

// `share` runs from 0 to 1, and gives each gap between knots an equal part.
Knot path_at(const Path *path, float share);
vec3s path_heading(const Path *path, float share);

// The share that lies `stride` from the point at `share`, as the crow flies. Above 1 if the path ends first.
float path_step(const Path *path, float share, float stride);

// Adds to the current part.
void path_limb(Sculpture *model, Path path);
