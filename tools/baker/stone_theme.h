// The parts of the gaol's masonry that fixtures are made to match.
#pragma once

#include "masonry.h"

extern const Rock GAOL_FLAG_ROCK;
extern const MasonryFace GAOL_PLAIN_WALL;
