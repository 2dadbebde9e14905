// A region is a group of cells between which the party moves freely, needing and changing nothing. Any state
// of keys and gates that it can have in one of them, it can have in all.
#pragma once

#include "prove/graph.h"

// Stands for all the arcs with one rule from one region to another, or to itself.
typedef struct {
    int from, to, rule;
} Passage;

typedef struct {
    int count;
    int *of_node;
    int source; // the region of the graph's source
    Passage *passages;
    int passage_count;
    int *first_out; // for each region, and one more: an index of `passages`
    int *first_in;  // the same, of `inward`
    int *inward;    // indexes of `passages`, by the region that they lead to
} Regions;

Regions regions_create(const Graph *graph);
void regions_clear(Regions *regions);
