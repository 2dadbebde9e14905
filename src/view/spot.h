// A cell whose billboards are being drawn.
#pragma once

#include "view/sprites.h"

typedef struct {
    const SpriteFrame *frame;
    const CellLights *lights;
    Cell cell; // on the map
    vec3s origin;
} Spot;

Spot spot_of(const SpriteFrame *frame, Cell cell, const CellLights *lights);

// The billboard's place is from the centre of the cell's floor, and its colour is that of the light there.
void spot_draw_lit(const Spot *spot, Billboard billboard);

// What stands in the middle of a cell fades as the party steps into it, when it would fill the picture.
float spot_faded_by_nearness(const Spot *spot, double gone_at, double whole_at);

// Whether the eye is on the cell's own side of that wall, and clear of it.
bool spot_side_faces_eye(const Spot *spot, Direction side);

// For someone facing that side.
vec3s rightward_of(Direction side);
