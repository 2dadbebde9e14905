// Turns a way through the regions into the commands of a short walk.
#pragma once

#include "prove/spread.h"

// One arc, as taken from one cell.
typedef struct {
    int from;
    Arc arc;
} Stride;

Instruction stride_instruction(const Graph *graph, Stride stride);

typedef struct {
    const char **commands; // ended by NULL; NULL if the budget was spent
    const Origin *astray;  // where the real game first does not follow them; NULL if it does
    Stride last;
    bool *flags_before, *flags_after; // on either side of the last stride
} Route;

// It ends by taking `last` in one of the states `wanted`; or, if that wins, at the first goal on the way.
Route route_find(const Search *search, const Spread *spread, const Passage *last, States wanted);

// The same walk to the goal `win`, unrehearsed: each Instruction, for the caller to unref. NULL if the budget
// was spent.
GArray *route_instructions(const Search *search, const Spread *spread, const Passage *win);

void route_clear(Route *route);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Route, route_clear)
