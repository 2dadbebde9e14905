#include "prove/spread.h"

enum { WORK_OF_PASSAGE = 2, WORK_OF_GROWTH = 8, WORD_BITS = 64 };

typedef struct {
    States states;
    int passage;  // by which the new ones came
    int previous; // the same region's growth before this; 0, which is the source's, if there was none
} Growth;

static Growth *growth_at(const Spread *spread, int index) {
    return &g_array_index(spread->history, Growth, index);
}

static Spread spread_create(const Search *search) {
    int count = search->regions.count;
    return (Spread){.states = g_new0(States, count),
                    .order = g_new(int, count),
                    .ranks = g_new0(int, count),
                    .waiting = g_new0(uint64_t, count / WORD_BITS + 1)};
}

// The sets in the history are left to the state space, which is quicker than letting go of each.
void spread_clear(Spread *spread) {
    g_free(spread->states);
    g_free(spread->order);
    g_free(spread->ranks);
    g_free(spread->waiting);
    g_clear_pointer(&spread->history, g_array_unref);
    g_free(spread->latest);
}

static bool is_waiting(const Spread *spread, int place) {
    return spread->waiting[place / WORD_BITS] >> place % WORD_BITS & 1;
}

static void start_waiting(Spread *spread, int place) {
    if (spread->waiting_count == 0 || (spread->history ? place > spread->next : place < spread->next))
        spread->next = place;
    spread->waiting_count += !is_waiting(spread, place);
    spread->waiting[place / WORD_BITS] |= UINT64_C(1) << place % WORD_BITS;
}

static void stop_waiting(Spread *spread, int place) {
    spread->waiting_count--;
    spread->waiting[place / WORD_BITS] &= ~(UINT64_C(1) << place % WORD_BITS);
}

// Lets go of `arriving`.
static void add(const Search *search, Spread *spread, int region, States arriving, int passage) {
    States had = spread->states[region];
    States has = states_either(search->space, had, arriving);
    states_release(arriving);
    if (has == had || !budget_spend(search->budget, WORK_OF_GROWTH)) {
        states_release(has);
        return;
    }
    spread->states[region] = has;
    if (had == NO_STATES) {
        spread->order[spread->count++] = region;
        spread->ranks[region] = spread->count;
    }
    if (spread->ranks[region] <= spread->admitted)
        start_waiting(spread, spread->ranks[region] - 1);
    if (!spread->history) {
        states_release(had);
        return;
    }
    g_array_append_vals(spread->history, &(Growth){has, passage, spread->latest[region]}, 1);
    spread->latest[region] = (int)spread->history->len - 1;
}

static void drop_key(const Search *search, const Spread *spread, States *states, int key) {
    if (!spread->exact_keys || !spread->exact_keys[key])
        states_replace(states, states_forgetting(search->space, *states, key));
}

// A key is kept on the way in through its lock, so that the sets still show that it opens the way out.
static States states_beyond(const Search *search, const Spread *spread, const Passage *passage) {
    const Rule *rule = search_rule(search, passage);
    States states = states_after(search->space, spread->states[passage->from], rule);
    bool is_way_out =
        spread->ranks[passage->to] > 0 && spread->ranks[passage->to] <= spread->ranks[passage->from];
    for (int i = 0; i < rule->count; i++) {
        const Feature *feature = rule->features[i];
        if (feature->kind == FEATURE_KEY)
            drop_key(search, spread, &states, feature->changes[0].flag);
        else if (feature->kind == FEATURE_LOCK && is_way_out)
            drop_key(search, spread, &states, feature->needs);
    }
    return states;
}

static void hand_forward(const Search *search, Spread *spread, int region) {
    const Regions *regions = &search->regions;
    for (int i = regions->first_out[region];
         i < regions->first_out[region + 1] && budget_spend(search->budget, WORK_OF_PASSAGE); i++) {
        const Passage *passage = &regions->passages[i];
        if (spread->passes_goals || !search_rule(search, passage)->wins)
            add(search, spread, passage->to, states_beyond(search, spread, passage), i);
    }
}

static void add_before(const Search *search, Spread *spread, int index, States after) {
    const Passage *passage = &search->regions.passages[index];
    if (spread->within[passage->from] != NO_STATES)
        add(search, spread, passage->from, states_before(search->space, after, search_rule(search, passage)),
            index);
}

