// Writes PNG. Bands of rows are packed side by side on every core, and joined into one stream; the bytes do
// not depend on how many cores there are.
#pragma once

#include "gfx/image.h"

// It leaves out the alpha.
GByteArray *png_encode(const Image *image);
