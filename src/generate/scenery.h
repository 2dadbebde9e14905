// Gives each room the props, paint and clutter that its shape suggests, set out as symmetrically as it is.
#pragma once

#include "generate/floor.h"

void scenery_dress_rooms(Floor *floor);
