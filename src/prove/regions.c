#include "prove/regions.h"

typedef struct {
    int node, next_arc;
    int lowest; // the lowest mark that is known to be reached from it
} Visit;

// Tarjan's strongly connected components, with a stack of its own since a maze is a million cells deep.
typedef struct {
    const Graph *graph;
    int *marks; // 0 if not visited; its height in `open`, from 1; or ~region once it has one
    Visit *visits;
    int *open, *closed; // nodes without a region yet, and the others region by region
    int visit_count, open_count, closed_count, region_count;
} Grouping;

static void begin_visit(Grouping *grouping, int node) {
    grouping->open[grouping->open_count++] = node;
    grouping->marks[node] = grouping->open_count;
    grouping->visits[grouping->visit_count++] =
        (Visit){node, grouping->graph->first_arc[node], grouping->open_count};
}

static void end_visit(Grouping *grouping) {
    Visit *visit = &grouping->visits[--grouping->visit_count];
    if (visit->lowest < grouping->marks[visit->node]) {
        visit[-1].lowest = MIN(visit[-1].lowest, visit->lowest);
        return;
    }
    while (grouping->open_count >= visit->lowest) {
        int node = grouping->open[--grouping->open_count];
        grouping->marks[node] = ~grouping->region_count;
        grouping->closed[grouping->closed_count++] = node;
    }
    grouping->region_count++;
}

static void group_from(Grouping *grouping, int root) {
    const Graph *graph = grouping->graph;
    begin_visit(grouping, root);
    while (grouping->visit_count > 0) {
        Visit *visit = &grouping->visits[grouping->visit_count - 1];
        if (visit->next_arc == graph->first_arc[visit->node + 1]) {
            end_visit(grouping);
            continue;
        }
        Arc arc = graph->arcs[visit->next_arc++];
        int mark = arc.rule == RULE_FREE ? grouping->marks[arc.to] : -1;
        if (mark == 0)
            begin_visit(grouping, arc.to);
        else if (mark > 0)
            visit->lowest = MIN(visit->lowest, mark);
    }
}

// A passage that repeats the latest one into the same region is left out. That catches nearly all repeats,
// and the rest do no harm.
static void find_passages(Regions *regions, const Graph *graph, const int *nodes_by_region) {
    int *after_latest = g_new0(int, regions->count);
    regions->passages = g_new0(Passage, graph->first_arc[graph->node_count]);
    regions->first_out = g_new0(int, regions->count + 1);
    for (int i = 0; i < graph->node_count; i++) {
        int node = nodes_by_region[i];
        int from = regions->of_node[node];
        for (int j = graph->first_arc[node]; j < graph->first_arc[node + 1]; j++) {
            Passage passage = {from, regions->of_node[graph->arcs[j].to], graph->arcs[j].rule};
            int latest = after_latest[passage.to] - 1;
            if ((passage.to == from && passage.rule == RULE_FREE) ||
                (latest >= regions->first_out[from] && regions->passages[latest].rule == passage.rule))
                continue;
            regions->passages[regions->passage_count++] = passage;
            after_latest[passage.to] = regions->passage_count;
        }
        regions->first_out[from + 1] = regions->passage_count;
    }
    g_free(after_latest);
}

static void index_inward(Regions *regions) {
    regions->first_in = g_new0(int, regions->count + 1);
    regions->inward = g_new(int, regions->passage_count);
    for (int i = 0; i < regions->passage_count; i++)
        regions->first_in[regions->passages[i].to]++;
    for (int i = 0; i < regions->count; i++)
        regions->first_in[i + 1] += regions->first_in[i];
    for (int i = regions->passage_count - 1; i >= 0; i--)
        regions->inward[--regions->first_in[regions->passages[i].to]] = i;
}

Regions regions_create(const Graph *graph) {
    int *closed = g_new0(int, graph->node_count);
    Grouping grouping = {.graph = graph,
                         .marks = g_new0(int, graph->node_count),
                         .visits = g_new(Visit, graph->node_count),
                         .open = g_new(int, graph->node_count),
                         .closed = closed};
    for (int node = 0; node < graph->node_count; node++)
        if (grouping.marks[node] == 0)
            group_from(&grouping, node);
    g_free(grouping.visits);
    g_free(grouping.open);
    Regions regions = {.count = grouping.region_count, .of_node = grouping.marks};
    for (int node = 0; node < graph->node_count; node++)
        regions.of_node[node] = ~regions.of_node[node];
    regions.source = regions.of_node[graph_source(graph)];
    find_passages(&regions, graph, closed);
    g_free(closed);
    index_inward(&regions);
    return regions;
}

void regions_clear(Regions *regions) {
    g_free(regions->of_node);
    g_free(regions->passages);
    g_free(regions->first_out);
    g_free(regions->first_in);
    g_free(regions->inward);
}
