// Flames, in the ember colour. Each piece adds its own parts.
#pragma once

#include "sculpture.h"

// Rises about 30 from the origin, and is 18 wide from wherever it is seen.
void fire_blaze(Sculpture *model, Placement placement);
