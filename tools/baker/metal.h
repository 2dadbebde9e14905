// Metal fittings for surfaces. World units.
#pragma once

#include "surface.h"

#define SEAL_RADIUS 0.16f

// Pitted, rusting iron.
Texel metal_iron(vec2s at, float height);

// `tarnish` runs from 0, polished, to 1, green.
Texel metal_brass(vec2s at, float height, float tarnish);

// Bal's eye in a rayed brass disc. `offset` is from its centre, and its back is at height 0.
Texel metal_seal(vec2s offset);

// Roughly the distance to the seal's outline; negative inside.
float metal_seal_distance(vec2s offset);
