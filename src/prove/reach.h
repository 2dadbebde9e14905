// Where the party can get to.
#pragma once

#include "content/map.h"

// The number of cells that a party starting at `start` can ever stand in.
int reach_count(const Map *map, Cell start);
