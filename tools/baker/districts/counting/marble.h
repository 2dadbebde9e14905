// The polished stones and the gold of the Counting House, and the ways in which they are set side by side.
// A distance is negative inside its shape.
#pragma once

#include "surface.h"

typedef enum { MARBLE_BLACK, MARBLE_OXBLOOD, MARBLE_IVORY, MARBLE_GREEN } Marble;

// Each `slab` is cut from a different part of the quarry.
Texel marble_texel(Marble marble, vec2s at, int slab);
Texel marble_gold(vec2s at);

// Lets `inner` into `ground`, at the height of `lift`, with a hairline joint.
Texel marble_inlay(Texel ground, Texel inner, float distance, float lift);

// Lays a rounded gold wire along the line where `distance` is 0.
Texel marble_wire(Texel ground, vec2s at, float distance, float half_width);

// A gold coin with a milled rim and Bal's eye, `from` whose centre the point lies.
Texel marble_coin(Texel ground, vec2s from, float radius);

float marble_box_distance(vec2s from, vec2s reach);

// To an almond that is pointed left and right.
float marble_eye_distance(vec2s from, vec2s reach);
