// llvmpipe compiles a shader anew at its first draw in each state, which takes tens of milliseconds until its
// cache on disk has the result. A rehearsal makes those draws beforehand, and changes no pixel.
#pragma once

#include "gfx/batch.h"
#include "gfx/target.h"

enum { REHEARSAL_STEPS = 5 };

// Each step, counted from 0, is one state.
void rehearse(int step, Batch *batch, const Target *target);
