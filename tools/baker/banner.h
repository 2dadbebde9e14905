#pragma once

#include "sculpture.h"
#include "surface.h"

// Hangs Bal's red banner in the middle of an upright surface, clear of its borders.
void banner_hang(Surface *wall);

// The same with any model of the banner's size: up to 100 cm wide, and from y = 0 to 96.
void banner_hang_model(Surface *wall, const Sculpture *model);
