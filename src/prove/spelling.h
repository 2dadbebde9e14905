// Turns a walk into commands. Where scripts or actors could get in its way it is played in the real game as
// it is spelt, so that it smashes what blocks it, hears out whoever speaks, and tests what has been assumed.
#pragma once

#include "prove/route.h"

// Sets the route's `commands` and `astray`. The first of the strides is the start of play.
void route_spell(Route *route, const Search *search, const GArray *strides);
