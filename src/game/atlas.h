// What the party knows of one map: the cells that it has seen and the secret doors that it has found.
#pragma once

#include "content/map.h"

typedef struct Atlas Atlas;

// Borrows the map.
Atlas *atlas_create(const Map *map);
void atlas_destroy(Atlas *atlas);

// Records the cells in view of a party that stands so.
void atlas_look(Atlas *atlas, Pose pose);

// Records a secret door, from both of its sides.
void atlas_find_secret(Atlas *atlas, Cell cell, Direction side);

bool atlas_has_seen(const Atlas *atlas, Cell cell);

// A face as the party knows it: a secret door is a wall until it is found.
Face atlas_face(const Atlas *atlas, Cell cell, Direction side);
