// Says why no goal can be reached.
#pragma once

#include "prove/proof.h"
#include "prove/spread.h"

// `reached` must be complete, and `proof` must have its cells.
void report_unwinnable(const Search *search, const Spread *reached, const Proof *proof,
                       Diagnostics *diagnostics);
