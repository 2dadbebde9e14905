// The glazed brick and tile of the Cisterns, and what the water has done to it. World units.
#pragma once

#include "surface.h"

enum { GLAZE_GREEN = 0x2f7a5c, GLAZE_DEEP = 0x1f5450, GLAZE_WHITE = 0xc4c8b4 };

// A point on a tile.
typedef struct {
    int id;
    int colour;
    float joint; // the distance to the middle of the nearest joint
    bool is_lost;
} GlazedTile;

// Bricks of `size` in a running bond, which repeats every unit if they divide it. The caller gives the
// colour.
GlazedTile glaze_bond(vec2s at, vec2s size);

Texel glaze_texel(GlazedTile tile, vec2s at);

// Tide lines, slime and runs of lime, for an upright face. `foulness` is 0 at the borders of any face that
// must join.
Texel glaze_weather(Texel texel, vec2s at, float foulness);

// White above a frieze of waves, and green below. All walls join, whatever their `foulness`, from 0 to 1.
Texel glaze_wall(vec2s at, float foulness);
