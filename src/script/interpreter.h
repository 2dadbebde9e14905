// Lua, behind the hooks that `load` and `game` declare. See docs/scripts.md.
#pragma once

#include "content/world.h"

// A ScriptCompiler: reports the faults of the world's scripts, and gives the world what will run them.
void scripts_compile(World *world, bool is_whole, Diagnostics *diagnostics);
