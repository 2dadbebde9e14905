#include "prove/rescue.h"

static int flag_count(const Search *search) {
    return world_flag_count(search->dungeon->world);
}

bool rescue_is_needless(const Search *search, const Spread *safe, int region, const bool *flags) {
    g_auto(Spread) reached = spread_from(search, region, flags);
    bool escapes = safe->home >= 0 ? reached.states[safe->home] != NO_STATES
                                   : spread_first_win(search, &reached) != NULL;
    return escapes && !search_gave_up(search);
}

int rescue_guess(const Search *search, const Spread *safe, int region, const bool *flags) {
    g_autofree bool *trial = g_memdup2(flags, flag_count(search));
    for (int flag = 0; flag < flag_count(search); flag++) {
        trial[flag] = true;
        if (!flags[flag] && states_hold(search->space, safe->states[region], trial))
            return flag;
        trial[flag] = flags[flag];
    }
    return -1;
}

// Each flag of a lock or gate that the party can come to, the nearest first. No other can make a difference.
static GArray *find_barriers_met(const Search *search, const Spread *reached) {
    const Regions *regions = &search->regions;
    GArray *met = g_array_new(FALSE, FALSE, sizeof(int));
    bool *is_met = g_new0(bool, flag_count(search));
    for (const int *from = reached->order; from < reached->order + reached->count; from++) {
        for (int i = regions->first_out[*from]; i < regions->first_out[*from + 1]; i++) {
            const Rule *rule = search_rule(search, &regions->passages[i]);
            for (int j = 0; j < rule->barrier_count; j++) {
                if (!is_met[rule->features[j]->needs])
                    g_array_append_vals(met, &rule->features[j]->needs, 1);
                is_met[rule->features[j]->needs] = true;
            }
        }
    }
    g_free(is_met);
    return met;
}

static bool would_save(const Search *search, const Spread *safe, int region, const bool *flags, int flag,
                       States doomed) {
    g_autofree bool *trial = g_memdup2(flags, flag_count(search));
    trial[flag] = true;
    return !states_hold(search->space, doomed, trial) && rescue_is_needless(search, safe, region, trial);
}

int rescue_find(const Search *search, const Spread *safe, int region, const bool *flags) {
    if (flag_count(search) == 0)
        return -1;
    int guess = rescue_guess(search, safe, region, flags);
    if (guess >= 0 && would_save(search, safe, region, flags, guess, NO_STATES))
        return guess;
    g_auto(Spread) doomed = spread_from(search, region, flags);
    g_autoptr(GArray) met = find_barriers_met(search, &doomed);
    for (guint i = 0; i < met->len && !search_gave_up(search); i++) {
        int flag = g_array_index(met, int, i);
        if (flag != guess && would_save(search, safe, region, flags, flag, doomed.states[region]))
            return flag;
    }
    return -1;
}
