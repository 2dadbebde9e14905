// What the party knows of one map: the cells that it has seen and the secret doors that it has found.
#pragma once

#include "content/map.h"

typedef struct Atlas Atlas;

// Borrows the map.
Atlas *atlas_create(const Map *map);
void atlas_destroy(Atlas *atlas);

// Records the cells in view of a party that stands so.
void atlas_look(Atlas *atlas, Pose pose);

// Records that the party has stood in the cell.
void atlas_enter(Atlas *atlas, Cell cell);

// Records that the party went through that side of the cell, and so knows it from both sides.
void atlas_pass(Atlas *atlas, Cell cell, Direction side);

bool atlas_has_seen(const Atlas *atlas, Cell cell);

// A face as the party knows it: a secret door is a wall until it is found.
Face atlas_face(const Atlas *atlas, Cell cell, Direction side);
