#pragma once

#include "surface.h"

// Shows a family through a wall, laid in the salt side by side.
void salt_sleepers_bury(Surface *wall);
