// The project's own files, as the stuff that seeds are made of. Each result is the caller's to free.
#pragma once

#include <glib.h>

// The paths under a folder of the checkout that end in `suffix`, in order.
GPtrArray *source_paths(const char *folder, const char *suffix);

// Adds the first group of each match. A dot matches a line's end too.
void add_matches(GPtrArray *found, const char *pattern, const char *text);

// The same, for each of those files.
GPtrArray *source_matches(const char *folder, const char *suffix, const char *pattern);

// Each child of the roots in data/, as text.
GPtrArray *source_definitions(void);

// A world of those elements, and of each definition that they name, however indirectly.
char *world_with_definitions(const char *elements, const GPtrArray *definitions);

// What is inside the file's root, with its scripts' files in place.
char *source_elements(const char *path);
