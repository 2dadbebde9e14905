#include "prove/errands.h"

enum { WORK_OF_SURVEYED_PASSAGE = 4 };

typedef struct {
    int tour_rank;       // from 1; 0 if the tour did not take it
    const Passage *back; // one that leads the other way, or NULL
} PassageNote;

struct Errands {
    const Graph *graph;
    const Regions *regions;
    StateSpace *space;
    Budget *budget;
    PassageNote *notes; // NULL if the tour is empty
    bool *is_home;
    bool heeds_drops;
    GHashTable *of_base;

    // Of the latest survey.
    States *trips; // for each region; NO_STATES if it has none
    int *surveyed; // those that have one
    int surveyed_count;
};

static PassageNote *note_of(const Errands *errands, const Passage *passage) {
    return &errands->notes[passage - errands->regions->passages];
}

static void note_ways_back(Errands *errands) {
    const Regions *regions = errands->regions;
    const Passage **latest_out = g_new0(const Passage *, regions->count);
    for (int region = 0; region < regions->count; region++) {
        for (int i = regions->first_in[region]; i < regions->first_in[region + 1]; i++) {
            const Passage *back = &regions->passages[regions->inward[i]];
            latest_out[back->from] = back;
        }
        for (int i = regions->first_out[region]; i < regions->first_out[region + 1]; i++) {
            const Passage *back = latest_out[regions->passages[i].to];
            errands->notes[i].back = back && back->to == region ? back : NULL;
        }
    }
    g_free(latest_out);
}

static States idle_through(const Errands *errands, States states, const Passage *passage) {
    return states_idle(errands->space, states, graph_rule(errands->graph, passage->rule));
}

// Gives a trip to each neighbour that has none and a way back.
static void extend_trips(Errands *errands, int region) {
    const Regions *regions = errands->regions;
    for (int i = regions->first_out[region]; i < regions->first_out[region + 1]; i++) {
        const Passage *out = &regions->passages[i], *back = errands->notes[i].back;
        budget_spend(errands->budget, WORK_OF_SURVEYED_PASSAGE);
        if (errands->trips[out->to] != NO_STATES || !back)
            continue;
        States there = idle_through(errands, errands->trips[region], out);
        errands->trips[out->to] = idle_through(errands, there, back);
        states_release(there);
        if (errands->trips[out->to] != NO_STATES)
            errands->surveyed[errands->surveyed_count++] = out->to;
    }
}

static void survey(Errands *errands, int base) {
    while (errands->surveyed_count > 0)
        states_replace(&errands->trips[errands->surveyed[--errands->surveyed_count]], NO_STATES);
    errands->trips[base] = ALL_STATES;
    errands->surveyed[errands->surveyed_count++] = base;
    for (int i = 0; i < errands->surveyed_count; i++)
        extend_trips(errands, errands->surveyed[i]);
}

static void claim(Errands *errands, bool *has_home, int region) {
    if (has_home[region])
        return;
    errands->is_home[region] = true;
    survey(errands, region);
    for (int i = 0; i < errands->surveyed_count; i++)
        has_home[errands->surveyed[i]] = true;
}

Errands *errands_create(const Graph *graph, const Regions *regions, const GPtrArray *tour, StateSpace *space,
                        Budget *budget) {
    Errands *errands = g_new(Errands, 1);
    *errands = (Errands){graph, regions, space, budget,
                         .of_base = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
    if (tour->len == 0)
        return errands;
    errands->notes = g_new0(PassageNote, regions->passage_count);
    errands->is_home = g_new0(bool, regions->count);
    errands->trips = g_new0(States, regions->count);
    errands->surveyed = g_new(int, regions->count);
    note_ways_back(errands);
    bool *has_home = g_new0(bool, regions->count);
    for (guint i = 0; i < tour->len && !budget_is_spent(budget); i++) {
        const Passage *passage = g_ptr_array_index(tour, i);
        note_of(errands, passage)->tour_rank = (int)i + 1;
        claim(errands, has_home, passage->from);
        claim(errands, has_home, passage->to);
    }
    g_free(has_home);
    return errands;
}

void errands_destroy(Errands *errands) {
    if (!errands)
        return;
    g_free(errands->notes);
    g_free(errands->is_home);
    g_free(errands->trips);
    g_free(errands->surveyed);
    g_hash_table_unref(errands->of_base);
    g_free(errands);
}

bool errands_is_home(const Errands *errands, int region) {
    return errands->notes && errands->is_home[region];
}

void errands_heed_drops(Errands *errands) {
    errands->heeds_drops = errands->notes != NULL;
}

bool errands_follow_drop(const Errands *errands, const Passage *passage) {
    return errands->heeds_drops && !note_of(errands, passage)->back;
}

static int compare_errands(const void *a, const void *b, void *errands) {
    return note_of(errands, ((const Errand *)a)->passage)->tour_rank -
           note_of(errands, ((const Errand *)b)->passage)->tour_rank;
}

static void list_errands_out_of(const Errands *errands, int region, GArray *list) {
    const Regions *regions = errands->regions;
    for (int i = regions->first_out[region]; i < regions->first_out[region + 1]; i++) {
        const Passage *passage = &regions->passages[i];
        const Rule *rule = graph_rule(errands->graph, passage->rule);
        if (errands->notes[i].tour_rank == 0 || rule->count == rule->barrier_count || rule->wins ||
            errands->trips[passage->to] == NO_STATES)
            continue;
        Errand errand = {passage, states_keep(errands->trips[region]),
                         states_keep(errands->trips[passage->to])};
        g_array_append_val(list, errand);
    }
}

const GArray *errands_from(Errands *errands, int base) {
    GArray *list = g_hash_table_lookup(errands->of_base, GINT_TO_POINTER(base));
    if (list)
        return list;
    list = g_array_new(FALSE, FALSE, sizeof(Errand));
    survey(errands, base);
    for (int i = 0; i < errands->surveyed_count; i++)
        list_errands_out_of(errands, errands->surveyed[i], list);
    g_array_sort_with_data(list, compare_errands, errands);
    g_hash_table_insert(errands->of_base, GINT_TO_POINTER(base), list);
    return list;
}

States errand_after(const Errands *errands, const Errand *errand, States states, States lasting) {
    StateSpace *space = errands->space;
    states = states_both(space, states, errand->trip_from);
    states_replace(&states, states_after(space, states, graph_rule(errands->graph, errand->passage->rule)));
    states_replace(&states, states_both(space, states, errand->trip_to));
    States keys_used = states_forgetting(space, errand->trip_to, lasting);
    states_replace(&states, states_forgetting(space, states, keys_used));
    states_release(keys_used);
    return states;
}

States errand_before(const Errands *errands, const Errand *errand, States states) {
    StateSpace *space = errands->space;
    states = states_both(space, states, errand->trip_to);
    states_replace(&states, states_before(space, states, graph_rule(errands->graph, errand->passage->rule)));
    states_replace(&states, states_both(space, states, errand->trip_from));
    return states;
}
