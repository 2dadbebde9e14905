#include "prove/stuck.h"

#include "prove/blame.h"

#include <string.h>

// One plate over a whole room is many passages but one report, so more are tried than are reported.
enum { MOST_TRIED = 4 * MOST_STUCK_REPORTS };

// A passage that strands a party which lacks certain keys, if it can get there without them.
typedef struct {
    const Passage *passage;
    States fatal;
} Suspect;

typedef struct {
    const Search *search;
    const Proof *proof;
    Diagnostics *diagnostics;
    Spread safe;
    GArray *keys;     // each flag that is one
    GArray *suspects; // each Suspect
    bool *exact_keys; // by flag: some suspect turns on it
    Passage tried[MOST_TRIED];
    Origin reported[MOST_STUCK_REPORTS];
    int tried_count, reported_count;
} Hunt;

// Those of `states` from which the passage leads out of `safe`.
static States leading_out(const Hunt *hunt, const Passage *passage, States states, States safe) {
    StateSpace *space = hunt->search->space;
    States unsafe = states_without(space, ALL_STATES, safe);
    States before = states_before(space, unsafe, search_rule(hunt->search, passage));
    states_release(unsafe);
    states_replace(&before, states_both(space, before, states));
    return before;
}

// The safe states from which the passage strands the party, whatever keys it has.
static States fatal_with_any_keys(const Hunt *hunt, const Passage *passage) {
    States hopeful = states_keep(hunt->safe.states[passage->to]);
    for (guint i = 0; i < hunt->keys->len; i++)
        states_replace(&hopeful,
                       states_given(hunt->search->space, hopeful, g_array_index(hunt->keys, int, i)));
    States fatal = leading_out(hunt, passage, hunt->safe.states[passage->from], hopeful);
    states_release(hopeful);
    return fatal;
}

// Widens `met`, a part of `fatal`, by each key that would not save the party. The rest must be followed
// exactly.
static void add_suspect(Hunt *hunt, const Passage *passage, States fatal, States met) {
    StateSpace *space = hunt->search->space;
    Suspect suspect = {passage, states_keep(met)};
    for (guint i = 0; i < hunt->keys->len; i++) {
        int key = g_array_index(hunt->keys, int, i);
        States raised = states_raising(space, suspect.fatal, key);
        States saved = states_without(space, raised, fatal);
        hunt->exact_keys[key] |= saved != NO_STATES;
        if (saved == NO_STATES)
            states_replace(&suspect.fatal, states_keep(raised));
        states_release(raised);
        states_release(saved);
    }
    g_array_append_val(hunt->suspects, suspect);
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
    States met = states_both(space, fatal, unwon);
    States certain = met == NO_STATES ? NO_STATES : fatal_with_any_keys(hunt, passage);
    if (states_meet(space, certain, unwon))
        report(hunt, reached, passage, certain);
    else if (met != NO_STATES)
        add_suspect(hunt, passage, fatal, met);
    states_release(fatal);
    states_release(met);
    states_release(certain);
}

static void try_suspects(Hunt *hunt) {
    g_auto(Spread) exact = spread_forward(hunt->search, hunt->exact_keys);
    for (guint i = 0; i < hunt->suspects->len && goes_on(hunt); i++) {
        Suspect suspect = g_array_index(hunt->suspects, Suspect, i);
        if (!was_tried(hunt, suspect.passage) &&
            states_meet(hunt->search->space, suspect.fatal, exact.states[suspect.passage->from]))
            report(hunt, &exact, suspect.passage, suspect.fatal);
    }
}

void report_stuck(const Search *search, const Spread *reached, const States *unwon, const Proof *proof,
                  Diagnostics *diagnostics) {
    const Regions *regions = &search->regions;
    const World *world = search->dungeon->world;
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(Suspect));
    g_autofree bool *exact_keys = g_new0(bool, world_flag_count(world));
    for (int i = 0; i < world_flag_count(world); i++)
        if (world_flag(world, i)->is_key)
            g_array_append_val(keys, i);
    int home =
        proof->winnable == WINNABLE_YES ? -1 : regions->passages[regions->first_out[regions->source]].to;
    Hunt hunt = {search,
                 proof,
                 diagnostics,
                 spread_backward(search, unwon, home),
                 keys,
                 suspects,
                 .exact_keys = exact_keys};
    // Those nearest the start come first: they are the likeliest to be met, and have the shortest routes.
    for (int i = 0; i < reached->count && goes_on(&hunt); i++) {
        int region = reached->order[i];
        for (int j = regions->first_out[region]; j < regions->first_out[region + 1] && goes_on(&hunt); j++)
            examine(&hunt, reached, &regions->passages[j], unwon[region]);
    }
    if (suspects->len > 0 && goes_on(&hunt))
        try_suspects(&hunt);
    spread_clear(&hunt.safe);
}
