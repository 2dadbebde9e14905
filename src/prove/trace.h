// Reads a way through the regions out of the history of a forward spread.
#pragma once

#include "prove/spread.h"

// Each Passage of a way from the source that takes `last` in one of the states `wanted`, as the spread
// found can be done. `wanted` must still hold a state that gains a key which is not lacked.
// It is incomplete if that spent the budget.
GArray *spread_trace(const Search *search, const Spread *spread, const Passage *last, States wanted);
