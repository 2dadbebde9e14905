// The icons of items, elements and statuses.
#pragma once

#include "enamel.h"

// Both are ended by NULL. One after the other, they are in the order of the game's `icon_names`.
extern const Emblem GEAR_EMBLEMS[];
extern const Emblem STATUS_EMBLEMS[];

Image *emblems_draw(void);
