// What falls to pieces: actors that break, and gates that are not bars.
#pragma once

#include "view/spot.h"

void bursts_draw(const Spot *spot);

// The gates with a look on those of the cell's sides that face the eye.
void bursts_draw_gates(const Spot *spot);
