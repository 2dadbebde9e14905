// Where the party can get to, whether it can win, and whether it can get stuck: see docs/prover.md.
// The library underneath has one state for the whole process, so a proof waits for any on another thread.
#pragma once

#include "prove/budget.h"
#include "prove/instruction.h"

// It is unknown where there is no goal, or the search gave up.
typedef enum { WINNABLE_UNKNOWN, WINNABLE_YES, WINNABLE_NO } Winnable;

// The cells of one map that the party can ever stand in or step into.
typedef struct {
    int count;
    bool *cells; // by map_index
} Reach;

typedef struct {
    int map_count;
    Reach *maps; // in the world's order; if the search gave up, what it had found by then
    Winnable winnable;
    const char **route; // the commands that win, ended by NULL; NULL unless it is winnable
} Proof;

// Adds the faults that it finds. Of these `unwinnable` is an error, though the world can still be played.
Proof *prove_dungeon(const Dungeon *dungeon, Diagnostics *diagnostics);

// The same, giving up once the budget is spent.
Proof *prove_within(const Dungeon *dungeon, Budget *budget, Diagnostics *diagnostics);

// The same again, but it does not look for where the party can get stuck.
Proof *prove_reach_within(const Dungeon *dungeon, Budget *budget, Diagnostics *diagnostics);

// For a game under way. False only if it is proved that no goal can be reached; a world with none never is.
bool prove_can_win(const Dungeon *dungeon, Place place, const bool *flags);

// A walkthrough from where the party stands to a goal, or to a map that it has not been on: each Instruction,
// for the caller to unref. NULL if none is found before the budget is spent.
GArray *prove_way_on(const Game *game, Budget *budget);

void proof_destroy(Proof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proof, proof_destroy)
