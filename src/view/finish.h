// Which surface a floor, ceiling, wall or door shows: the last paint on it, or else the theme's.
#pragma once

#include "content/map.h"

// `cell` is on the map. `side` matters only to walls and doors.
const Surface *finish_of(const Map *map, Cell cell, Role role, Direction side);

// The variants painted there, or NULL.
const Variants *finish_paint(const Map *map, Cell cell, Role role, Direction side);
