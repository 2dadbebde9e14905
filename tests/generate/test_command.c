#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static void test_the_same_seed_gives_the_same_bytes(void) {
    g_auto(Outcome) first = run_game("gen", "--seed=18446744073709551615");
    g_auto(Outcome) again = run_game("gen", "--seed=18446744073709551615", "--size=32x32", "--growth=queue");
    g_auto(Outcome) other = run_game("gen", "--seed=1");
    assert_status(first, 0);
    g_assert_cmpstr(first.err, ==, "");
    g_assert_cmpstr(first.out, ==, again.out);
    g_assert_cmpstr(first.out, !=, other.out);
}

static void test_its_route_wins_in_play(void) {
    g_auto(Outcome) made =
        run_game("gen", "--seed=4", "--floors=3", "--size=24x13", "--growth=stack", "--depth=2");
    assert_contains(made.out, "subtitle=\"Depth 4\" theme=\"depth-4\" w=\"24\" h=\"13\"");
    scratch_write("deep.xml", made.out);
    g_auto(Outcome) checked = run_game("check", "--strict", "deep.xml", "--route=route.txt");
    assert_status(checked, 0);
    g_autofree char *path = scratch_path("route.txt");
    g_autofree char *route = read_text(path);
    g_auto(Outcome) played =
        call_run(&(Call){.arguments = NAMES("run", "deep.xml", "--no-encounters"), .input = route});
    assert_contains(played.out, "\"kind\":\"goal\"");
}

static void test_wrong_calls(void) {
    const struct {
        const char *arguments[4], *complaint;
    } calls[] = {{{"gen", "--size=7x30"}, "from 8 to 512"},
                 {{"gen", "--size=32"}, "such as 32x32"},
                 {{"gen", "--floors=0"}, "from 1 to 50"},
                 {{"gen", "--depth=1000"}, "from 1 to 999"},
                 {{"gen", "--growth=heap"}, "queue or stack"},
                 {{"gen", "--floors=50", "--size=500x500"}, "fewer floors"},
                 {{"gen", "out.xml"}, "takes no world"}};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_auto(Outcome) outcome = call_run(&(Call){.arguments = calls[i].arguments});
        assert_status(outcome, 2);
        assert_contains(outcome.err, calls[i].complaint);
        g_assert_cmpstr(outcome.out, ==, "");
    }
}

static void test_watching_needs_a_display(void) {
    g_auto(Outcome) outcome = run_game_with_gl("gen", "--watch");
    assert_status(outcome, 1);
    assert_contains(outcome.err, "no display");
}

void add_command_tests(void) {
    g_test_add_func("/command/the-same-seed-gives-the-same-bytes", test_the_same_seed_gives_the_same_bytes);
    g_test_add_func("/command/its-route-wins-in-play", test_its_route_wins_in_play);
    g_test_add_func("/command/wrong-calls", test_wrong_calls);
    g_test_add_func("/command/watching-needs-a-display", test_watching_needs_a_display);
}
