#include "prove/keyring.h"

// A ring is the states in which some keys are all held, or NO_STATES until a way is found.
typedef struct {
    const Search *search;
    States *of_region;
    States *of_flag; // held by the time that it is set
    GArray *stack;   // each region that has news to hand on
    bool has_flag_news;
} Rings;

// Leaves on `*ring` only the keys that `other` has too. True if that is news.
static bool narrow(StateSpace *space, States *ring, States other) {
    States had = *ring;
    if (had == NO_STATES || had == other) {
        states_replace(ring, states_keep(other));
    } else {
        States lost = states_forgetting(space, had, other);
        states_replace(ring, states_forgetting(space, had, lost));
        states_release(lost);
    }
    return *ring != had;
}

static States ring_beyond(const Rings *rings, const Passage *passage) {
    StateSpace *space = rings->search->space;
    const Rule *rule = search_rule(rings->search, passage);
    States ring = states_keep(rings->of_region[passage->from]);
    for (int i = 0; i < rule->barrier_count; i++)
        states_replace(&ring, states_both(space, ring, rings->of_flag[rule->features[i]->needs]));
    for (int i = rule->barrier_count; i < rule->count; i++)
        for (int j = 0; j < rule->features[i]->change_count; j++)
            if (world_flag(rings->search->dungeon->world, rule->features[i]->changes[j].flag)->is_key)
                states_replace(&ring, states_with(space, ring, rule->features[i]->changes[j].flag));
    return ring;
}

static void take(Rings *rings, const Passage *passage) {
    StateSpace *space = rings->search->space;
    const Rule *rule = search_rule(rings->search, passage);
    States ring = ring_beyond(rings, passage);
    if (ring == NO_STATES)
        return;
    for (int i = rule->barrier_count; i < rule->count; i++) {
        for (int j = 0; j < rule->features[i]->change_count; j++) {
            FlagChange change = rule->features[i]->changes[j];
            rings->has_flag_news |=
                change.how != FLAG_CLEAR && narrow(space, &rings->of_flag[change.flag], ring);
        }
    }
    if (narrow(space, &rings->of_region[passage->to], ring))
        g_array_append_val(rings->stack, passage->to);
    states_release(ring);
}

static void hand_on(Rings *rings, int region) {
    const Regions *regions = &rings->search->regions;
    g_array_append_val(rings->stack, region);
    while (rings->stack->len > 0 && budget_spend(rings->search->budget, 1)) {
        region = g_array_index(rings->stack, int, rings->stack->len - 1);
        g_array_remove_index_fast(rings->stack, rings->stack->len - 1);
        for (int i = regions->first_out[region]; i < regions->first_out[region + 1]; i++)
            take(rings, &regions->passages[i]);
    }
}

States *keyrings_find(const Search *search, const Spread *reached) {
    int flag_count = world_flag_count(search->dungeon->world);
    States *of_flag = g_new(States, flag_count);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(int));
    Rings rings = {search, g_new0(States, search->regions.count), of_flag, stack, true};
    for (int i = 0; i < flag_count; i++)
        of_flag[i] = search->graph.start_flags[i] ? ALL_STATES : NO_STATES;
    rings.of_region[search->regions.source] = ALL_STATES;
    while (rings.has_flag_news && !search_gave_up(search)) {
        rings.has_flag_news = false;
        for (int i = 0; i < reached->count; i++)
            hand_on(&rings, reached->order[i]);
    }
    g_free(of_flag);
    return rings.of_region;
}
