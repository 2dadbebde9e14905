#include "prove/unwinnable.h"

#include "prove/landmarks.h"

enum { MOST_BARRIERS_NAMED = 4 };

typedef struct {
    const Search *search;
    const Spread *reached;
    const Proof *proof;
    GString *sentence;
    GPtrArray *named; // each barrier that it has spoken of
} Inquiry;

// With no `target`, any goal.
static bool sets_off(const Rule *rule, const Feature *target) {
    for (int i = rule->barrier_count; target && i < rule->count; i++)
        if (rule->features[i] == target)
            return true;
    return !target && rule->wins;
}

// The passage, nearest the target, at which the party's reach ends. NULL if no key or gate would help.
static const Passage *find_frontier(const Inquiry *inquiry, const Feature *target) {
    const Regions *regions = &inquiry->search->regions;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < regions->passage_count; i++)
        if (sets_off(search_rule(inquiry->search, &regions->passages[i]), target))
            g_array_append_val(queue, i);
    for (guint i = 0; i < queue->len; i++) {
        const Passage *passage = &regions->passages[g_array_index(queue, int, i)];
        int from = passage->from;
        if (inquiry->reached->states[from] != NO_STATES)
            return passage;
        if (g_hash_table_add(seen, &regions->first_in[from]))
            g_array_append_vals(queue, &regions->inward[regions->first_in[from]],
                                regions->first_in[from + 1] - regions->first_in[from]);
    }
    return NULL;
}

static const Feature *find_barrier(const Inquiry *inquiry, const Feature *target) {
    const Passage *passage = find_frontier(inquiry, target);
    const Rule *rule = passage ? search_rule(inquiry->search, passage) : NULL;
    for (int i = 0; rule && i < rule->barrier_count; i++)
        if (!states_pass(inquiry->search->space, inquiry->reached->states[passage->from], rule, i + 1))
            return rule->features[i];
    return NULL;
}

static void name_barrier(const Inquiry *inquiry, const Feature *barrier) {
    const Dungeon *dungeon = inquiry->search->dungeon;
    g_autofree char *flag = name_flag(dungeon, barrier->needs);
    g_ptr_array_add(inquiry->named, (void *)barrier);
    if (barrier->area_count == 0) {
        g_string_append_printf(inquiry->sentence, "the want of the key %s, which ", flag);
        return;
    }
    Place place = {0, barrier->areas[0].first};
    while (!g_ptr_array_find(dungeon_map(dungeon, place.map)->features, barrier, NULL))
        place.map++;
    g_autofree char *where = name_place(dungeon, place);
    if (barrier->kind == FEATURE_LOCK)
        g_string_append_printf(inquiry->sentence, "the lock at %s, whose key %s ", where, flag);
    else
        g_string_append_printf(inquiry->sentence, "the gate %s at %s, ", flag, where);
}

// Says where the barrier's key or lever is. Returns the barrier that keeps the party from that in turn, or
// ends the sentence and returns NULL.
static const Feature *explain(const Inquiry *inquiry, const Feature *barrier) {
    GString *sentence = inquiry->sentence;
    bool is_lock = barrier->kind == FEATURE_LOCK;
    name_barrier(inquiry, barrier);
    Opener opener = find_opener(inquiry->search->dungeon, inquiry->proof, barrier->needs);
    if (!opener.feature) {
        g_string_append(sentence, is_lock ? "is nowhere at these levels; add the key, or remove the lock"
                                          : "which nothing opens; add a switch or a plate for it");
        return NULL;
    }
    const char *kind = name_kind(opener.feature);
    g_autofree char *where = name_place(inquiry->search->dungeon, opener.place);
    if (!is_lock)
        g_string_append_printf(sentence, "whose %s ", kind);
    g_string_append_printf(sentence, "lies at %s", where);
    const Feature *next = opener.is_reached ? NULL : find_barrier(inquiry, opener.feature);
    bool is_circle = g_ptr_array_find(inquiry->named, next, NULL);
    if (next && !is_circle && inquiry->named->len < MOST_BARRIERS_NAMED) {
        g_string_append(sentence, ", behind ");
        return next;
    }
    if (opener.is_reached)
        g_string_append_printf(sentence, ", but the party cannot go from there to the %s and find it open",
                               name_kind(barrier));
    else if (is_circle)
        g_string_append_printf(sentence, ", behind that %s %s", next == barrier ? "same" : "earlier",
                               name_kind(next));
    else
        g_string_append(sentence, ", out of reach");
    g_string_append_printf(sentence, "; move the %s, or open another way", kind);
    return NULL;
}

void report_unwinnable(const Search *search, const Spread *reached, const Proof *proof,
                       Diagnostics *diagnostics) {
    g_autoptr(GString) sentence = g_string_new("no goal can be reached: ");
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    Inquiry inquiry = {search, reached, proof, sentence, named};
    const Feature *barrier = find_barrier(&inquiry, NULL);
    g_string_append(sentence, barrier ? "the party is stopped by "
                                      : "no way leads to one, even with every lock and gate open; "
                                        "open a wall, turn a one-way door round, or add stairs");
    while (barrier)
        barrier = explain(&inquiry, barrier);
    origin_report(&first_of_kind(search->dungeon, FEATURE_GOAL)->origin, diagnostics, CODE_UNWINNABLE, "%s",
                  sentence->str);
}
