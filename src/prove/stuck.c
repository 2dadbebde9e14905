#include "prove/stuck.h"

#include "prove/blame.h"
#include "prove/keyring.h"

#include <string.h>

// One plate over a whole room is many passages but one report, so more are tried than are reported.
enum { MOST_TRIED = 4 * MOST_STUCK_REPORTS };

// A passage that strands a party which lacks certain keys, if it can get there without them.
typedef struct {
    const Passage *passage;
    States fatal; // those that have not yet been shown to be out of reach
} Suspect;

typedef struct {
    const Search *search;
    const Proof *proof;
    Diagnostics *diagnostics;
    Spread safe;
    GArray *keys;     // each flag that is one
    GArray *suspects; // each Suspect
    Passage tried[MOST_TRIED];
    Origin reported[MOST_STUCK_REPORTS];
    int tried_count, reported_count;
} Hunt;

static int key_at(const Hunt *hunt, guint index) {
    return g_array_index(hunt->keys, int, index);
}

// Those of `states` from which the passage leads out of `safe`.
static States leading_out(const Hunt *hunt, const Passage *passage, States states, States safe) {
    StateSpace *space = hunt->search->space;
    States unsafe = states_without(space, ALL_STATES, safe);
    States before = states_before(space, unsafe, search_rule(hunt->search, passage));
    states_release(unsafe);
    states_replace(&before, states_both(space, before, states));
    return before;
}

// The safe states from which the passage strands the party, whatever keys it has but those that it lacks.
// `lacked` is by flag, and may be NULL.
static States fatal_with_other_keys(const Hunt *hunt, const Passage *passage, const bool *lacked) {
    States hopeful = states_keep(hunt->safe.states[passage->to]);
    for (guint i = 0; i < hunt->keys->len; i++)
        if (!lacked || !lacked[key_at(hunt, i)])
            states_replace(&hopeful, states_given(hunt->search->space, hopeful, key_at(hunt, i)));
    States fatal = leading_out(hunt, passage, hunt->safe.states[passage->from], hopeful);
    states_release(hopeful);
    return fatal;
}

// Marks a few keys whose lack is enough to make some of the suspect's states fatal, and returns all the
// states that lack them.
static States choose_lacked(const Hunt *hunt, const Suspect *suspect, bool *lacked) {
    StateSpace *space = hunt->search->space;
    States hopeful = states_keep(hunt->safe.states[suspect->passage->to]);
    States lacking = ALL_STATES;
    for (guint i = hunt->keys->len; i-- > 0;) {
        int key = key_at(hunt, i);
        States given = states_given(space, hopeful, key);
        States fatal =
            given == hopeful ? ALL_STATES : leading_out(hunt, suspect->passage, suspect->fatal, given);
        lacked[key] = fatal == NO_STATES;
        if (lacked[key])
            states_replace(&lacking, states_without(space, lacking, states_with(space, ALL_STATES, key)));
        else
            states_replace(&hopeful, states_keep(given));
        states_release(fatal);
        states_release(given);
    }
    states_release(hopeful);
    return lacking;
}

// A plate or a pit is the same fault from whichever side it is entered.
static bool was_tried(const Hunt *hunt, const Passage *passage) {
    for (int i = 0; i < hunt->tried_count && passage->rule != RULE_FREE; i++)
        if (hunt->tried[i].to == passage->to && hunt->tried[i].rule == passage->rule)
            return true;
    return false;
}

static bool was_reported(const Hunt *hunt, const Origin *origin) {
    for (const Origin *other = hunt->reported; other < hunt->reported + hunt->reported_count; other++)
        if (other->line == origin->line && other->column == origin->column &&
            strcmp(other->file, origin->file) == 0)
            return true;
    return false;
}

static void report(Hunt *hunt, const Spread *reached, const Passage *passage, States fatal) {
    hunt->tried[hunt->tried_count++] = *passage;
    g_auto(Route) route = route_find(hunt->search, reached, passage, fatal);
    if (!route.commands)
        return;
    Blame blame = blame_route(hunt->search, &hunt->safe, hunt->proof, &route);
    if (!was_reported(hunt, &blame.origin)) {
        hunt->reported[hunt->reported_count++] = blame.origin;
        Diagnostic diagnostic = origin_diagnostic(
            &blame.origin, hunt->proof->winnable == WINNABLE_YES ? CODE_SOFTLOCK : CODE_NO_RETURN,
            blame.sentence);
        diagnostic.route = route.commands;
        diagnostics_add(hunt->diagnostics, &diagnostic);
    }
    g_free(blame.sentence);
}

static bool goes_on(const Hunt *hunt) {
    return hunt->tried_count < MOST_TRIED && hunt->reported_count < MOST_STUCK_REPORTS &&
           !search_gave_up(hunt->search);
}

