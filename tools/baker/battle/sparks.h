// What blows and spells are drawn with.
#pragma once

#include "image.h"

Image *sparks_draw(void);
