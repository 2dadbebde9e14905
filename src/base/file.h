// Users' files.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Replaces a file's contents at once, so that the old ones stay whole if it fails. A link is followed and
// kept; a folder, pipe or device is refused.
bool file_replace(const char *path, const void *bytes, size_t size, GError **error);

// The same, and it waits until the new contents would outlast a loss of power.
bool file_replace_durably(const char *path, const void *bytes, size_t size, GError **error);

// It changes when a file is saved, in place or by renaming. The time is that of the last change of any kind,
// which no tool can set back. All zeroes for a file that is not there; it has no padding, so compare its
// bytes.
typedef struct {
    guint64 exists, inode, size, seconds, nanoseconds;
} FileStamp;

FileStamp file_stamp(const char *path);
