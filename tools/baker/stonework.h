// The mason's materials and pieces.
#pragma once

#include "sculpture.h"

extern const Material MATERIAL_STONE, MATERIAL_MOSSY_STONE, MATERIAL_CARVING;

// Each of these is a weathered part of its own.
void stonework_ashlar(Sculpture *model, const Material *material, Placement placement, vec3s reach);
void stonework_boulder(Sculpture *model, vec3s centre, float radius);

// Adds a line of letters, centred on `middle`, with the current tool.
void stonework_inscribe(Sculpture *model, vec3s middle, int letters, int seed);
