// A decision diagram is small when flags that depend on each other lie close together in its order.
#pragma once

#include "prove/regions.h"

// Each of the world's flags once, in the order in which a party would meet them if it tried each key and
// lever as soon as it had found it. The caller frees the array.
int *flag_order(const Graph *graph, const Regions *regions);
