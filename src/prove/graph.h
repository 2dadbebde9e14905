// Every move that the game's rule allows from every cell, whatever the keys and gates.
#pragma once

#include "prove/budget.h"
#include "prove/instruction.h"

// The features of a move that read or write flags, or win: its barriers, then the rest as they act.
typedef struct {
    const Feature **features;
    int count, barrier_count;
    bool wins;
} Rule;

// The rule of a move that needs nothing and changes nothing.
enum { RULE_FREE = 0 };

// The first script or chest among them, or NULL.
const Feature *rule_deed(const Rule *rule);

typedef struct {
    int to;
    unsigned rule : 27;
    unsigned direction : 2; // of the step, or to face for the `use` or `throw`
    unsigned kind : 2;
    unsigned is_diverted : 1; // a step that a link carries on from the cell that it enters
} Arc;

// A node is a cell of any map. The last, the source, is no cell: its one arc is the start of play.
typedef struct {
    const Dungeon *dungeon;
    bool *start_flags;
    int node_count;
    int *first_node; // for each map, and one more
    int *first_arc;  // for each node, and one more
    Arc *arcs;
    GPtrArray *rules;
    GHashTable *wants; // from a flag to a barrier that is in no map, for a deed or a throw that needs it
} Graph;

// A game that is under way.
typedef struct {
    Place place;
    const bool *flags;
    const bool *known_maps; // if not NULL, coming to any other map counts as reaching a goal
} Standpoint;

// Play goes on `from` there, or begins afresh if that is NULL. It is incomplete if that spent the budget.
Graph graph_create(const Dungeon *dungeon, const Standpoint *from, Budget *budget);
void graph_clear(Graph *graph);

Place graph_place(const Graph *graph, int node);

static inline int graph_node(const Graph *graph, Place place) {
    return graph->first_node[place.map] + (int)map_index(dungeon_map(graph->dungeon, place.map), place.cell);
}

static inline int graph_source(const Graph *graph) {
    return graph->node_count - 1;
}

static inline const Rule *graph_rule(const Graph *graph, int index) {
    return g_ptr_array_index(graph->rules, index);
}
