// Which way to look at monsters that have no place of their own, so that they do not stand in a wall.
#pragma once

#include "content/map.h"

// The way that the party faces, if that is open or none is; or else the side with the longest view.
Direction staging_side(const Map *map, Pose party);
