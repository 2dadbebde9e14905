// What every part of one proof works on.
#pragma once

#include "prove/errands.h"

typedef struct {
    const Dungeon *dungeon;
    Budget *budget;
    Graph graph;
    Regions regions;
    StateSpace *space;
    Errands *errands;
} Search;

static inline const Rule *search_rule(const Search *search, const Passage *passage) {
    return graph_rule(&search->graph, passage->rule);
}

static inline bool search_gave_up(const Search *search) {
    return budget_is_spent(search->budget);
}
