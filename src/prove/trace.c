#include "prove/trace.h"

static const Growth *growth_at(const Spread *spread, int index) {
    return &g_array_index(spread->history, Growth, index);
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
        const Errand *errand = growth_at(spread, now)->errand;
        g_array_append_val(way, *passage);
        states_replace(&wanted, errand ? errand_before(search->errands, errand, wanted)
                                       : states_before(search->space, wanted, search_rule(search, passage)));
        region = errand ? region : passage->from;
    }
    states_release(wanted);
    for (Passage *a = (Passage *)way->data, *b = a + way->len - 1; a < b; a++, b--) {
        Passage swapped = *a;
        *a = *b;
        *b = swapped;
    }
    return way;
}
