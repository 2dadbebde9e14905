// Faces, locks and gates, and what works them.
#include "fixture.h"
#include "game/move.h"
#include "topics.h"

// The kind of barrier that the party knows it walked into, or "wall".
static const char *obstacle(const Fixture *fixture) {
    Event bump = game_event(fixture->game, game_event_count(fixture->game) - 1);
    g_assert_cmpint(bump.kind, ==, EVENT_BUMP);
    return bump.feature ? feature_names[bump.feature->kind] : "wall";
}

static void test_face_is_one_sided(void) {
    g_auto(Fixture) fixture = fixture_begin(
        FURNISHED("", "....|.", "<face at='1,0' side='w' is='wall'/><face at='1,0' side='e' is='secret'/>"));
    assert_plays(fixture, "east", "turn east, step east: 1,0 east");
    assert_plays(fixture, "back", "bump west: 1,0 east");
    assert_plays(fixture, "east", "secret east, door east one-way, step east: 2,0 east");
    assert_plays(fixture, "back", "bump west: 2,0 east");
}

static void test_face_cannot_open_the_border(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED("", "..", "<face at='0,0' side='n' is='open'/>"));
    assert_plays(fixture, "forward", "bump north: 0,0 north");
}

static void test_key_is_never_used_up(void) {
    g_auto(Fixture) fixture = fixture_start(
        FURNISHED("", "....+.+.", "<key at='0,0' name='k'/><lock at='2,0-3,0' side='w' key='k'/>"), 1, 0,
        DIRECTION_EAST);
    assert_plays(fixture, "forward", "bump east at-door: 1,0 east");
    g_assert_cmpstr(obstacle(&fixture), ==, "lock");
    assert_plays(fixture, "back", "step west, key east: 0,0 east");
    assert_plays(fixture, "forward", "step east: 1,0 east");
    assert_plays(fixture, "forward", "lock east, door east, step east: 2,0 east");
    assert_plays(fixture, "forward", "lock east, door east, step east: 3,0 east");
}

static void test_locked_secret_door_gives_nothing_away(void) {
    g_auto(Fixture) fixture =
        fixture_start(FURNISHED("", "....?.", "<key at='0,0' name='k'/><lock at='1,0' side='e' key='k'/>"), 1,
                      0, DIRECTION_EAST);
    assert_plays(fixture, "forward", "bump east: 1,0 east");
    g_assert_cmpstr(obstacle(&fixture), ==, "wall");
    fixture_play(&fixture, "back");
    fixture_play(&fixture, "forward");
    assert_plays(fixture, "forward", "secret east, lock east, door east, step east: 2,0 east");
}

static void test_key_opens_no_one_way_door_from_behind(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "..<.", "<key at='0,0' name='k'/><lock at='0,0' side='e' key='k'/>"));
    assert_plays(fixture, "strafe-right", "bump east: 0,0 north");
    g_assert_cmpstr(obstacle(&fixture), ==, "wall");
}

static void test_on_the_seams(void) {
    const char *xml = FURNISHED(
        "wrap='true'", "+.....\n......\n......",
        "<key at='1,1' name='k'/><lock at='2,0' side='e' key='k'/><gate at='0,0' side='n' name='g'/>");
    const struct {
        Pose pose;
        const char *obstacle;
    } cases[] = {{{{0, 0}, DIRECTION_WEST}, "lock"},
                 {{{2, 0}, DIRECTION_EAST}, "lock"},
                 {{{0, 0}, DIRECTION_NORTH}, "gate"},
                 {{{0, 2}, DIRECTION_SOUTH}, "gate"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Fixture) fixture = fixture_of(world_from(xml), NORMAL_DIFFICULTY, &cases[i].pose);
        fixture_play(&fixture, "forward");
        g_assert_cmpstr(obstacle(&fixture), ==, cases[i].obstacle);
    }
}

static void test_any_on_an_edge_stops_the_party(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED(
        "", "..+.\n....",
        "<gate at='0,1' side='e' name='a' open='true'/><gate at='1,1' side='w' name='b'/><key at='0,1' "
        "name='a'/>"
        "<key at='1,0' name='b'/><lock at='0,0' side='e' key='a'/><lock at='1,0' side='w' key='b'/>"));
    assert_plays(fixture, "strafe-right", "bump east: 0,1 north");
    assert_plays(fixture, "forward", "step north: 0,0 north");
    assert_plays(fixture, "strafe-right", "bump east at-door: 0,0 north");
}

static void test_lever_must_be_faced_from_its_cell(void) {
    g_auto(Fixture) fixture =
        fixture_begin(FURNISHED("", "....\n....",
                                "<switch at='0,0' side='e' toggles='a b'/><gate at='0,1' side='e' "
                                "name='a'/><gate at='1,0' side='s' name='b' open='true'/>"));
    assert_plays(fixture, "forward", "step north: 0,0 north");
    assert_plays(fixture, "use", "nothing north: 0,0 north");
    assert_plays(fixture, "east", "turn east, step east: 1,0 east");
    assert_plays(fixture, "turn-around", "turn west: 1,0 west");
    assert_plays(fixture, "use", "nothing west: 1,0 west");
    fixture_play(&fixture, "forward");
    fixture_play(&fixture, "turn-around");
    assert_plays(fixture, "use", "switch east, gate open, gate shut: 0,0 east");
    assert_plays(fixture, "use", "switch east, gate shut, gate open: 0,0 east");
}

