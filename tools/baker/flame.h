#pragma once

#include "image.h"

// A looping torch flame: eight frames, four across and two down. Release with g_free.
Image *flame_draw(void);
