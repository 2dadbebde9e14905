#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

// A dead end lies ahead of the start, and the stairs are round a corner behind it.
#define TWO_FLOORS                                                                                           \
    "<maps><map name='Top'><walls>\n|.|.|.\n|_._|_\n</walls><start at='0,1' facing='north'/>"                \
    "<stairs at='1,0' map='Foot' to='0,0'/></map>"                                                           \
    "<map name='Foot'><walls>|_._._</walls><fight at='2,0' front='sump-rat'/></map></maps>"

static void test_fields(void) {
    g_auto(Outcome) outcome = run_game_with_gl("bench", "--size=160x90", "--frames=14", "--look=plain");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_cmpfloat(json_number(report, "first_frame_ms"), >, 0);
    g_assert_cmpfloat(json_number(report, "frame_ms_p99"), >=, json_number(report, "frame_ms_median"));
    g_assert_cmpfloat(json_number(report, "peak_rss_mb"), >, 0);
    g_assert_cmpfloat(json_number(report, "frames"), ==, 14);
    g_assert_cmpstr(json_string(report, "size"), ==, "160x90");
    g_assert_cmpstr(json_string(report, "quality"), ==, "low");
    g_assert_true(cJSON_IsFalse(json_field(report, "window")));
}

static void test_fewest_frames(void) {
    g_auto(Outcome) outcome = run_game_with_gl("bench", "--size=32x18", "--frames=2", "--look=lit");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_cmpfloat(json_number(report, "frame_ms_p99"), ==, json_number(report, "frame_ms_median"));
    g_assert_cmpstr(json_string(report, "quality"), ==, "medium");
}

static void test_walk_finds_the_stairs(void) {
    scratch_write("world.xml", TWO_FLOORS);
    g_auto(Outcome) outcome = run_game_with_gl("bench", "world.xml", "--size=32x18", "--frames=200",
                                               "--screen=walk", "--look=plain");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_cmpstr(json_string(report, "screen"), ==, "walk");
    g_assert_cmpfloat(json_number(report, "map_changes"), ==, 1);
    g_assert_cmpfloat(json_number(report, "frame_ms_max"), >=, json_number(report, "frame_ms_p99"));
}

static void test_battle_is_fought(void) {
    scratch_write("world.xml", TWO_FLOORS);
    g_auto(Outcome) outcome =
        run_game_with_gl("bench", "world.xml", "--size=32x18", "--frames=200", "--screen=battle",
                         "--look=plain", "--map=Foot", "--at=1,0", "--facing=east");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_cmpfloat(json_number(report, "turns"), >, 1);
}

static void test_battle_needs_a_fight(void) {
    scratch_write("world.xml", TWO_FLOORS);
    g_auto(Outcome) outcome = run_game_with_gl("bench", "world.xml", "--size=32x18", "--screen=battle");
    assert_status(outcome, 1);
    assert_contains(outcome.err, "face a fight");
}

static void test_menu_opens_after_the_opening_scene(void) {
    g_auto(Outcome) outcome =
        run_game_with_gl("bench", "--size=32x18", "--frames=2", "--screen=menu", "--look=plain");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_cmpfloat(json_number(report, "turns"), >, 0);
}

void add_bench_tests(void) {
    g_test_add_func("/bench/fields", test_fields);
    g_test_add_func("/bench/fewest-frames", test_fewest_frames);
    g_test_add_func("/bench/walk-finds-the-stairs", test_walk_finds_the_stairs);
    g_test_add_func("/bench/battle-is-fought", test_battle_is_fought);
    g_test_add_func("/bench/battle-needs-a-fight", test_battle_needs_a_fight);
    g_test_add_func("/bench/menu-opens-after-the-opening-scene", test_menu_opens_after_the_opening_scene);
}
