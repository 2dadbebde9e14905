#include "prove/spread.h"

enum { WORK_OF_PASSAGE = 2, WORK_OF_GROWTH = 8, WORD_BITS = 64, ERRANDS_TO_A_RERUN = 8 };

static Spread spread_create(const Search *search) {
    int count = search->regions.count;
    return (Spread){.states = g_new0(States, count),
                    .order = g_new(int, count),
                    .ranks = g_new0(int, count),
                    .has_errands = g_new0(bool, count),
                    .waiting = g_new0(uint64_t, count / WORD_BITS + 1)};
}

// The sets in the history are left to the state space, which is quicker than letting go of each.
void spread_clear(Spread *spread) {
    g_free(spread->states);
    g_free(spread->order);
    g_free(spread->ranks);
    g_free(spread->has_errands);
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

// Going backward, news of states that no party has would be most of the work.
static bool is_news(const Search *search, const Spread *spread, int region, States has) {
    States had = spread->states[region];
    if (has == had || had == NO_STATES || !spread->bounds)
        return has != had;
    States news = states_without(search->space, has, had);
    bool is_possible = states_meet(search->space, news, spread->bounds[region].possible);
    states_release(news);
    return is_possible;
}

static void simplify(const Search *search, const Bounds *bounds, States *states) {
    states_replace(states, states_both(search->space, *states, bounds->gates));
    states_replace(states, states_assuming(search->space, *states, bounds->keyring));
}

static bool calls_for_errands(const Search *search, const Spread *spread, int region, const Growth *arrival) {
    bool is_dropped = arrival->passage && spread->ranks[region] > 0 &&
                      errands_follow_drop(search->errands, arrival->passage);
    return !arrival->errand && (is_dropped || errands_is_home(search->errands, region));
}

// Lets go of the states that arrive. True if any is new.
static bool add(const Search *search, Spread *spread, int region, Growth arrival) {
    if (spread->bounds)
        simplify(search, &spread->bounds[region], &arrival.states);
    States had = spread->states[region];
    States has = states_either(search->space, had, arrival.states);
    states_release(arrival.states);
    if (!is_news(search, spread, region, has) || !budget_spend(search->budget, WORK_OF_GROWTH)) {
        states_release(has);
        return false;
    }
    spread->states[region] = has;
    spread->has_errands[region] |= calls_for_errands(search, spread, region, &arrival);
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
                        &(Growth){has, spread->latest[region], arrival.passage, arrival.errand}, 1);
    spread->latest[region] = (int)spread->history->len - 1;
    // News that goes round every region and has not settled has likely come by a drop.
    if (!arrival.errand && ++spread->wave == search->regions.count)
        errands_heed_drops(search->errands);
    return true;
}

