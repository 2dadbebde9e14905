#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static void write_world(const char *walls, const char *features) {
    g_autofree char *xml =
        g_strdup_printf("<maps><map name='Test'><walls>%s</walls>%s</map></maps>", walls, features);
    scratch_write("world.xml", xml);
}

static char *read_route(void) {
    g_autofree char *path = scratch_path("route.txt");
    return read_text(path);
}

static void test_winning_route_replays(void) {
    write_world("|_._._", "<gate at='1,0' side='e' name='g'/><switch at='0,0' side='w' toggles='g'/>"
                          "<spinner at='1,0'/><goal at='2,0'/>");
    g_auto(Outcome) check = run_game("check", "world.xml", "--json", "--strict", "--route", "route.txt");
    assert_status(check, 0);
    assert_contains(check.out, "\"winnable\":true,\"route\":[\"face west\",\"use\",\"east\",\"east\"]");
    g_autofree char *route = read_route();
    g_auto(Outcome) run = call_run(&(Call){.arguments = NAMES("run", "world.xml"), .input = route});
    g_autoptr(cJSON) states = json_parse_lines(run.out);
    g_assert_true(cJSON_IsTrue(json_field(json_item(states, 4), "won")));
}

static void test_fault_route_comes_first(void) {
    write_world("|_<_._", "<start at='1,0'/><goal at='2,0'/>");
    g_auto(Outcome) check = run_game("check", "world.xml", "--route", "route.txt");
    assert_status(check, 0);
    assert_contains(check.out, "[softlock]\n|_<_._\n  ^\n  route: west\n");
    assert_contains(check.out, "It can be won: east\n");
    g_autofree char *route = read_route();
    g_assert_cmpstr(route, ==, "west\n");
}

static void test_route_overwrites_no_world(void) {
    write_world("|_._", "");
    scratch_write("route.txt", "kept");
    g_auto(Outcome) slip = run_game("check", "--route", "world.xml");
    assert_status(slip, 2);
    g_auto(Outcome) two = run_game("check", "world.xml", "world.xml", "--route", "route.txt");
    assert_status(two, 2);
    g_auto(Outcome) none = run_game("check", "world.xml", "--route", "route.txt");
    assert_status(none, 1);
    g_autofree char *route = read_route();
    g_assert_cmpstr(route, ==, "kept");
}

static void test_won_at_the_start(void) {
    write_world("|_>_", "<goal at='0,0'/>");
    g_auto(Outcome) check = run_game("check", "world.xml", "--json", "--strict");
    assert_status(check, 0);
    assert_contains(check.out, "\"reachable\":2}],\"winnable\":true,\"route\":[],");
}

static void test_other_levels(void) {
    write_world("|_._", "<goal at='1,0'/><gate at='0,0' side='e' name='g' dungeon='easy' puzzles='hard'/>");
    g_auto(Outcome) all = run_game("check", "world.xml", "--json");
    assert_status(all, 1);
    g_autoptr(cJSON) report = json_parse(all.out);
    g_assert_true(cJSON_IsTrue(json_field(report, "winnable")));
    const cJSON *fault = json_item(json_field(report, "diagnostics"), 1);
    g_assert_cmpstr(json_string(fault, "dungeon"), ==, "easy");
    g_assert_cmpstr(json_string(fault, "puzzles"), ==, "hard");
    assert_contains(json_string(fault, "message"), "with --dungeon easy --puzzles hard, ");
    g_auto(Outcome) easy = run_game("check", "world.xml", "--dungeon", "easy");
    assert_status(easy, 0);
    g_auto(Outcome) both = run_game("check", "world.xml", "--json", "--dungeon", "easy", "--puzzles", "hard");
    assert_status(both, 1);
    assert_contains(both.out, "\"winnable\":false");
    assert_lacks(both.out, "\"dungeon\"");
}

static void test_fault_of_every_level_is_listed_once(void) {
    write_world("|_>_", "<trap at='0,0' dungeon='hard'/><sign at='0,0' text='Hail' puzzles='easy'/>");
    g_auto(Outcome) check = run_game("check", "world.xml");
    assert_contains(check.out, "0 errors, 1 warning\n");
    assert_lacks(check.out, "--dungeon");
}

static void test_soft_lock_of_one_level(void) {
    write_world("|_._._._",
                "<start at='1,0'/><goal at='3,0'/><gate at='1,0' side='e' name='g' open='true'/>"
                "<trap at='2,0' puzzles='hard'/><plate at='0,0' closes='g' dungeon='hard' puzzles='easy'/>");
    g_auto(Outcome) check = run_game("check", "world.xml");
    assert_contains(check.out, "with --dungeon hard --puzzles easy, the party can never win once");
}

static void test_unwinnable_world_still_plays(void) {
    write_world("|_|_", "<goal at='1,0'/>");
    g_auto(Outcome) run = call_run(&(Call){.arguments = NAMES("run", "world.xml"), .input = "east\n"});
    assert_status(run, 0);
}

void add_command_tests(void) {
    g_test_add_func("/command/winning-route-replays", test_winning_route_replays);
    g_test_add_func("/command/fault-route-comes-first", test_fault_route_comes_first);
    g_test_add_func("/command/route-overwrites-no-world", test_route_overwrites_no_world);
    g_test_add_func("/command/won-at-the-start", test_won_at_the_start);
    g_test_add_func("/command/other-levels", test_other_levels);
    g_test_add_func("/command/soft-lock-of-one-level", test_soft_lock_of_one_level);
    g_test_add_func("/command/fault-of-every-level-is-listed-once", test_fault_of_every_level_is_listed_once);
    g_test_add_func("/command/unwinnable-world-still-plays", test_unwinnable_world_still_plays);
}
