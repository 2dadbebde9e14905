// The solid parts of features: steps, holes, plates, gates and plaques.
#pragma once

#include "view/mason.h"
#include "view/scene.h"

// Whether the cell has parts that move, and so must be built afresh for each frame.
bool feature_mesh_moves(const Map *map, Cell cell);

// All that stands on the floor or on the walls. `cell` is the mason's, unwrapped.
void feature_mesh_add(Mason *mason, const Scene *scene, Cell cell);

// The floor, with its hole if it has one.
void feature_mesh_add_floor(Mason *mason, Layer layer);