static void hand_back(const Search *search, Spread *spread, int region) {
    const Regions *regions = &search->regions;
    for (int i = regions->first_in[region];
         i < regions->first_in[region + 1] && budget_spend(search->budget, WORK_OF_PASSAGE); i++)
        add_before(search, spread, regions->inward[i], spread->states[region]);
}

// Going forward the latest region found comes first, so levers are worked from the innermost outward and none
// shuts the way to another that is yet to be tried. Going backward, for the same reason, the earliest does.
static void drain(const Search *search, Spread *spread) {
    bool is_forward = spread->history;
    while (spread->waiting_count > 0 && budget_spend(search->budget, 1)) {
        int place = spread->next;
        if (!is_waiting(spread, place)) {
            if (spread->waiting[place / WORD_BITS] == 0)
                place = place / WORD_BITS * WORD_BITS + (is_forward ? 0 : WORD_BITS - 1);
            spread->next = place + (is_forward ? -1 : 1);
            continue;
        }
        // Its own levers give it more to hand on.
        while (is_waiting(spread, place) && !search_gave_up(search)) {
            stop_waiting(spread, place);
            (is_forward ? hand_forward : hand_back)(search, spread, spread->order[place]);
        }
    }
}

// It takes on one region at a time. A set that has settled is simple, but one that has half of the news from
// each of many places is not.
static void settle(const Search *search, Spread *spread) {
    drain(search, spread);
    while (spread->admitted < spread->count && !search_gave_up(search)) {
        start_waiting(spread, spread->admitted++);
        drain(search, spread);
    }
}

Spread spread_forward(const Search *search, const bool *exact_keys) {
    Spread spread = spread_create(search);
    spread.history = g_array_new(FALSE, FALSE, sizeof(Growth));
    spread.latest = g_new0(int, search->regions.count);
    spread.exact_keys = exact_keys;
    add(search, &spread, search->regions.source, states_at_start(search->space), -1);
    settle(search, &spread);
    return spread;
}

void spread_past_goals(const Search *search, Spread *spread) {
    spread->passes_goals = true;
    for (int i = 0; i < search->regions.passage_count; i++) {
        const Passage *passage = &search->regions.passages[i];
        if (search_rule(search, passage)->wins && spread->ranks[passage->from] > 0)
            start_waiting(spread, spread->ranks[passage->from] - 1);
    }
    settle(search, spread);
}

Spread spread_backward(const Search *search, const States *within, int home) {
    Spread spread = spread_create(search);
    spread.within = within;
    if (home >= 0)
        add(search, &spread, home, ALL_STATES, -1);
    for (int i = 0; home < 0 && i < search->regions.passage_count; i++)
        if (search_rule(search, &search->regions.passages[i])->wins)
            add_before(search, &spread, i, ALL_STATES);
    settle(search, &spread);
    return spread;
}

// At each region it goes back to the first growth that held a wanted state. What is wanted is only ever what
// the rest of the way needs, so it fetches no key and pulls no lever that it could then have done without.
GArray *spread_trace(const Search *search, const Spread *spread, const Passage *last, States wanted) {
    g_autofree int *cursors = g_memdup2(spread->latest, search->regions.count * sizeof *cursors);
    GArray *way = g_array_new(FALSE, FALSE, sizeof(Passage));
    g_array_append_val(way, *last);
    wanted = states_keep(wanted);
    int now = (int)spread->history->len;
    for (int region = last->from; region != search->regions.source && !search_gave_up(search);) {
        int *cursor = &cursors[region];
        for (int earlier; (earlier = growth_at(spread, *cursor)->previous) > 0; *cursor = earlier)
            if (*cursor < now && !states_meet(search->space, growth_at(spread, earlier)->states, wanted))
                break;
        now = *cursor;
        const Passage *passage = &search->regions.passages[growth_at(spread, now)->passage];
        g_array_append_val(way, *passage);
        States before = states_before(search->space, wanted, search_rule(search, passage));
        states_release(wanted);
        wanted = before;
        region = passage->from;
    }
    states_release(wanted);
    for (Passage *a = (Passage *)way->data, *b = a + way->len - 1; a < b; a++, b--) {
        Passage swapped = *a;
        *a = *b;
        *b = swapped;
    }
    return way;
}
