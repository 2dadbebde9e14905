#include "samples.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static void test_help(void) {
    static const char *const commands[][2] = {{"play", "--trace"},
                                              {"check", "--strict"},
                                              {"run", "turn-around"},
                                              {"shot", "--out"},
                                              {"bench", "--frames"}};
    g_auto(Outcome) overview = run_game("--help");
    assert_status(overview, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *entry = g_strdup_printf("\n  %s ", commands[i][0]);
        assert_contains(overview.out, entry);
        g_auto(Outcome) help = run_game(commands[i][0], "--help");
        assert_status(help, 0);
        g_autofree char *usage = g_strdup_printf("cadanam %s [OPTION…]", commands[i][0]);
        assert_contains(help.out, usage);
        assert_contains(help.out, commands[i][1]);
    }
}

static void test_version(void) {
    g_auto(Outcome) outcome = run_game("--version");
    assert_status(outcome, 0);
    g_assert_true(g_regex_match_simple("^cadanam \\d+\\.\\d+\\.\\d+\n$", outcome.out, 0, 0));
}

static void test_wrong_calls(void) {
    static const struct {
        const char *arguments[4], *says;
    } calls[] = {
        {{"chekc"}, "try check"},
        {{"world.xml"}, "cadanam play world.xml"},
        {{"--nonsense"}, "--nonsense"},
        {{"check", "--out=x.png"}, "cadanam check --help"},
        {{"run", "world.xml", "world.xml"}, "one world"},
        {{"run", "world.xml", "--at=3,0"}, "0,0 to 2,1"},
        {{"run", "--at=-1,0"}, "such as 3,4"},
        {{"run", "--at"}, "--at"},
        {{"run", "--facing=up"}, "north, east, south or west"},
        {{"run", "world.xml", "--map=Celar"}, "did you mean \"Cellar\""},
        {{"shot"}, "--out FILE.png"},
        {{"shot", "--out=x.png", "--size=0x0"}, "1280x720"},
        {{"shot", "--out=x.png", "--size=99999999999x1"}, "1280x720"},
        {{"play", "--quality=ultra"}, "medium or high"},
        {{"bench", "--frames=1"}, "from 2"},
        {{"bench", "--look=dim"}, "plain or lit"},
        {{"bench", "--screen=shop"}, "camp or menu"},
    };
    scratch_write("world.xml", SOUND_WORLD);
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_auto(Outcome) outcome = call_run(&(Call){.arguments = calls[i].arguments});
        assert_status(outcome, 2);
        assert_contains(outcome.err, calls[i].says);
        g_assert_cmpstr(outcome.out, ==, "");
    }
}

static void test_play_with_no_display(void) {
    // GLFW 3.4 tries Wayland's libraries, which leak as Mesa does.
    g_auto(Outcome) outcome = run_game_with_gl("play");
    assert_status(outcome, 1);
    assert_contains(outcome.err, "no display");
    assert_contains(outcome.err, "check, run, shot, draw and bench");
    g_auto(Outcome) bare = call_run(&(Call){.loads_gl = true});
    g_assert_cmpstr(bare.err, ==, outcome.err);
}

static void test_full_disk(void) {
    g_auto(Outcome) outcome =
        call_run(&(Call){.program = "sh", .arguments = NAMES("-c", "\"$0\" check >/dev/full", GAME_PROGRAM)});
    assert_status(outcome, 1);
    assert_contains(outcome.err, "could not write");
}

void add_calls_tests(void) {
    g_test_add_func("/calls/help", test_help);
    g_test_add_func("/calls/version", test_version);
    g_test_add_func("/calls/wrong-calls", test_wrong_calls);
    g_test_add_func("/calls/play-with-no-display", test_play_with_no_display);
    g_test_add_func("/calls/full-disk", test_full_disk);
}
