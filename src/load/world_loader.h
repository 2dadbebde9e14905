// Reads a world from XML. The format is described in docs/map-format.md.
#pragma once

#include "base/diagnostic.h"
#include "content/world.h"

// Reports the faults of a world's scripts, and gives it its interpreter. Unless the world `is_whole`, it has
// errors already, and only its scripts may be read.
typedef void (*ScriptCompiler)(World *world, bool is_whole, Diagnostics *diagnostics);

// `path` is one file, or a folder of .xml files. Reports all the faults that it can find, and returns NULL
// if any was an error. `data_folder` holds the game's own `data` and `textures`. `compile` is not called for
// a world with no scripts; if it is NULL, they never run.
World *world_load(const char *path, const char *data_folder, ScriptCompiler compile,
                  Diagnostics *diagnostics);

// The same, but a world of one file may name none of the files beside it.
World *world_load_alone(const char *path, const char *data_folder, ScriptCompiler compile,
                        Diagnostics *diagnostics);

// The same as world_load with no `compile`, for the bytes of a file whose path is `name`.
World *world_load_bytes(const char *name, const void *bytes, size_t size, const char *data_folder,
                        Diagnostics *diagnostics);
