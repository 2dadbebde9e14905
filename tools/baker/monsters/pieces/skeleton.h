// The bones of a man, to be posed joint by joint. Each piece adds its own parts.
#pragma once

#include "sculpture.h"

// From the hips at the origin to the neck at y = 62. The shoulders are at x = -19 and 19, y = 50.
void skeleton_trunk(Sculpture *model, const Material *material);

// Two bones in the lower half, as in a forearm or a shin.
void skeleton_limb(Sculpture *model, vec3s root, vec3s joint, vec3s end, float radius);

// Lights in the sockets of kit_skull.
void skeleton_eyes(Sculpture *model, const Material *glow);
