#pragma once

#include "surface.h"

// Hangs Bal's red banner in the middle of an upright surface, clear of its borders.
void banner_hang(Surface *wall);
