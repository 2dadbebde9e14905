// Sets of states of the keys and gates, as binary decision diagrams. Once the budget is spent every result
// is meaningless, though safe to use.
#pragma once

#include "prove/graph.h"

// Each one that is returned is the caller's, to release or to leave until the space is destroyed.
typedef int States;
enum { NO_STATES = 0, ALL_STATES = 1 };

// Only one may exist at a time.
typedef struct StateSpace StateSpace;

// `order` lists the flags, as a Tour does.
StateSpace *state_space_create(const Graph *graph, const int *order, Budget *budget);
void state_space_destroy(StateSpace *space);

// The one state of those flags, one for each of the world's.
States states_of(StateSpace *space, const bool *flags);
States states_keep(States states);
void states_release(States states);

States states_either(StateSpace *space, States a, States b);
States states_both(StateSpace *space, States a, States b);
States states_without(StateSpace *space, States a, States b);
bool states_meet(StateSpace *space, States a, States b);

// Whether the flags, one for each of the world's, are one of the states.
bool states_hold(const StateSpace *space, States states, const bool *flags);

// Whether the first `count` barriers of the rule let the party by in any of the states.
bool states_pass(StateSpace *space, States states, const Rule *rule, int count);

// Where a move leads, and the states from which it leads into `states`.
States states_after(StateSpace *space, States states, const Rule *rule);
States states_before(StateSpace *space, States states, const Rule *rule);

// Those in which the party can make the move, and it changes nothing and does not win.
States states_idle(StateSpace *space, States states, const Rule *rule);

// Those in which the flag is set.
States states_with(StateSpace *space, States states, int flag);

// The same states with some flags either way. `flags` names them, as the states in which they are all set.
States states_forgetting(StateSpace *space, States states, States flags);

// Those that setting the flag would bring into `states`.
States states_given(StateSpace *space, States states, int flag);

// The same for several flags, named as for `states_forgetting`.
States states_assuming(StateSpace *space, States states, States flags);

// Lets go of `*states`, and puts `next` in its place.
static inline void states_replace(States *states, States next) {
    states_release(*states);
    *states = next;
}
