#include "prove/proof.h"

#include "game/move.h"
#include "prove/deed.h"
#include "prove/landmarks.h"
#include "prove/route.h"
#include "prove/stuck.h"
#include "prove/tour.h"
#include "prove/unwinnable.h"

static void mark(Reach *reach, size_t index) {
    reach->count += !reach->cells[index];
    reach->cells[index] = true;
}

// The party never stands in a link's cell by stepping into it, so no region has that cell.
static void mark_links_entered(const Search *search, States states, int node, Reach *reach) {
    const Graph *graph = &search->graph;
    for (const Arc *arc = &graph->arcs[graph->first_arc[node]];
         arc < &graph->arcs[graph->first_arc[node + 1]]; arc++) {
        if (!arc->is_diverted)
            continue;
        const Rule *rule = graph_rule(graph, arc->rule);
        Place from = graph_place(graph, node);
        const Map *map = dungeon_map(search->dungeon, from.map);
        Cell entered;
        if (states_pass(search->space, states, rule, rule->barrier_count) &&
            step_leads(map, from.cell, arc->direction, &entered))
            mark(reach, map_index(map, entered));
    }
}

static void mark_cells(const Search *search, const Spread *reached, Proof *proof) {
    const int *first_node = search->graph.first_node;
    for (int map = 0; map < proof->map_count; map++) {
        for (int node = first_node[map]; node < first_node[map + 1]; node++) {
            States states = reached->states[search->regions.of_node[node]];
            if (states == NO_STATES)
                continue;
            mark(&proof->maps[map], node - first_node[map]);
            mark_links_entered(search, states, node, &proof->maps[map]);
        }
    }
}

static void report_astray(const Route *route, Diagnostics *diagnostics) {
    char message[] =
        "the route that should win was played, and went astray here; mend what a script does, or "
        "the solve, needs and effects that it declares";
    Diagnostic diagnostic = origin_diagnostic(route->astray, CODE_UNPROVEN, message);
    diagnostic.route = route->commands;
    diagnostics_add(diagnostics, &diagnostic);
}

static void judge_goal(const Search *search, const Spread *reached, Proof *proof, Diagnostics *diagnostics) {
    const Passage *win = spread_first_win(search, reached);
    if (win) {
        States passing = states_before(search->space, ALL_STATES, search_rule(search, win));
        g_auto(Route) route = route_find(search, reached, win, passing);
        if (route.astray)
            report_astray(&route, diagnostics);
        else
            proof->route = g_steal_pointer(&route.commands);
        proof->winnable = proof->route ? WINNABLE_YES : WINNABLE_UNKNOWN;
    } else if (!search_gave_up(search)) {
        proof->winnable = WINNABLE_NO;
        report_unwinnable(search, reached, proof, diagnostics);
    }
}

// These are spread over whole areas, or may be meant only to be looked at, or to act from afar.
static bool is_surroundings(const Feature *feature) {
    if (feature->kind == FEATURE_ACTOR)
        return !feature_is_deed(feature) && feature->gold == 0 && feature->spoil_count == 0;
    if (feature->kind == FEATURE_SCRIPT)
        return !feature_is_deed(feature) &&
               (feature->script->is_on_actor || feature->script->on > TRIGGER_USE);
    return feature->kind >= FEATURE_ENCOUNTERS && feature->kind <= FEATURE_PAINT;
}

// The set of all that the party can set off, which has the levers that it can only throw at.
static GHashTable *features_set_off(const Search *search, const Spread *reached) {
    GHashTable *features = g_hash_table_new(NULL, NULL);
    for (int i = 0; g_hash_table_size(search->graph.wants) > 0 && i < search->regions.passage_count; i++) {
        const Passage *passage = &search->regions.passages[i];
        const Rule *rule = search_rule(search, passage);
        if (rule->count > 0 &&
            states_pass(search->space, reached->states[passage->from], rule, rule->barrier_count))
            for (int j = rule->barrier_count; j < rule->count; j++)
                g_hash_table_add(features, (void *)rule->features[j]);
    }
    return features;
}

static void report_unreachable(const Dungeon *dungeon, const Proof *proof, GHashTable *set_off,
                               Diagnostics *diagnostics) {
    for (const Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon); map++) {
        const Reach *reach = &proof->maps[map->index];
        for (int i = 0; i < map_feature_count(map); i++) {
            const Feature *feature = map_feature(map, i);
            if (is_surroundings(feature) || g_hash_table_contains(set_off, feature) ||
                feature_is_reached(feature, map, reach))
                continue;
            origin_report(&feature->origin, diagnostics, CODE_UNREACHABLE,
                          "the party can never reach %s %s%s",
                          feature->kind == FEATURE_STAIRS ? "these" : "this", name_kind(feature),
                          reach->count > 0 ? "; open a way there, or choose another place"
                                           : ", nor any of this map; open a way there, such as stairs");
        }
    }
}

static void report_unproven(const Dungeon *dungeon, const char *question, Diagnostics *diagnostics) {
    origin_report(&dungeon_map(dungeon, 0)->origin, diagnostics, CODE_UNPROVEN,
                  "the search reached its limit before it could tell %s; let fewer levers and plates share "
                  "gates, or keep keys nearer their locks",
                  question);
}

