// The Mint's riveted metal, for surfaces. World units.
#pragma once

#include "surface.h"

// Colours are 0xRRGGBB. Each sheet takes a tint between `dull` and `bright`, and stains toward its edges.
typedef struct {
    int dull, bright, stain;
    float rivet_pitch;
} Alloy;

extern const Alloy PLATING_STEEL, PLATING_COPPER;

// A point on one sheet, `offset` from its middle, with a row of rivets just inside each edge.
Texel plating_sheet(const Alloy *alloy, int id, vec2s offset, vec2s size);

// Sheets laid edge to edge from 0,0, with every other row shifted by half.
Texel plating_courses(const Alloy *alloy, vec2s at, vec2s size);

// Lays a level strap, one cell long, over `under`.
Texel plating_strap(Texel under, vec2s at, float middle, float width);

// From black at 0, through red and orange, to pale yellow at 1.
vec3s plating_heat(float heat);
