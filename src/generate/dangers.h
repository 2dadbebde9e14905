// Roamers, fire, traps and darkness. None stands near the start, and the worse ones begin deeper down.
#pragma once

#include "generate/floor.h"

void dangers_put(Floor *floor);
