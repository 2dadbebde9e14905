#include "prove/levels.h"
#include "prove/stuck.h"
#include "prover/layouts/layouts.h"
#include "replay.h"
#include "support/suite.h"
#include "support/worlds.h"
#include "topics.h"

static void assert_is_proved(const Proved *proved) {
    g_assert_cmpint(proved->proof->winnable, ==, WINNABLE_YES);
    g_assert_cmpint(count_code(proved->diagnostics, CODE_UNPROVEN), ==, 0);
    g_autoptr(Game) game = replay(proved->dungeon, proved->proof->route, -1);
    g_assert_true(game->won);
}

static void test_campaigns(void) {
    for (CampaignShape shape = CAMPAIGN_DESCENT; shape <= CAMPAIGN_TANGLE; shape++) {
        for (int seed = 1; seed <= 3; seed++) {
            g_autofree char *xml = layout_campaign(shape, 30, seed);
            g_auto(Proved) proved = proved_from(xml, NORMAL_DIFFICULTY);
            assert_is_proved(&proved);
            for (int i = 0; i < diagnostics_count(proved.diagnostics); i++) {
                const Diagnostic *fault = diagnostics_get(proved.diagnostics, i);
                g_assert_cmpint(fault->code, ==, CODE_SOFTLOCK);
                g_autoptr(Game) game = replay(proved.dungeon, fault->route, -1);
                g_assert_false(game->won);
            }
        }
    }
}

// A spread that runs no errands needs many times the work for these.
static void test_hard_hubs_take_little_work(void) {
    for (int seed = 10; seed <= 14; seed += 4) {
        g_autofree char *xml = layout_campaign(CAMPAIGN_HUB, 30, seed);
        g_auto(Fixture) fixture = fixture_of(bare_world_from(xml), NORMAL_DIFFICULTY, NULL);
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        g_autoptr(Proof) proof = prove_within(fixture.dungeon, &(Budget){PROOF_MAX_WORK / 6}, diagnostics);
        g_assert_cmpint(proof->winnable, ==, WINNABLE_YES);
        g_assert_cmpint(count_code(diagnostics, CODE_UNPROVEN), ==, 0);
    }
}

// Pits drop the party among many keys and levers, so that it takes many times this work to follow every key
// at once, or to spread backward through states that no party can have.
static void test_pits_take_little_work(void) {
    static const struct {
        CampaignShape shape;
        int seed, faults;
    } cases[] = {{CAMPAIGN_TANGLE, 1021, 8}, {CAMPAIGN_TANGLE, 1041, 6}, {CAMPAIGN_HUB, 1038, 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = layout_campaign(cases[i].shape, 30, cases[i].seed);
        g_auto(Fixture) fixture = fixture_of(bare_world_from(xml), NORMAL_DIFFICULTY, NULL);
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        g_autoptr(Proof) proof = prove_within(fixture.dungeon, &(Budget){PROOF_MAX_WORK / 4}, diagnostics);
        g_assert_cmpint(proof->winnable, ==, WINNABLE_YES);
        g_assert_cmpint(count_code(diagnostics, CODE_UNPROVEN), ==, 0);
        g_assert_cmpint(count_code(diagnostics, CODE_SOFTLOCK), ==, cases[i].faults);
        for (int j = 0; j < diagnostics_count(diagnostics); j++) {
            g_autoptr(Game) game = replay(fixture.dungeon, diagnostics_get(diagnostics, j)->route, -1);
            g_assert_false(prove_can_win(fixture.dungeon, game_place(game), game->flags));
        }
    }
}

// A corridor with a lever in each cell, for the gate that leads out of it.
static int64_t work_of_corridor(int levers) {
    g_autoptr(GString) xml = g_string_new("<maps><map name='Corridor'><walls>|_");
    for (int x = 0; x < levers; x++)
        g_string_append(xml, "._");
    g_string_append_printf(xml, "</walls><goal at='%d,0'/>", levers);
    for (int x = 0; x < levers; x++)
        g_string_append_printf(
            xml, "<switch at='%d,0' side='north' toggles='g%d'/><gate at='%d,0' side='east' name='g%d'/>", x,
            x, x, x);
    g_string_append(xml, "</map></maps>");
    g_auto(Fixture) fixture = fixture_of(bare_world_from(xml->str), NORMAL_DIFFICULTY, NULL);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Budget budget = {PROOF_MAX_WORK};
    g_autoptr(Proof) proof = prove_within(fixture.dungeon, &budget, diagnostics);
    g_assert_cmpint(proof->winnable, ==, WINNABLE_YES);
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 0);
    return PROOF_MAX_WORK - budget.left;
}

