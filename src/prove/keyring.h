// The keys that the party is sure to hold in each region, since every way there needs them: for a lock, or to
// get to another key or to a lever. It takes no gate ever to shut, so it may miss some, but it names no more.
#pragma once

#include "prove/spread.h"

// For each region, the states in which all of those are held. The list is the caller's to g_free.
States *keyrings_find(const Search *search, const Spread *reached);
