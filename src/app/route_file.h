// The file of commands that `play --route` walks.
#pragma once

#include "app/route_step.h"
#include "base/diagnostic.h"

// Each RouteStep, or NULL if the file has faults, which are reported. Blank lines are skipped.
GArray *route_file_read(const char *path, Diagnostics *diagnostics);
