// What the Thornwood's people share with the things that stand by its ways.
#pragma once

#include "sculpture.h"

// A side drum, 24 across, centred on the origin.
void wayside_drum(Sculpture *model, Placement placement);
