#include "prove/errands.h"

typedef struct {
    const Graph *graph;
    const Regions *regions;
    StateSpace *space;
    States *trips;
    int *bases; // for each region; good once it has a trip
    int *queue;
    const Passage **ways_back; // for each region, the latest seen that leads out of it
} Survey;

static States idle_through(const Survey *survey, States states, const Passage *passage) {
    return states_idle(survey->space, states, graph_rule(survey->graph, passage->rule));
}

// Gives a trip to each neighbour that has none and a way back. Returns the queue's new length.
static int extend_trips(const Survey *survey, int region, int queued) {
    const Regions *regions = survey->regions;
    for (int i = regions->first_in[region]; i < regions->first_in[region + 1]; i++) {
        const Passage *back = &regions->passages[regions->inward[i]];
        survey->ways_back[back->from] = back;
    }
    for (int i = regions->first_out[region]; i < regions->first_out[region + 1]; i++) {
        const Passage *out = &regions->passages[i];
        const Passage *back = survey->ways_back[out->to];
        if (survey->trips[out->to] != NO_STATES || !back || back->to != region)
            continue;
        States there = idle_through(survey, survey->trips[region], out);
        survey->trips[out->to] = idle_through(survey, there, back);
        states_release(there);
        survey->bases[out->to] = survey->bases[region];
        if (survey->trips[out->to] != NO_STATES)
            survey->queue[queued++] = out->to;
    }
    return queued;
}

static void claim(const Survey *survey, int base) {
    if (survey->trips[base] != NO_STATES)
        return;
    survey->trips[base] = ALL_STATES;
    survey->queue[0] = survey->bases[base] = base;
    for (int i = 0, queued = 1; i < queued; i++)
        queued = extend_trips(survey, survey->queue[i], queued);
}

static void add_errand(Errands *errands, int base, Passage *passage) {
    if (!errands_from(errands, base))
        g_hash_table_insert(errands->of_base, GINT_TO_POINTER(base), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(errands->of_base, GINT_TO_POINTER(base)), passage);
}

Errands errands_create(const Graph *graph, const Regions *regions, const GPtrArray *tour, StateSpace *space) {
    Errands errands = {g_new0(States, regions->count),
                       g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
    int *bases = g_new0(int, regions->count);
    int *queue = g_new(int, regions->count);
    const Passage **ways_back = g_new0(const Passage *, regions->count);
    Survey survey = {graph, regions, space, errands.trips, bases, queue, ways_back};
    for (guint i = 0; i < tour->len; i++) {
        Passage *passage = g_ptr_array_index(tour, i);
        const Rule *rule = graph_rule(graph, passage->rule);
        claim(&survey, passage->from);
        claim(&survey, passage->to);
        if (rule->count > rule->barrier_count && !rule->wins && bases[passage->from] == bases[passage->to])
            add_errand(&errands, bases[passage->from], passage);
    }
    g_free(bases);
    g_free(queue);
    g_free(ways_back);
    return errands;
}

void errands_clear(Errands *errands) {
    g_free(errands->trips);
    g_clear_pointer(&errands->of_base, g_hash_table_unref);
}
