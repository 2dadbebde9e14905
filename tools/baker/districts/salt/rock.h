// Rock salt, as the pick left it. Every face joins any other of its kind.
#pragma once

#include "surface.h"

// Wavy beds of white, rose and grey. `seed` bends them differently in the middle of the face.
Texel salt_rock_wall(vec2s at, int seed);

// A bed seen from above or below: dried into plates, with white crust between them.
Texel salt_rock_bed(vec2s at);

// A pocket of crystals in a wall. `size` is its half width and half height.
Texel salt_rock_add_pocket(Texel rock, vec2s at, vec2s centre, vec2s size);
