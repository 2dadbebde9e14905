// The faults that can be seen in a script without running it. It reports only what is sure to fail, so a name
// that is declared anywhere in the script passes everywhere in it.
#pragma once

#include "content/world.h"

// The script compiles. Without a `world`, which is when that has faults of its own, the names that it gives
// to verbs are not looked for.
void lint_script(World *world, const Feature *script, Diagnostics *diagnostics);
