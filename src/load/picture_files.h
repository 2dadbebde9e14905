// A modder's pictures on disk, which must lie inside the world's folder. Nothing here opens one.
#pragma once

#include "content/origin.h"

enum { PICTURE_MAX_MIB = 32 };

// Whether the first `length` bytes of `name` end in .png, .jpg or .jpeg, in any letter case.
bool picture_has_extension(const char *name, size_t length);

// NULL if the name would leave the folder: it is absolute, or has a ".." or a backslash.
char *picture_path(const char *folder, const char *name);

// Whether anything at all has that path, be it a broken link.
bool picture_is_there(const char *path);

// The path of NAME-normal.png, or the like, if one is there.
char *picture_find_normal(const char *path);

// Reports what is not an ordinary file of a bearable size inside the folder, and returns false.
bool picture_check(const char *folder, const char *path, const Origin *origin, Diagnostics *diagnostics);

// The names of the pictures in a folder and below, but for normal maps, sorted. It gives up on a huge tree.
GPtrArray *picture_list(const char *folder);