static void test_lever_is_not_worked_through_its_wall(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED(
        "", "....|...", "<switch at='2,0' side='w' toggles='g'/><gate at='2,0' side='e' name='g'/>"));
    fixture_play(&fixture, "east");
    assert_plays(fixture, "use", "nothing east: 1,0 east");
    g_auto(Move) throw = move_create();
    g_assert_false(move_plan_throw(&throw, fixture.dungeon, (Place){.cell = {0, 0}}, DIRECTION_EAST, 9));
    g_assert_true(move_plan_throw(&throw, fixture.dungeon, (Place){.cell = {3, 0}}, DIRECTION_WEST, 9));
}

static void test_gates_move_together_across_maps(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED(
        "", "......",
        "<switch at='0,0' side='n' toggles='g'/><gate at='0,0' side='e' name='g'/><pit at='1,0' map='Below' "
        "to='0,0'/>" BELOW("......") "<gate at='0,0' side='e' name='g'/><plate at='1,0' closes='g'/>"));
    assert_plays(fixture, "strafe-right", "bump east: 0,0 north");
    assert_plays(fixture, "use", "switch north, gate open: 0,0 north");
    assert_plays(fixture, "strafe-right", "step east, pit north: 0,0 north");
    assert_plays(fixture, "strafe-right", "step east, plate north, gate shut: 1,0 north");
    assert_plays(fixture, "strafe-left", "bump west: 1,0 north");
}

static void test_plate_opens_then_closes(void) {
    g_auto(Fixture) fixture = fixture_begin(
        FURNISHED("", "......", "<plate at='1,0' closes='g' opens='g'/><gate at='1,0' side='e' name='g'/>"));
    assert_plays(fixture, "strafe-right", "step east, plate north, gate open, gate shut: 1,0 north");
    assert_plays(fixture, "strafe-right", "bump east: 1,0 north");
}

static void test_plate_acts_only_on_entering(void) {
    g_auto(Fixture) fixture = fixture_begin(FURNISHED("", "....",
                                                      "<plate at='0,0' closes='g'/><switch at='0,0' side='n' "
                                                      "toggles='g'/><gate at='0,0' side='e' name='g'/>"));
    assert_plays(fixture, "use", "switch north, gate open: 0,0 north");
    assert_plays(fixture, "forward", "bump north: 0,0 north");
    assert_plays(fixture, "east", "turn east, step east: 1,0 east");
    assert_plays(fixture, "back", "step west, plate east, gate shut: 0,0 east");
}

static void test_gates_start_by_difficulty(void) {
    const char *xml = FURNISHED("", "....",
                                "<gate at='0,0' side='e' name='g' puzzles='normal' open='true'/>"
                                "<gate at='0,0' side='e' name='g' puzzles='hard'/>");
    for (int puzzles = 0; puzzles < LEVEL_COUNT; puzzles++) {
        g_auto(Fixture) fixture = fixture_of(world_from(xml), (Difficulty){LEVEL_NORMAL, puzzles}, NULL);
        assert_plays(fixture, "strafe-right",
                     puzzles == LEVEL_HARD ? "bump east: 0,0 north" : "step east: 1,0 north");
    }
}

void add_barriers_tests(void) {
    g_test_add_func("/barriers/lever-is-not-worked-through-its-wall",
                    test_lever_is_not_worked_through_its_wall);
    g_test_add_func("/barriers/face-is-one-sided", test_face_is_one_sided);
    g_test_add_func("/barriers/face-cannot-open-the-border", test_face_cannot_open_the_border);
    g_test_add_func("/barriers/key-is-never-used-up", test_key_is_never_used_up);
    g_test_add_func("/barriers/locked-secret-door-gives-nothing-away",
                    test_locked_secret_door_gives_nothing_away);
    g_test_add_func("/barriers/key-opens-no-one-way-door-from-behind",
                    test_key_opens_no_one_way_door_from_behind);
    g_test_add_func("/barriers/on-the-seams", test_on_the_seams);
    g_test_add_func("/barriers/any-on-an-edge-stops-the-party", test_any_on_an_edge_stops_the_party);
    g_test_add_func("/barriers/lever-must-be-faced-from-its-cell", test_lever_must_be_faced_from_its_cell);
    g_test_add_func("/barriers/gates-move-together-across-maps", test_gates_move_together_across_maps);
    g_test_add_func("/barriers/plate-opens-then-closes", test_plate_opens_then_closes);
    g_test_add_func("/barriers/plate-acts-only-on-entering", test_plate_acts_only_on_entering);
    g_test_add_func("/barriers/gates-start-by-difficulty", test_gates_start_by_difficulty);
}
