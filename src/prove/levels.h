// Proves a world at every difficulty.
#pragma once

#include "prove/proof.h"

// The proof is the one for normal levels. A fault that is found only at others carries the first pair at
// which it was found.
Proof *prove_every_level(const World *world, Diagnostics *diagnostics);
