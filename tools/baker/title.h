// The game's name in gilt capitals, over a broken chain.
#pragma once

#include "image.h"

Image *title_draw(void);
