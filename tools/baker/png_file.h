// Writes images as PNG files. A failure sets `error` and leaves any older file as it was.
#pragma once

#include "image.h"

#include <glib.h>

bool png_file_write(const Image *image, const char *path, GError **error);

// Cuts the image to 256 colours, without dithering.
bool png_file_write_paletted(const Image *image, const char *path, GError **error);
