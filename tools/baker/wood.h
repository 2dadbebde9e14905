// Old oak for surfaces. World units; the grain runs along y, and each `plank` has its own.
#pragma once

#include "surface.h"

float wood_grain(int plank, vec2s at);
vec3s wood_colour(int plank);

// A weathered beam or board, `inside` from its nearest edge.
Texel wood_beam(int plank, vec2s at, float inside, float height);

// Pegged beams, each from one point to another, and each over those before it.
Texel wood_add_beams(Texel texel, vec2s at, const vec2s beams[][2], int count);
