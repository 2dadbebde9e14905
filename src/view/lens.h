// How the eye's view is laid on the picture. Its space has the origin under the centre of the eye's cell, so
// that floats stay small however far the party walks.
#pragma once

#include "view/scene.h"
#include "view/sight.h"

// Nothing may come this near to the eye, or the picture would cut through it.
#define LENS_CLEARANCE 0.045F

typedef struct {
    Cell cell;
    vec3s eye, right;
    vec2s size;  // of the picture, in pixels
    float focal; // the focal length, in pixels
    float foot;  // how far below the eye the view ends, for each unit of distance
    Wedge field;
    mat4s transform;
} Lens;

Lens lens_at(const Scene *scene, int width, int height);

static inline vec3s lens_ahead(const Lens *lens) {
    return (vec3s){{lens->right.z, 0, -lens->right.x}};
}

// The centre of a cell's floor, in the lens's space.
static inline vec3s lens_cell_origin(const Lens *lens, Cell cell) {
    return (vec3s){{(float)(cell.x - lens->cell.x), 0, (float)(cell.y - lens->cell.y)}};
}

// How much of what is that far from the eye the fog hides, from 0 to 1.
float fog_share(float distance_squared);
