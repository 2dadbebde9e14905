#include "fixture.h"
#include "topics.h"

static void test_each_side_from_each_facing(void) {
    static const char *const commands[] = {"forward", "strafe-right", "back", "strafe-left"};
    static const char *const stories[DIRECTION_COUNT][G_N_ELEMENTS(commands)] = {
        {"step north: 1,0 north", "step east: 2,1 north", "step south: 1,2 north", "step west: 0,1 north"},
        {"step east: 2,1 east", "step south: 1,2 east", "step west: 0,1 east", "step north: 1,0 east"},
        {"step south: 1,2 south", "step west: 0,1 south", "step north: 1,0 south", "step east: 2,1 south"},
        {"step west: 0,1 west", "step north: 1,0 west", "step east: 2,1 west", "step south: 1,2 west"},
    };
    for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
        for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
            g_auto(Fixture) fixture = fixture_start(OPEN_ROOM, 1, 1, facing);
            assert_plays(fixture, commands[i], stories[facing][i]);
        }
    }
}

static void test_turns(void) {
    g_auto(Fixture) fixture = fixture_start(OPEN_ROOM, 1, 1, DIRECTION_NORTH);
    assert_plays(fixture, "turn-left", "turn west: 1,1 west");
    assert_plays(fixture, "turn-right", "turn north: 1,1 north");
    assert_plays(fixture, "turn-right", "turn east: 1,1 east");
    assert_plays(fixture, "turn-around", "turn west: 1,1 west");
}

static void test_facing(void) {
    g_auto(Fixture) fixture = fixture_start(OPEN_ROOM, 1, 1, DIRECTION_NORTH);
    assert_plays(fixture, "face south", "turn south: 1,1 south");
    assert_plays(fixture, "face east", "turn east: 1,1 east");
    assert_plays(fixture, "face west", "turn west: 1,1 west");
    assert_plays(fixture, "face north", "turn north: 1,1 north");
    assert_plays(fixture, "face north", ": 1,1 north");
}

static void test_by_compass(void) {
    g_auto(Fixture) fixture = fixture_start(OPEN_ROOM, 1, 1, DIRECTION_NORTH);
    assert_plays(fixture, "north", "step north: 1,0 north");
    assert_plays(fixture, "east", "turn east, step east: 2,0 east");
    assert_plays(fixture, "south", "turn south, step south: 2,1 south");
    assert_plays(fixture, "west", "turn west, step west: 1,1 west");
}

static void assert_walled_in(const char *xml, int at) {
    g_auto(Fixture) fixture = fixture_start(xml, at, at, DIRECTION_NORTH);
    static const char *const tries[][2] = {
        {"forward", "north"}, {"strafe-right", "east"}, {"back", "south"}, {"strafe-left", "west"}};
    for (size_t i = 0; i < G_N_ELEMENTS(tries); i++) {
        g_autofree char *story = g_strdup_printf("bump %s: %d,%d north", tries[i][1], at, at);
        assert_plays(fixture, tries[i][0], story);
    }
}

static void test_walls_bump(void) {
    assert_walled_in(WORLD_XML("", "..._..\n..|_|.\n......"), 1);
}

static void test_border_bumps(void) {
    assert_walled_in(WORLD_XML("", ".."), 0);
}

static void test_blocked_compass_step_still_turns(void) {
    g_auto(Fixture) fixture = fixture_start(OPEN_ROOM, 0, 0, DIRECTION_NORTH);
    assert_plays(fixture, "west", "turn west, bump west: 0,0 west");
}

static void test_seam(void) {
    g_auto(Fixture) fixture =
        fixture_start(WORLD_XML("wrap='true'", "......\n......"), 0, 0, DIRECTION_NORTH);
    assert_plays(fixture, "forward", "step north: 0,1 north");
    assert_plays(fixture, "strafe-left", "step west: 2,1 north");
    assert_plays(fixture, "back", "step south: 2,0 north");
    assert_plays(fixture, "strafe-right", "step east: 0,0 north");
}

static void test_walls_on_the_seam(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("wrap='true'", "|...\n..._"), 1, 0, DIRECTION_NORTH);
    assert_plays(fixture, "forward", "bump north: 1,0 north");
    assert_plays(fixture, "strafe-right", "bump east: 1,0 north");
}

static void test_one_cell_torus(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("wrap='true'", ".."), 0, 0, DIRECTION_NORTH);
    assert_plays(fixture, "forward", "step north: 0,0 north");
}

void add_steps_tests(void) {
    g_test_add_func("/steps/each-side-from-each-facing", test_each_side_from_each_facing);
    g_test_add_func("/steps/turns", test_turns);
    g_test_add_func("/steps/facing", test_facing);
    g_test_add_func("/steps/by-compass", test_by_compass);
    g_test_add_func("/steps/walls-bump", test_walls_bump);
    g_test_add_func("/steps/border-bumps", test_border_bumps);
    g_test_add_func("/steps/blocked-compass-step-still-turns", test_blocked_compass_step_still_turns);
    g_test_add_func("/steps/seam", test_seam);
    g_test_add_func("/steps/walls-on-the-seam", test_walls_on_the_seam);
    g_test_add_func("/steps/one-cell-torus", test_one_cell_torus);
}
