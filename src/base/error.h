// The GError domain for failures that are not faults at a place in a file: no display, a missing texture.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Always returns false, so that a caller can fail in one line.
bool fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
