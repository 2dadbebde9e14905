// Turns a failure to load a shader or a picture into a diagnostic, so that it is shown as any other fault is.
#pragma once

#include "content/world.h"

// A shader's fault is at its own line, and a modder's picture's where the world names it.
void stage_fault_report(const GError *error, const World *world, Diagnostics *diagnostics);
