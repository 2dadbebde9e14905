#include "prove/spread.h"

enum { WORK_OF_PASSAGE = 2, WORK_OF_GROWTH = 8, WORD_BITS = 64, ERRANDS_TO_A_RERUN = 8 };

typedef struct {
    States states;
    const Passage *passage; // by which the new ones came
    bool is_errand;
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

// Lets go of the states that arrive. True if any is new.
static bool add(const Search *search, Spread *spread, int region, Growth arrival) {
    States had = spread->states[region];
    States has = states_either(search->space, had, arrival.states);
    states_release(arrival.states);
    if (has == had || !budget_spend(search->budget, WORK_OF_GROWTH)) {
        states_release(has);
        return false;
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
        return true;
    }
    g_array_append_vals(spread->history,
                        &(Growth){has, arrival.passage, arrival.is_errand, spread->latest[region]}, 1);
    spread->latest[region] = (int)spread->history->len - 1;
    return true;
}

static bool can_drop(const Search *search, const Spread *spread, int flag) {
    return world_flag(search->dungeon->world, flag)->is_key &&
           !(spread->exact_keys && spread->exact_keys[flag]);
}

static void drop_key(const Search *search, const Spread *spread, States *states, int key) {
    if (can_drop(search, spread, key))
        states_replace(
            states, states_forgetting(search->space, *states, states_with(search->space, ALL_STATES, key)));
}

// A key is kept on the way in through its lock, so that the sets still show that it opens the way out.
static States states_beyond(const Search *search, const Spread *spread, const Passage *passage) {
    const Rule *rule = search_rule(search, passage);
    States states = states_after(search->space, spread->states[passage->from], rule);
    bool is_way_out =
        spread->ranks[passage->to] > 0 && spread->ranks[passage->to] <= spread->ranks[passage->from];
    for (int i = 0; i < rule->count; i++) {
        const Feature *feature = rule->features[i];
        for (int j = 0; j < feature->change_count; j++)
            drop_key(search, spread, &states, feature->changes[j].flag);
        if (feature->kind == FEATURE_LOCK && is_way_out)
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
            add(search, spread, passage->to,
                (Growth){states_beyond(search, spread, passage), .passage = passage});
    }
}

static void add_before(const Search *search, Spread *spread, int index, States after) {
    const Passage *passage = &search->regions.passages[index];
    if (spread->within[passage->from] != NO_STATES)
        add(search, spread, passage->from,
            (Growth){.states = states_before(search->space, after, search_rule(search, passage))});
}

static void hand_back(const Search *search, Spread *spread, int region) {
    const Regions *regions = &search->regions;
    for (int i = regions->first_in[region];
         i < regions->first_in[region + 1] && budget_spend(search->budget, WORK_OF_PASSAGE); i++)
        add_before(search, spread, regions->inward[i], spread->states[region]);
}

static States after_errand(const Search *search, const Spread *spread, States states, const Passage *errand) {
    StateSpace *space = search->space;
    const States *trips = search->errands.trips;
    states = states_both(space, states, trips[errand->from]);
    states_replace(&states, states_after(space, states, search_rule(search, errand)));
    states_replace(&states, states_both(space, states, trips[errand->to]));
    States keys_used = states_forgetting(space, trips[errand->to], spread->lasting);
    states_replace(&states, states_forgetting(space, states, keys_used));
    states_release(keys_used);
    return states;
}

static States before_errand(const Search *search, States states, const Passage *errand) {
    StateSpace *space = search->space;
    const States *trips = search->errands.trips;
    states = states_both(space, states, trips[errand->to]);
    states_replace(&states, states_before(space, states, search_rule(search, errand)));
    states_replace(&states, states_both(space, states, trips[errand->from]));
    return states;
}

static bool run_errand(const Search *search, Spread *spread, int base, const Passage *errand) {
    States states = spread->states[base];
    states = spread->history ? after_errand(search, spread, states, errand)
                             : before_errand(search, states, errand);
    return add(search, spread, base, (Growth){states, errand, .is_errand = true});
}

// The latest first, so that no lever shuts the way to one that is yet to be tried.
static bool rerun_errands(const Search *search, Spread *spread, int base, const GPtrArray *errands,
                          guint count) {
    bool has_grown = false;
    for (guint i = count; i-- > 0;)
        has_grown |= run_errand(search, spread, base, g_ptr_array_index(errands, i));
    return has_grown;
}

// The earlier ones are run again once an eighth as many have brought news. To do so after each would take the
// square of their number, and to wait for the last would leave the set unsettled, and so large.
static void run_errands(const Search *search, Spread *spread, int base) {
    const GPtrArray *errands = errands_from(&search->errands, base);
    guint news = 0;
    for (guint i = 0; errands && i < errands->len && !search_gave_up(search); i++) {
        news += run_errand(search, spread, base, g_ptr_array_index(errands, i));
        if (news <= (i + 1 < errands->len ? i / ERRANDS_TO_A_RERUN : 0))
            continue;
        while (rerun_errands(search, spread, base, errands, i + 1))
            continue;
        news = 0;
    }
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
        // Its own levers and errands give it more, and it hands on nothing until its errands are done.
        while (is_waiting(spread, place) && !search_gave_up(search)) {
            stop_waiting(spread, place);
            run_errands(search, spread, spread->order[place]);
            if (!is_waiting(spread, place))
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
    spread.lasting = ALL_STATES;
    for (int i = world_flag_count(search->dungeon->world) - 1; i >= 0; i--)
        if (!can_drop(search, &spread, i))
            states_replace(&spread.lasting, states_with(search->space, spread.lasting, i));
    add(search, &spread, search->regions.source, (Growth){.states = states_at_start(search->space)});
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
        add(search, &spread, home, (Growth){.states = ALL_STATES});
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
        const Passage *passage = growth_at(spread, now)->passage;
        bool is_errand = growth_at(spread, now)->is_errand;
        g_array_append_val(way, *passage);
        states_replace(&wanted, is_errand
                                    ? before_errand(search, wanted, passage)
                                    : states_before(search->space, wanted, search_rule(search, passage)));
        region = is_errand ? region : passage->from;
    }
    states_release(wanted);
    for (Passage *a = (Passage *)way->data, *b = a + way->len - 1; a < b; a++, b--) {
        Passage swapped = *a;
        *a = *b;
        *b = swapped;
    }
    return way;
}
