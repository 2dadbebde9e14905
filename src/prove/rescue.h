// What would have saved a party that is stuck. The states that it asks about may be ones that no party can
// have, at which the backward spread only guesses, so it spreads forward from them.
#pragma once

#include "prove/spread.h"

// Whether a party in that region, with those flags, could win or get home as `safe` asks. False if the budget
// is spent.
bool rescue_is_needless(const Search *search, const Spread *safe, int region, const bool *flags);

// A key or gate that alone would make it so, or -1.
int rescue_find(const Search *search, const Spread *safe, int region, const bool *flags);

// The same, going only by `safe`: it is quick, and may be wrong.
int rescue_guess(const Search *search, const Spread *safe, int region, const bool *flags);
