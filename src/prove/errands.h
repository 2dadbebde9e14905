// An errand is a walk from a base to one key, lever or plate and back again, changing nothing else. It can be
// tried on the base's states without visiting the regions in between. It is only a short cut: the spread
// would find the same states without it, but by sending the news of each lever to every region.
#pragma once

#include "prove/regions.h"
#include "prove/states.h"

// Regions that two-way passages join share a base, the first of them that the party comes to.
typedef struct {
    States *trips;       // for each region: those in which one way there and back changes nothing
    GHashTable *of_base; // a GPtrArray of each Passage that is an errand, in the order of the tour
} Errands;

// `tour` has each Passage that a Tour took.
Errands errands_create(const Graph *graph, const Regions *regions, const GPtrArray *tour, StateSpace *space);
void errands_clear(Errands *errands);

// NULL if there are none.
static inline const GPtrArray *errands_from(const Errands *errands, int base) {
    return g_hash_table_lookup(errands->of_base, GINT_TO_POINTER(base));
}
