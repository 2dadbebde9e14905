// Teeth and claws. Each piece adds its own parts.
#pragma once

#include "path.h"

// Teeth along one side of a jaw, from the front; the path's radius is theirs. They point `bite` up y for each
// unit of radius, so upper teeth take a negative bite.
void beast_teeth(Sculpture *model, Path jaw, int count, float bite);

// Stands on the origin and points along +z. The ankle is at y = 10.
void beast_paw(Sculpture *model, const Material *material, float toe_radius, Placement placement);
