// The carpenter's pieces.
#pragma once

#include "sculpture.h"

// A square beam, as a part of its own. `reach` is half its thickness.
void woodwork_timber(Sculpture *model, const Material *wood, vec3s from, vec3s to, float reach);