// Returns what is left to be told, if the budget is spent.
static const char *answer(const Search *search, bool seeks_stuck, Proof *proof, Diagnostics *diagnostics) {
    bool has_goal = first_of_kind(search->dungeon, FEATURE_GOAL);
    g_auto(Spread) reached = spread_forward(search, NULL);
    g_autofree States *unwon = g_memdup2(reached.states, search->regions.count * sizeof *unwon);
    if (has_goal && !search_gave_up(search))
        spread_past_goals(search, &reached);
    mark_cells(search, &reached, proof);
    g_autoptr(GHashTable) set_off = features_set_off(search, &reached);
    if (search_gave_up(search))
        return has_goal ? "whether the world can be won" : "where the party can go";
    if (has_goal)
        judge_goal(search, &reached, proof, diagnostics);
    bool is_judged = !has_goal || proof->winnable != WINNABLE_UNKNOWN;
    if (seeks_stuck && is_judged && proof->winnable != WINNABLE_NO)
        report_stuck(search, &reached, unwon, proof, diagnostics);
    if (search_gave_up(search) && proof->winnable != WINNABLE_NO)
        report_unproven(search->dungeon,
                        is_judged ? "whether the party can get stuck" : "whether the world can be won",
                        diagnostics);
    report_unreachable(search->dungeon, proof, set_off, diagnostics);
    return NULL;
}

static size_t cell_count(const Dungeon *dungeon) {
    size_t cells = 0;
    for (int i = 0; i < dungeon_map_count(dungeon); i++)
        cells += map_cell_count(dungeon_map(dungeon, i));
    return cells;
}

// False if that spent the budget.
static bool search_begin(Search *search, const Standpoint *from) {
    search->graph = graph_create(search->dungeon, from, search->budget);
    if (search_gave_up(search))
        return false;
    search->regions = regions_create(&search->graph);
    g_auto(Tour) tour = tour_take(&search->graph, &search->regions);
    search->space = state_space_create(&search->graph, tour.flags, search->budget);
    search->errands =
        errands_create(&search->graph, &search->regions, tour.passages, search->space, search->budget);
    return true;
}

static void search_clear(Search *search) {
    errands_destroy(search->errands);
    state_space_destroy(search->space);
    regions_clear(&search->regions);
    graph_clear(&search->graph);
}

static bool has_no_win(const Search *search) {
    g_auto(Spread) reached = spread_forward(search, NULL);
    return !spread_first_win(search, &reached) && !search_gave_up(search);
}

static bool can_seek_goal(const Dungeon *dungeon) {
    return first_of_kind(dungeon, FEATURE_GOAL) && cell_count(dungeon) <= PROOF_MAX_CELLS;
}

bool prove_can_win(const Dungeon *dungeon, Place place, const bool *flags) {
    if (!can_seek_goal(dungeon))
        return true;
    Search search = {dungeon, .budget = &(Budget){PROOF_MAX_WORK}};
    bool is_lost = search_begin(&search, &(Standpoint){place, flags, NULL}) && has_no_win(&search);
    search_clear(&search);
    return !is_lost;
}

static GArray *find_way_on(const Search *search) {
    g_auto(Spread) reached = spread_forward(search, NULL);
    const Passage *win = search_gave_up(search) ? NULL : spread_first_win(search, &reached);
    return win ? route_instructions(search, &reached, win) : NULL;
}

GArray *prove_way_on(const Game *game, Budget *budget) {
    const Dungeon *dungeon = game->dungeon;
    if (!can_seek_goal(dungeon))
        return NULL;
    Search search = {dungeon, .budget = budget};
    g_autofree bool *known_maps = g_new(bool, dungeon_map_count(dungeon));
    for (int i = 0; i < dungeon_map_count(dungeon); i++)
        known_maps[i] = atlas_is_visited(game->atlases[i]);
    GArray *way = search_begin(&search, &(Standpoint){game_place(game), game->flags, known_maps})
                      ? find_way_on(&search)
                      : NULL;
    search_clear(&search);
    return way;
}

static bool is_too_large(const Dungeon *dungeon, Diagnostics *diagnostics) {
    size_t cells = cell_count(dungeon);
    if (cells <= PROOF_MAX_CELLS)
        return false;
    origin_report(&dungeon_map(dungeon, 0)->origin, diagnostics, CODE_UNPROVEN,
                  "the prover takes at most %d cells, and this world has %zu; split it into several worlds",
                  PROOF_MAX_CELLS, cells);
    return true;
}

static Proof *prove(const Dungeon *dungeon, bool seeks_stuck, Budget *budget, Diagnostics *diagnostics) {
    Proof *proof = g_new0(Proof, 1);
    proof->map_count = dungeon_map_count(dungeon);
    proof->maps = g_new0(Reach, proof->map_count);
    for (int i = 0; i < proof->map_count; i++)
        proof->maps[i].cells = g_new0(bool, map_cell_count(dungeon_map(dungeon, i)));
    if (is_too_large(dungeon, diagnostics))
        return proof;
    Search search = {dungeon, .budget = budget};
    const char *question = search_begin(&search, NULL) ? answer(&search, seeks_stuck, proof, diagnostics)
                                                       : "where the party can go";
    if (question)
        report_unproven(dungeon, question, diagnostics);
    search_clear(&search);
    return proof;
}

Proof *prove_within(const Dungeon *dungeon, Budget *budget, Diagnostics *diagnostics) {
    return prove(dungeon, true, budget, diagnostics);
}

Proof *prove_reach_within(const Dungeon *dungeon, Budget *budget, Diagnostics *diagnostics) {
    return prove(dungeon, false, budget, diagnostics);
}

Proof *prove_dungeon(const Dungeon *dungeon, Diagnostics *diagnostics) {
    return prove_within(dungeon, &(Budget){PROOF_MAX_WORK}, diagnostics);
}

void proof_destroy(Proof *proof) {
    if (!proof)
        return;
    for (int i = 0; i < proof->map_count; i++)
        g_free(proof->maps[i].cells);
    g_free(proof->maps);
    g_free(proof->route);
    g_free(proof);
}
