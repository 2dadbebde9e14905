// Leaves out the quads that would not show. A software renderer transforms each vertex on the one thread that
// draws, before it can cull anything, and a vaulted hall has thousands of them.
#pragma once

#include "view/lens.h"
#include "view/mason.h"

// Appends to `kept` those of a cell's quads that face the eye, and that the fog leaves a pixel's worth of.
void sieve_quads(const Scene *scene, const Lens *lens, Cell cell, Quads quads, GArray *kept);
