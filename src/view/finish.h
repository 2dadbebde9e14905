// Which surface a floor, ceiling, wall or door shows: the last paint on it, or else the theme's.
#pragma once

#include "game/game.h"

// `cell` is on the map. `side` matters only to walls and doors. With no `game`, paints are as they begin.
const Surface *finish_of(const Game *game, const Map *map, Cell cell, Role role, Direction side);

// Whether any paint, shown or not, sets its ceiling.
bool finish_may_paint_ceiling(const Map *map, Cell cell);
