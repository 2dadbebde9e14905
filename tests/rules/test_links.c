// Stairs, teleporters and pits, and the order in which a cell's features act.
#include "fixture.h"
#include "topics.h"

// Every kind that acts on entering, typed against the order in which they act.
#define CROWD(at)                                                                                            \
    "<spinner at='" at "'/><trap at='" at "'/><sign at='" at "' text='Hm'/><goal at='" at "'/>"              \
    "<plate at='" at "' opens='g'/><key at='" at "' name='k'/><gate at='3,0' side='w' name='g'/>"

static void test_order_in_a_cell(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "........", "<pit at='1,0' to='3,0' facing='s'/>" CROWD("1,0")));
    g_assert_true(
        g_pattern_match_simple("turn east, step east, key east, plate east, gate open, goal east, sign east, "
                               "trap east, spinner *, pit south: 3,0 south",
                               fixture_play(&fixture, "east")));
}

static void test_arriving_fires_no_trap_spinner_or_link(void) {
    g_auto(Fixture) fixture = fixture_begin(
        FURNISHED("", "........", "<teleporter at='1,0' to='2,0'/><pit at='2,0' to='0,0'/>" CROWD("2,0")));
    assert_plays(
        fixture, "strafe-right",
        "step east, teleporter north, key north, plate north, gate open, goal north, sign north: 2,0 north");
}

static void test_nor_does_starting(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "........", "<pit at='0,0' to='1,0'/>" CROWD("0,0")));
    g_assert_cmpstr(fixture_story(&fixture), ==,
                    "key north, plate north, gate open, goal north, sign north: 0,0 north");
    g_assert_true(fixture.game->won);
}

static void test_keys_and_goals_act_once(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "......", "<key at='1,0-2,0' name='k'/><goal at='1,0-2,0'/>"));
    g_assert_false(fixture.game->won);
    assert_plays(fixture, "east", "turn east, step east, key east, goal east: 1,0 east");
    assert_plays(fixture, "east", "step east: 2,0 east");
    g_assert_true(fixture.game->won);
}

static void test_use_takes_the_stairs_back(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "....",
                                "<stairs at='1,0' map='Below' to='0,1' facing='w'/>" BELOW(
                                    "..\n..") "<stairs at='0,1' map='Test' to='1,0'/>"));
    assert_plays(fixture, "east", "turn east, step east, stairs west: 0,1 west");
    g_assert_cmpstr(fixture.game->map->name, ==, "Below");
    assert_plays(fixture, "turn-left", "turn south: 0,1 south");
    assert_plays(fixture, "forward", "bump south: 0,1 south");
    assert_plays(fixture, "use", "stairs south: 1,0 south");
    g_assert_cmpstr(fixture.game->map->name, ==, "Test");
}

static void test_use_takes_no_other_link(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "....", "<pit at='0,0' to='1,0'/><teleporter at='1,0' to='1,0'/>"));
    assert_plays(fixture, "use", "nothing north: 0,0 north");
    assert_plays(fixture, "strafe-right", "step east, teleporter north: 1,0 north");
    assert_plays(fixture, "use", "nothing north: 1,0 north");
}

static void test_lever_comes_before_stairs(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "....",
                                "<stairs at='0,0' to='1,0'/><key at='1,0' name='k'/>"
                                "<switch at='0,0' side='n' toggles='g'/><gate at='0,0' side='e' name='g'/>"));
    assert_plays(fixture, "use", "switch north, gate open: 0,0 north");
    assert_plays(fixture, "turn-left", "turn west: 0,0 west");
    assert_plays(fixture, "use", "stairs west, key west: 1,0 west");
}

static void test_by_difficulty(void) {
    const char *xml = FURNISHED(
        "", "........",
        "<start at='0,0' facing='e' dungeon='easy normal'/><start at='2,0' facing='w' dungeon='hard'/>"
        "<pit at='1,0' to='3,0' puzzles='easy'/><pit at='1,0' to='0,0' puzzles='hard' dungeon='normal'/>");
    const struct {
        Difficulty difficulty;
        const char *story;
    } cases[] = {{{LEVEL_NORMAL, LEVEL_NORMAL}, "step east: 1,0 east"},
                 {{LEVEL_NORMAL, LEVEL_HARD}, "step east, pit east: 0,0 east"},
                 {{LEVEL_EASY, LEVEL_HARD}, "step east: 1,0 east"},
                 {{LEVEL_HARD, LEVEL_EASY}, "step west, pit west: 3,0 west"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Fixture) fixture = fixture_of(world_from(xml), cases[i].difficulty, NULL);
        assert_plays(fixture, "forward", cases[i].story);
    }
}

static void test_ghost_sets_off_nothing(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "..|.....", "<pit at='1,0' to='0,0'/>" CROWD("1,0")));
    fixture.game->ghost = true;
    assert_plays(fixture, "east", "turn east, door east, step east: 1,0 east");
    assert_plays(fixture, "east", "step east: 2,0 east");
    assert_plays(fixture, "east", "step east: 3,0 east");
    assert_plays(fixture, "east", "bump east: 3,0 east");
    g_assert_false(fixture.game->won || fixture.game->flags[0] || fixture.game->flags[1]);
}

void add_links_tests(void) {
    g_test_add_func("/links/order-in-a-cell", test_order_in_a_cell);
    g_test_add_func("/links/arriving-fires-no-trap-spinner-or-link",
                    test_arriving_fires_no_trap_spinner_or_link);
    g_test_add_func("/links/nor-does-starting", test_nor_does_starting);
    g_test_add_func("/links/keys-and-goals-act-once", test_keys_and_goals_act_once);
    g_test_add_func("/links/use-takes-the-stairs-back", test_use_takes_the_stairs_back);
    g_test_add_func("/links/use-takes-no-other-link", test_use_takes_no_other_link);
    g_test_add_func("/links/lever-comes-before-stairs", test_lever_comes_before_stairs);
    g_test_add_func("/links/by-difficulty", test_by_difficulty);
    g_test_add_func("/links/ghost-sets-off-nothing", test_ghost_sets_off_nothing);
}
