// The monsters of the first district, the Gaol. Each has a file of its own.
#pragma once

#include "image.h"

Image *oathless_soldier_draw(void);
Image *gaol_hound_draw(void);
