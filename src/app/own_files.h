// The loader finds a modder's pictures and sounds; this finds out whether they can be read.
#pragma once

#include "content/world.h"

typedef enum {
    FILES_PROBED,  // quick, but passes a file that is cut short
    FILES_DECODED, // as the renderer and the mixer will
} FileCheck;

// Reports each that cannot, where the world first names it. False if that was an error.
bool own_files_check(const World *world, FileCheck depth, Diagnostics *diagnostics);