// Each region has a set that speaks of every lever before it, so the square is the least that can be hoped
// for.
static void test_work_grows_as_the_square_of_the_levers(void) {
    g_assert_cmpint(work_of_corridor(300), <, 150 * work_of_corridor(30));
}

static void test_largest_maze_of_one_way_doors(void) {
    g_autofree char *xml = layout_mazes(1, MAP_MAX_SIDE, 100, true, 1);
    g_auto(Proved) proved = proved_from(xml, NORMAL_DIFFICULTY);
    assert_is_proved(&proved);
    g_assert_cmpint(proved.proof->maps[0].count, ==, MAP_MAX_SIDE * MAP_MAX_SIDE);
    g_assert_cmpint(count_code(proved.diagnostics, CODE_SOFTLOCK), ==, MOST_STUCK_REPORTS);
}

static void test_gray_code_takes_every_pull(void) {
    g_autofree char *xml = layout_rings(8);
    g_auto(Proved) proved = proved_from(xml, NORMAL_DIFFICULTY);
    assert_is_proved(&proved);
    int pulls = 0;
    for (const char **command = proved.proof->route; *command; command++)
        pulls += g_str_equal(*command, "use");
    g_assert_cmpint(pulls, ==, 255);
}

// Frees the XML.
static void assert_gives_up(char *xml) {
    g_auto(Proved) proved = proved_from(xml, NORMAL_DIFFICULTY);
    g_free(xml);
    g_assert_cmpint(proved.proof->winnable, ==, WINNABLE_UNKNOWN);
    g_assert_null(proved.proof->route);
    g_assert_cmpint(diagnostics_count(proved.diagnostics), ==, 1);
    g_assert_cmpint(diagnostics_get(proved.diagnostics, 0)->code, ==, CODE_UNPROVEN);
    assert_contains(diagnostics_get(proved.diagnostics, 0)->message, "whether the world can be won");
}

static void test_gives_up(void) {
    assert_gives_up(layout_rings(40));
    assert_gives_up(layout_switchboard(40, 1));
}

static void test_too_many_cells(void) {
    g_autoptr(World) world = world_create();
    for (int i = 0; i <= PROOF_MAX_CELLS / (MAP_MAX_SIDE * MAP_MAX_SIDE); i++) {
        Map *map = map_create("Plain", MAP_MAX_SIDE, MAP_MAX_SIDE, true);
        map->origin.file = "test.xml";
        world_add_map(world, map);
    }
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    proof_destroy(prove_every_level(world, diagnostics));
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 1);
    assert_contains(diagnostics_get(diagnostics, 0)->message, "at most 16777216 cells");
}

void add_scale_tests(void) {
    g_test_add_func("/scale/campaigns", test_campaigns);
    g_test_add_func("/scale/hard-hubs-take-little-work", test_hard_hubs_take_little_work);
    g_test_add_func("/scale/pits-take-little-work", test_pits_take_little_work);
    g_test_add_func("/scale/work-grows-as-the-square-of-the-levers",
                    test_work_grows_as_the_square_of_the_levers);
    g_test_add_func("/scale/largest-maze-of-one-way-doors", test_largest_maze_of_one_way_doors);
    g_test_add_func("/scale/gray-code-takes-every-pull", test_gray_code_takes_every_pull);
    g_test_add_func("/scale/gives-up", test_gives_up);
    g_test_add_func("/scale/too-many-cells", test_too_many_cells);
}
