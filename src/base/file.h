// Users' files.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Replaces a file's contents at once, so that the old ones stay whole if it fails. A link is followed and
// kept; a folder, pipe or device is refused.
bool file_replace(const char *path, const void *bytes, size_t size, GError **error);

// A number that changes when the file is saved, in place or by renaming. 0 if there is no such file.
guint64 file_stamp(const char *path);
