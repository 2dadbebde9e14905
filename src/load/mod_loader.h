// Reads a world from a stranger, which lies among other strangers' worlds.
#pragma once

#include "load/world_loader.h"

// As world_load_alone, but it may not be a link or an archive, and it always has a title.
World *mod_load(const char *path, const char *data_folder, ScriptCompiler compile, Diagnostics *diagnostics);
