#include "brute.h"
#include "prover/layouts/layouts.h"
#include "replay.h"
#include "support/worlds.h"
#include "topics.h"

static void assert_same_cells(const Proved *proved, const Brute *brute) {
    for (int i = 0; i < proved->proof->map_count; i++) {
        const Map *map = dungeon_map(proved->dungeon, i);
        int count = 0;
        for (int index = 0; index < (int)map_cell_count(map); index++) {
            bool enters = brute_enters(brute, i, (Cell){index % map->width, index / map->width});
            g_assert_cmpint(proved->proof->maps[i].cells[index], ==, enters);
            count += enters;
        }
        g_assert_cmpint(proved->proof->maps[i].count, ==, count);
    }
}

static bool is_reported_unreachable(const Diagnostics *diagnostics, const Feature *feature) {
    bool is_reported = false;
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        is_reported |= diagnostics_get(diagnostics, i)->code == CODE_UNREACHABLE &&
                       diagnostics_get(diagnostics, i)->line == feature->origin.line;
    return is_reported;
}

// A cell's list has the locks and gates on any of its edges, whichever cell names them.
static void assert_same_unreachable(const Proved *proved, const Brute *brute, const Map *map) {
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (int index = 0; index < (int)map_cell_count(map); index++) {
        Cell cell = {index % map->width, index / map->width};
        for (Standings here = map_standing(map, cell); here.first < here.end; here.first++)
            if (brute_enters(brute, map->index, cell))
                g_hash_table_add(met, (void *)here.first->feature);
    }
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        g_assert_cmpint(is_reported_unreachable(proved->diagnostics, feature), ==,
                        feature->kind != FEATURE_DARKNESS && feature->kind != FEATURE_ACTOR &&
                            !g_hash_table_contains(met, feature) &&
                            !g_hash_table_contains(brute->levers, feature));
    }
}

// It wins with its last command and no sooner, and not without any one of its pulls of a lever.
static void assert_wins(const Proved *proved) {
    const char **route = proved->proof->route;
    g_autoptr(Game) game = game_at_start(proved->dungeon);
    for (int i = 0; route[i]; i++) {
        g_assert_false(game->won);
        play(game, route[i]);
        if (!g_str_equal(route[i], "use") || game_event(game, 0).feature->kind != FEATURE_SWITCH)
            continue;
        g_autoptr(Game) lazier = replay(proved->dungeon, route, i);
        g_assert_false(lazier->won);
    }
    g_autoptr(Game) whole = replay(proved->dungeon, route, -1);
    g_assert_true(whole->won);
}

// The last command is the one that does the harm.
static void assert_strands(const Proved *proved, const Brute *brute, const char **route) {
    g_autoptr(Game) before = replay(proved->dungeon, route, (int)g_strv_length((char **)route) - 1);
    g_autoptr(Game) after = replay(proved->dungeon, route, -1);
    g_assert_true(brute_is_safe(brute, before));
    g_assert_false(brute_is_safe(brute, after));
}

static void assert_agrees(const Proved *proved, const Brute *brute) {
    const Diagnostics *diagnostics = proved->diagnostics;
    Winnable winnable = brute->can_win ? WINNABLE_YES : brute->has_goal ? WINNABLE_NO : WINNABLE_UNKNOWN;
    g_assert_cmpint(proved->proof->winnable, ==, winnable);
    g_assert_cmpint(proved->proof->route != NULL, ==, brute->can_win);
    g_assert_cmpint(count_code(diagnostics, CODE_UNWINNABLE), ==, winnable == WINNABLE_NO);
    g_assert_cmpint(count_code(diagnostics, CODE_SOFTLOCK) > 0, ==, brute->has_goal && brute->can_get_stuck);
    g_assert_cmpint(count_code(diagnostics, CODE_NO_RETURN) > 0, ==,
                    !brute->has_goal && brute->can_get_stuck);
    g_assert_cmpint(count_code(diagnostics, CODE_UNPROVEN), ==, 0);
    assert_same_cells(proved, brute);
    for (int i = 0; i < proved->proof->map_count; i++)
        assert_same_unreachable(proved, brute, dungeon_map(proved->dungeon, i));
    if (brute->can_win)
        assert_wins(proved);
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        const Diagnostic *fault = diagnostics_get(diagnostics, i);
        if (fault->code == CODE_SOFTLOCK || fault->code == CODE_NO_RETURN)
            assert_strands(proved, brute, fault->route);
    }
}

