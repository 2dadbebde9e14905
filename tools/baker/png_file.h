// Writes images as PNG files. A failure sets `error` and leaves any older file as it was.
#pragma once

#include "image.h"

#include <glib.h>

bool png_file_write(const Image *image, const char *path, GError **error);

enum { FULL_PALETTE = 256 };

// Cuts the image to so many colours, without dithering.
bool png_file_write_paletted(const Image *image, int colours, const char *path, GError **error);
