// Materials and pieces that models share. Most pieces add their own parts, in the current placement.
#pragma once

#include "sculpture.h"

extern const Material MATERIAL_BONE, MATERIAL_IRON, MATERIAL_RED_CLOTH, MATERIAL_DARK;

typedef struct {
    const Material *material;
    float top, bottom;
    float top_width, bottom_width;
    float folds;
} Rag;

// Life size, facing +z, with the eyes at y = 0. The jaw hangs open by `gape` degrees.
void kit_skull(Sculpture *model, float gape);

void kit_bone(Sculpture *model, vec3s from, vec3s to, float radius);

// These two add to the current part. A ring lies in x and y; a box is given by its half sizes.
void kit_ring(Sculpture *model, vec2s centre, vec2s radii, float thickness);
void kit_box(Sculpture *model, vec3s centre, vec3s reach);

// A hanging cloth with a torn hem and holes. Its part stays current, so that it can be painted.
void kit_rag(Sculpture *model, Rag rag);
