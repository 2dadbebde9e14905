// A quick walk through the regions, depth first, that tries each key and lever as soon as it finds it and on
// which nothing that has been opened ever shuts. It proves nothing, but it puts things in a good order.
#pragma once

#include "prove/regions.h"

typedef struct {
    // Each of the world's flags once, as its first lock or gate was passed. A decision diagram is small when
    // flags that depend on each other lie close together in its order.
    int *flags;
    GPtrArray *passages; // each Passage that was taken; none in a world with no flags
} Tour;

Tour tour_take(const Graph *graph, const Regions *regions);
void tour_clear(Tour *tour);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tour, tour_clear)
