// Hands sets of states from region to region until nothing new arrives, or the budget is spent.
#pragma once

#include "prove/search.h"

typedef struct {
    States states;
    int previous; // the same region's growth before this; 0, which is the source's, if there was none
    const Passage *passage; // by which the new ones came
    const Errand *errand;   // of that passage, if it was run as one
} Growth;

// What is known of the states that a party can have in one region, before it has won.
typedef struct {
    States gates;    // as its gates can be, with any keys
    States keyring;  // with every key that it is sure to hold
    States possible; // all that it can have, and more
} Bounds;

typedef struct {
    States *states; // for each region
    int *order;     // the regions that have any, as they got their first
    int count;
    int *ranks;        // for each region, its place in `order`, from 1
    int admitted;      // how many of `order` have begun to hand theirs on
    uint64_t *waiting; // a bit for each of those that has more to hand on
    int waiting_count;
    bool *has_errands; // for each region: since it last ran them it has had news, as a home or by a drop
    int next;          // no waiting place comes before this one

    // Only going forward.
    GArray *history; // a Growth for each time that a region's states grew
    int *latest;     // for each region, an index of `history`
    const bool *lacked;
    States lasting; // those in which every gate and lacked key is set
    bool passes_goals;
    int wave; // growths since a region was last admitted, but for those by errands

    // Only going backward.
    const Bounds *bounds;
    int home;
} Spread;

// The states that the party can be in before it has won, and more: it may also have dropped any key. A key
// never does harm, so that leads to no new place; and the sets stay small, because they need not say which
// keys were taken on the way to which. It takes no key that is marked in `lacked`, which is by flag and may
// be NULL.
Spread spread_forward(const Search *search, const bool *lacked);

// The same for a party that is in that region, with those flags. It cannot be traced.
Spread spread_from(const Search *search, int region, const bool *flags);

// The passage to a goal that the party comes to first, or NULL.
const Passage *spread_first_win(const Search *search, const Spread *reached);

// Carries it on to where the party can go after it has won.
void spread_past_goals(const Search *search, Spread *spread);

// The states from which the party can win; or, with a `home` that is not -1, get to that region. It is right
// about each state that a party can have, as `bounds` tells for each region, and only guesses at the others.
// Still, no key ever takes a state out of its sets.
Spread spread_backward(const Search *search, const Bounds *bounds, int home);

void spread_clear(Spread *spread);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spread, spread_clear)
