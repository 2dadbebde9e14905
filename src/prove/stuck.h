// Finds the moves after which the party can never win, or in a world with no goal never get home.
#pragma once

#include "prove/proof.h"
#include "prove/spread.h"

enum { MOST_STUCK_REPORTS = 8 };

// `unwon` is what `reached` had before it went past the goals. `proof` must have its cells, and be winnable
// unless there is no goal.
void report_stuck(const Search *search, const Spread *reached, const States *unwon, const Proof *proof,
                  Diagnostics *diagnostics);