static void examine(Hunt *hunt, const Spread *reached, const Passage *passage, States unwon) {
    StateSpace *space = hunt->search->space;
    const States *safe = hunt->safe.states;
    if (safe[passage->to] == ALL_STATES || search_rule(hunt->search, passage)->wins ||
        was_tried(hunt, passage))
        return;
    States fatal = leading_out(hunt, passage, safe[passage->from], safe[passage->to]);
    States met = states_both(space, fatal, hunt->safe.bounds[passage->from].possible);
    States certain = met == NO_STATES ? NO_STATES : fatal_with_other_keys(hunt, passage, NULL);
    if (states_meet(space, certain, unwon))
        report(hunt, reached, passage, certain);
    else if (met != NO_STATES)
        g_array_append_vals(hunt->suspects, &(Suspect){passage, states_keep(met)}, 1);
    states_release(fatal);
    states_release(met);
    states_release(certain);
}

static bool is_open(const Hunt *hunt, const Suspect *suspect) {
    return suspect->fatal != NO_STATES && !was_tried(hunt, suspect->passage) && goes_on(hunt);
}

// `reached` has all that a party can do without the keys `lacked`, and `lacking` is the states without them.
static void try_suspect(Hunt *hunt, Suspect *suspect, const Spread *reached, States lacking) {
    StateSpace *space = hunt->search->space;
    States there = reached->states[suspect->passage->from];
    States certain = fatal_with_other_keys(hunt, suspect->passage, reached->lacked);
    if (states_meet(space, certain, there)) {
        report(hunt, reached, suspect->passage, certain);
        states_replace(&suspect->fatal, NO_STATES);
    } else {
        States out_of_reach = states_without(space, lacking, there);
        states_replace(&suspect->fatal, states_without(space, suspect->fatal, out_of_reach));
        states_release(out_of_reach);
    }
    states_release(certain);
}

// To follow all the doubtful keys at once would be to record which must be found before which. A spread that
// leaves one or two where they lie is no dearer than the first, and tells on every suspect.
static void try_suspects(Hunt *hunt) {
    bool *lacked = g_new0(bool, world_flag_count(hunt->search->dungeon->world));
    Suspect *suspects = (Suspect *)hunt->suspects->data;
    for (guint first = 0; first < hunt->suspects->len; first++) {
        while (is_open(hunt, &suspects[first])) {
            States lacking = choose_lacked(hunt, &suspects[first], lacked);
            g_auto(Spread) reached = spread_forward(hunt->search, lacked);
            for (guint i = first; i < hunt->suspects->len; i++)
                if (is_open(hunt, &suspects[i]))
                    try_suspect(hunt, &suspects[i], &reached, lacking);
            states_release(lacking);
        }
    }
    g_free(lacked);
}

static Bounds *find_bounds(const Search *search, const Spread *reached, const States *unwon,
                           const GArray *keys) {
    StateSpace *space = search->space;
    States all_keys = ALL_STATES;
    for (guint i = 0; i < keys->len; i++)
        states_replace(&all_keys, states_with(space, all_keys, g_array_index(keys, int, i)));
    g_autofree States *keyrings = keys->len > 0 ? keyrings_find(search, reached) : NULL;
    Bounds *bounds = g_new(Bounds, search->regions.count);
    for (int i = 0; i < search->regions.count; i++) {
        States keyring = keyrings ? keyrings[i] : ALL_STATES;
        bounds[i] = (Bounds){states_forgetting(space, unwon[i], all_keys), keyring,
                             states_both(space, unwon[i], keyring)};
    }
    return bounds;
}

void report_stuck(const Search *search, const Spread *reached, const States *unwon, const Proof *proof,
                  Diagnostics *diagnostics) {
    const Regions *regions = &search->regions;
    const World *world = search->dungeon->world;
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(Suspect));
    for (int i = 0; i < world_flag_count(world); i++)
        if (world_flag(world, i)->is_key)
            g_array_append_val(keys, i);
    int home =
        proof->winnable == WINNABLE_YES ? -1 : regions->passages[regions->first_out[regions->source]].to;
    Bounds *bounds = find_bounds(search, reached, unwon, keys);
    Hunt hunt = {
        search, proof, diagnostics, spread_backward(search, bounds, home), keys, .suspects = suspects};
    // Those nearest the start come first: they are the likeliest to be met, and have the shortest routes.
    for (int i = 0; i < reached->count && goes_on(&hunt); i++) {
        int region = reached->order[i];
        for (int j = regions->first_out[region]; j < regions->first_out[region + 1] && goes_on(&hunt); j++)
            examine(&hunt, reached, &regions->passages[j], unwon[region]);
    }
    if (suspects->len > 0 && goes_on(&hunt))
        try_suspects(&hunt);
    spread_clear(&hunt.safe);
    g_free(bounds);
}