static void test_against_brute_force(void) {
    int worlds = g_test_thorough() ? 200000 : 10000;
    int seen[CODE_UNPROVEN] = {0};
    int sound = 0;
    for (int seed = 0; seed < worlds; seed++) {
        g_autofree char *xml = layout_jumble(seed);
        if (g_test_verbose())
            g_test_message("seed %d:\n%s", seed, xml);
        g_auto(Proved) proved = proved_from(xml, (Difficulty){seed % 3, seed / 3 % 3});
        g_auto(Brute) brute = brute_search(proved.dungeon);
        assert_agrees(&proved, &brute);
        sound += brute.can_win && !brute.can_get_stuck;
        for (DiagnosticCode code = CODE_UNWINNABLE; code < CODE_UNPROVEN; code++)
            seen[code] += count_code(proved.diagnostics, code) > 0;
    }
    // Or else the worlds are too much alike to prove anything.
    g_assert_cmpint(sound, >, worlds / 20);
    for (DiagnosticCode code = CODE_UNWINNABLE; code < CODE_UNPROVEN; code++)
        g_assert_cmpint(seen[code], >, worlds / 50);
}

static void test_from_any_state(void) {
    int answers[2] = {0};
    for (int seed = 0; seed < 1500; seed++) {
        g_autofree char *xml = layout_jumble(seed);
        g_auto(Fixture) fixture = fixture_of(bare_world_from(xml), NORMAL_DIFFICULTY, NULL);
        g_auto(Brute) brute = brute_search(fixture.dungeon);
        g_autoptr(Game) game = game_at_start(fixture.dungeon);
        Rng dice = {seed};
        for (int turn = 1; turn <= 40 && brute.has_goal; turn++) {
            game_apply(game, (Command){.kind = rng_below(&dice, 3) ? COMMAND_GO : COMMAND_USE,
                                       .direction = rng_below(&dice, DIRECTION_COUNT)});
            if (turn % 10 != 0 || game->won)
                continue;
            bool can_win = prove_can_win(fixture.dungeon, game_place(game), game->flags);
            g_assert_cmpint(can_win, ==, brute_is_safe(&brute, game));
            answers[can_win]++;
        }
    }
    g_assert_cmpint(MIN(answers[false], answers[true]), >, 200);
}

// Wherever the budget runs out, it says so, and all that it does say is true.
static void test_any_budget(void) {
    int given_up = 0;
    for (int seed = 0; seed < 2000; seed++) {
        g_autofree char *xml = layout_jumble(seed);
        g_auto(Proved) proved = proved_from(xml, NORMAL_DIFFICULTY);
        g_auto(Brute) brute = brute_search(proved.dungeon);
        Budget measure = {PROOF_MAX_WORK};
        g_autoptr(Diagnostics) unread = diagnostics_create();
        proof_destroy(prove_within(proved.dungeon, &measure, unread));
        Proved cut = {proved.world, proved.dungeon, diagnostics_create(), NULL};
        Budget budget = {(PROOF_MAX_WORK - measure.left) * (seed % 50 + 1) / 50};
        cut.proof = prove_within(proved.dungeon, &budget, cut.diagnostics);
        given_up += count_code(cut.diagnostics, CODE_UNPROVEN);
        if (count_code(cut.diagnostics, CODE_UNPROVEN) == 0)
            assert_agrees(&cut, &brute);
        g_assert_true(cut.proof->winnable == WINNABLE_UNKNOWN ||
                      cut.proof->winnable == proved.proof->winnable);
        for (int i = 0; i < diagnostics_count(cut.diagnostics); i++) {
            const Diagnostic *fault = diagnostics_get(cut.diagnostics, i);
            g_assert_true(fault->code == CODE_UNPROVEN || count_code(proved.diagnostics, fault->code) > 0);
            if (fault->route)
                assert_strands(&cut, &brute, fault->route);
        }
        proof_destroy(cut.proof);
        diagnostics_destroy(cut.diagnostics);
    }
    g_assert_cmpint(given_up, >, 1000);
}

void add_properties_tests(void) {
    g_test_add_func("/properties/against-brute-force", test_against_brute_force);
    g_test_add_func("/properties/from-any-state", test_from_any_state);
    g_test_add_func("/properties/any-budget", test_any_budget);
}
