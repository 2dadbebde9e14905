// Hands sets of states from region to region until nothing new arrives, or the budget is spent.
#pragma once

#include "prove/search.h"

typedef struct {
    States *states; // for each region
    int *order;     // the regions that have any, as they got their first
    int count;
    int *ranks;        // for each region, its place in `order`, from 1
    int admitted;      // how many of `order` have begun to hand theirs on
    uint64_t *waiting; // a bit for each of those that has more to hand on
    int waiting_count;
    int next; // no waiting place comes before this one

    // Only going forward.
    GArray *history; // each time that a region's states grew
    int *latest;     // for each region, an index of `history`
    const bool *exact_keys;
    States lasting; // those in which every gate and exact key is set
    bool passes_goals;

    const States *within; // only going backward
} Spread;

// The states that the party can be in before it has won, and more: it may also have dropped any key that is
// not marked in `exact_keys`, which is by flag and may be NULL. A key never does harm, so that leads to no
// new place; and the sets stay small, because they need not say which keys were taken on the way to which.
Spread spread_forward(const Search *search, const bool *exact_keys);

// Carries it on to where the party can go after it has won.
void spread_past_goals(const Search *search, Spread *spread);

// The states from which the party can win; or, with a `home` that is not -1, get to that region. It leaves
// out the regions that have nothing in `within`.
Spread spread_backward(const Search *search, const States *within, int home);

void spread_clear(Spread *spread);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spread, spread_clear)

// Each Passage of a way from the source that takes `last` in one of the states `wanted`, as the spread
// found can be done. `wanted` must still hold a state that gains a key which is not exact.
// It is incomplete if that spent the budget.
GArray *spread_trace(const Search *search, const Spread *spread, const Passage *last, States wanted);
