// Doors and windows, to be let into any wall. World units; each `offset` is from the middle of the sill.
#pragma once

#include "surface.h"

typedef struct {
    float half_width;
    float spring; // the height of its straight sides
    float point;  // 0 for a round head; the more, the sharper
    bool is_flat; // it ends at the spring, and is framed in oak and not in stone
} Archway;

// Colours are 0xRRGGBB.
typedef struct {
    Archway arch;
    int paint; // 0 for bare oak
    bool is_double;
} Door;

typedef struct {
    Archway arch;
    int glass[2]; // each pane lies between the two; with none, the window is a hole
    bool is_lit;
} Window;

Texel facade_add_door(Texel wall, const Door *door, vec2s offset);
Texel facade_add_window(Texel wall, const Window *window, vec2s offset);

// Stained glass in a wheel of tracery. `offset` is from its centre.
Texel facade_add_rose(Texel wall, float radius, vec2s offset);
