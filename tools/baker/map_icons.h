#pragma once

#include "image.h"

// The map's symbols, in a grid of eight by eight. Release with g_free.
Image *map_icons_draw(void);
