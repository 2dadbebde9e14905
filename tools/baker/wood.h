// Old oak for surfaces. World units; the grain runs along y, and each `plank` has its own.
#pragma once

#include "surface.h"

float wood_grain(int plank, vec2s at);
vec3s wood_colour(int plank);

// A weathered beam or board, `inside` from its nearest edge.
Texel wood_beam(int plank, vec2s at, float inside, float height);
