// The wheels of the waterworks.
#pragma once

#include "sculpture.h"

// A rim, spokes and a brass hub, in x and y about the origin. It adds its own parts.
void wheel_spoked(Sculpture *model, const Material *material, float radius, int spokes);
