#include "app/world_watch.h"
#include "playhouse.h"
#include "support/json.h"
#include "support/process.h"
#include "topics.h"

#define WORLD HALL(ON_USE("vars.n = 3 if ask('Who goes?', 'Friend', 'Foe') == 2 then\nerror('oh no') end"))

static void test_run(void) {
    scratch_write("world.xml", WORLD);
    g_auto(Outcome) outcome =
        call_run(&(Call){.arguments = NAMES("run", "world.xml"), .input = "use\nchoose 2\neast\n"});
    assert_status(outcome, 0);
    assert_contains(outcome.out, "\"mode\":\"dialogue\"");
    assert_contains(outcome.out, "\"choices\":[\"choose 1\",\"choose 2\"]");
    assert_contains(
        outcome.out,
        "\"dialogue\":{\"text\":\"Who goes?\",\"choices\":[\"Friend\",\"Foe\"]},\"variables\":{\"n\":3}");
    assert_contains(outcome.out, "{\"kind\":\"script-error\",\"text\":\"world.xml:3: oh no\"}");
    g_assert_cmpstr(outcome.err, ==, "world.xml:3: oh no\n");
    g_autoptr(cJSON) states = json_parse_lines(outcome.out);
    g_assert_cmpfloat(json_number(json_item(states, 3), "x"), ==, 1);
}

static void test_check(void) {
    scratch_write("world.xml", HALL(ON_USE("\n  sey('x')")));
    g_auto(Outcome) outcome = run_game("check", "world.xml");
    assert_status(outcome, 1);
    assert_contains(outcome.out, "world.xml:3:3: error: sey is not defined: did you mean say? [script]");
}

static void test_example_passes(void) {
    g_auto(Outcome) outcome = run_game("test", SOURCE_FOLDER "/maps/examples/scripts");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "4 of 4 passed");
}

static void test_campaign_passes(void) {
    g_auto(Outcome) outcome = run_game("test");
    assert_status(outcome, 0);
}

static void test_failures_are_told(void) {
    static const char *const cases[][2] = {
        {"# a comment\n\neast\nexpect at 2,0\n", ":4: expected at 2,0, found 1,0\n"},
        {"use\nexpect not said goes\n", ":2: expected not said goes, found Who goes?\n"},
        {"expect var n 3\n", ":1: expected var n 3, found nil\n"},
        {"use\nchoose 2\n", ":2: a script failed: mod/world.xml:3: oh no\n"},
        {"choose 1\n", ":1: the command was refused, in the mode explore"},
        {"froward\n", ":1: \"froward\" is not a command"},
        {"expect gaet g open\n", ":1: \"gaet\" cannot be expected; try gate\n"},
        {"expect gate g open\n", ":1: there is no gate \"g\"\n"},
        {"expect gate g\n", ":1: this is written as in \"expect gate vault open\"\n"},
        {"save stray.xml\n", ":1: \"save stray.xml\" is not a command"},
        {"options --load x\n", ":1: a test's options cannot name a world or a save\n"},
        {"options --help\n", ":1: a test cannot ask for help\n"},
        {"east\noptions --seed 1\n", ":2: options must come before all else\n"},
        {"options --at 4,0 --facing north\nexpect at E\nexpect facing north\n",
         ": passed, with 2 expectations\n"},
    };
    scratch_write("mod/world.xml", WORLD);
    g_auto(Outcome) none = run_game("test", "mod");
    assert_status(none, 1);
    assert_contains(none.err, "has no tests");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strdup_printf("mod/tests/%zu.txt", i);
        scratch_write(name, cases[i][0]);
    }
    g_auto(Outcome) outcome = run_game("test", "mod");
    assert_status(outcome, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strdup_printf("mod/tests/%zu.txt%s", i, cases[i][1]);
        assert_contains(outcome.out, line);
    }
    assert_contains(outcome.out, "1 of 14 passed");
}

static void test_lua_files_are_watched(void) {
    scratch_write("lua/a.lua", "tell('one')");
    g_auto(Fixture) hall = playhouse_open(HALL("<script on='tick' file='lua/a.lua'/>"));
    WorldWatch *watch = world_watch_create(scratch_folder());
    world_watch_add_named(watch, hall.world);
    g_assert_cmpint(world_watch_poll(watch), ==, WATCH_QUIET);
    scratch_write("lua/a.lua", "tell('another')");
    g_assert_cmpint(world_watch_poll(watch), !=, WATCH_QUIET);
    world_watch_set_broken(watch, true);
    scratch_write("lua/missing.lua", "tell('found')");
    g_assert_cmpint(world_watch_poll(watch), !=, WATCH_QUIET);
    world_watch_destroy(watch);
}

void add_command_tests(void) {
    g_test_add_func("/commands/run", test_run);
    g_test_add_func("/commands/check", test_check);
    g_test_add_func("/commands/example-passes", test_example_passes);
    g_test_add_func("/commands/failures-are-told", test_failures_are_told);
    g_test_add_func("/commands/lua-files-are-watched", test_lua_files_are_watched);
    g_test_add_func("/commands/campaign-passes", test_campaign_passes);
}
