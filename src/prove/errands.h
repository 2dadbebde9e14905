// An errand is a walk from a base to one key, lever or plate and back again, changing nothing else. It can be
// tried on the base's states without visiting the regions in between. It is only a short cut: the spread
// would find the same states without it, but by sending the news of each lever to every region.
#pragma once

#include "prove/regions.h"
#include "prove/states.h"

// A region's trip is the states in which one way there from the base, and back, changes nothing.
typedef struct {
    const Passage *passage;
    States trip_from, trip_to; // of the regions at its two ends
} Errand;

typedef struct Errands Errands;

// `tour` has each Passage that a Tour took. The rest must outlive it.
Errands *errands_create(const Graph *graph, const Regions *regions, const GPtrArray *tour, StateSpace *space,
                        Budget *budget);
void errands_destroy(Errands *errands);

// Regions that two-way passages join share a home, the first of them that the party comes to.
bool errands_is_home(const Errands *errands, int region);

// A drop, such as a pit, has no passage back. It can leave the party where shut gates cut it off from home,
// so its foot makes a good base too. In most worlds that would be wasted, so no errands follow one until
// drops are heeded.
void errands_heed_drops(Errands *errands);
bool errands_follow_drop(const Errands *errands, const Passage *passage);

// Each Errand, in the order of the tour. Any region can be a base, and is surveyed when it is first asked
// for.
const GArray *errands_from(Errands *errands, int base);

// Where it leads from the base's states. The party may drop any key that it used, but for the flags
// `lasting`.
States errand_after(const Errands *errands, const Errand *errand, States states, States lasting);

// The states from which it leads into `states`.
States errand_before(const Errands *errands, const Errand *errand, States states);
