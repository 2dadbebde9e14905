// Reads a world from XML. The format is described in docs/map-format.md.
#pragma once

#include "base/diagnostic.h"
#include "content/world.h"

// `path` is one file, or a folder of .xml files. Reports all the faults that it can find, and returns NULL
// if any was an error. `data_folder` holds the game's own `data` and `textures`.
World *world_load(const char *path, const char *data_folder, Diagnostics *diagnostics);

// The same for the bytes of a file whose path is `name`.
World *world_load_bytes(const char *name, const void *bytes, size_t size, const char *data_folder,
                        Diagnostics *diagnostics);
