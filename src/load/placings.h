// Reads an <actor> in a map, and holds it against its kind once the rules are known.
#pragma once

#include "load/loading.h"
#include "load/place.h"

enum { WORLD_MAX_ACTORS = 30000 };

// The placing's origin must be set. Its keys are left to flags.h.
void placing_read(Loading *loading, const XmlElement *element, const Layout *layout, Feature *placing);

// After the rules are resolved.
void placings_check(const World *world, Diagnostics *diagnostics);