static bool can_drop(const Search *search, const Spread *spread, int flag) {
    return world_flag(search->dungeon->world, flag)->is_key && !(spread->lacked && spread->lacked[flag]);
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

static bool gives_lacked_key(const Spread *spread, const Rule *rule) {
    for (int i = rule->barrier_count; spread->lacked && i < rule->count; i++)
        for (int j = 0; j < rule->features[i]->change_count; j++)
            if (spread->lacked[rule->features[i]->changes[j].flag])
                return true;
    return false;
}

static void hand_forward(const Search *search, Spread *spread, int region) {
    const Regions *regions = &search->regions;
    for (int i = regions->first_out[region];
         i < regions->first_out[region + 1] && budget_spend(search->budget, WORK_OF_PASSAGE); i++) {
        const Passage *passage = &regions->passages[i];
        const Rule *rule = search_rule(search, passage);
        if ((spread->passes_goals || !rule->wins) && !gives_lacked_key(spread, rule))
            add(search, spread, passage->to,
                (Growth){states_beyond(search, spread, passage), .passage = passage});
    }
}

static void add_before(const Search *search, Spread *spread, int index, States after) {
    const Passage *passage = &search->regions.passages[index];
    if (spread->bounds[passage->from].possible != NO_STATES)
        add(search, spread, passage->from,
            (Growth){.states = states_before(search->space, after, search_rule(search, passage))});
}

static void hand_back(const Search *search, Spread *spread, int region) {
    const Regions *regions = &search->regions;
    for (int i = regions->first_in[region];
         i < regions->first_in[region + 1] && budget_spend(search->budget, WORK_OF_PASSAGE); i++)
        add_before(search, spread, regions->inward[i], spread->states[region]);
}

static bool run_errand(const Search *search, Spread *spread, int base, const Errand *errand) {
    if (gives_lacked_key(spread, search_rule(search, errand->passage)))
        return false;
    States states = spread->states[base];
    states = spread->history ? errand_after(search->errands, errand, states, spread->lasting)
                             : errand_before(search->errands, errand, states);
    return add(search, spread, base, (Growth){states, .passage = errand->passage, .errand = errand});
}

// Round and round until none has news; the latest first, so that no lever shuts the way to one that is yet to
// be tried.
static void rerun_errands(const Search *search, Spread *spread, int base, const GArray *errands,
                          guint count) {
    for (guint i = count - 1, idle = 0; idle < count; i = (i > 0 ? i : count) - 1)
        idle = run_errand(search, spread, base, &g_array_index(errands, Errand, i)) ? 0 : idle + 1;
}

// The earlier ones are run again once an eighth as many have brought news. To do so after each would take the
// square of their number, and to wait for the last would leave the set unsettled, and so large.
static void run_errands(const Search *search, Spread *spread, int base) {
    const GArray *errands = errands_from(search->errands, base);
    spread->has_errands[base] = false;
    guint news = 0;
    for (guint i = 0; i < errands->len && !search_gave_up(search); i++) {
        news += run_errand(search, spread, base, &g_array_index(errands, Errand, i));
        if (news <= (i + 1 < errands->len ? i / ERRANDS_TO_A_RERUN : 0))
            continue;
        rerun_errands(search, spread, base, errands, i + 1);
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
            if (spread->has_errands[spread->order[place]])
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
        spread->wave = 0;
        start_waiting(spread, spread->admitted++);
        drain(search, spread);
    }
}

static Spread spread_onward(const Search *search, int region, const bool *flags, const bool *lacked) {
    Spread spread = spread_create(search);
    spread.history = g_array_new(FALSE, FALSE, sizeof(Growth));
    spread.latest = g_new0(int, search->regions.count);
    spread.lacked = lacked;
    spread.lasting = ALL_STATES;
    for (int i = world_flag_count(search->dungeon->world) - 1; i >= 0; i--)
        if (!can_drop(search, &spread, i))
            states_replace(&spread.lasting, states_with(search->space, spread.lasting, i));
    add(search, &spread, region, (Growth){.states = states_of(search->space, flags)});
    settle(search, &spread);
    return spread;
}

Spread spread_forward(const Search *search, const bool *lacked) {
    return spread_onward(search, search->regions.source, search->graph.start_flags, lacked);
}

Spread spread_from(const Search *search, int region, const bool *flags) {
    return spread_onward(search, region, flags, NULL);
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

const Passage *spread_first_win(const Search *search, const Spread *reached) {
    const Regions *regions = &search->regions;
    for (int i = 0; i < reached->count; i++) {
        int region = reached->order[i];
        for (int j = regions->first_out[region]; j < regions->first_out[region + 1]; j++) {
            const Rule *rule = search_rule(search, &regions->passages[j]);
            if (rule->wins && states_pass(search->space, reached->states[region], rule, rule->barrier_count))
                return &regions->passages[j];
        }
    }
    return NULL;
}

Spread spread_backward(const Search *search, const Bounds *bounds, int home) {
    Spread spread = spread_create(search);
    spread.bounds = bounds;
    spread.home = home;
    if (home >= 0)
        add(search, &spread, home, (Growth){.states = ALL_STATES});
    for (int i = 0; home < 0 && i < search->regions.passage_count; i++)
        if (search_rule(search, &search->regions.passages[i])->wins)
            add_before(search, &spread, i, ALL_STATES);
    settle(search, &spread);
    return spread;
}
