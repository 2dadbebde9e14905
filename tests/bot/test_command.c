#include "played.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static const char world[] =
    TEST_WORLD("|_._._._._._._._",
               "<encounters table='gaol-upper' steps='2'/><stairs at='7,0' map='The Deep' to='0,0'/>",
               "<map name='The Deep'><walls>|_._</walls><goal at='1,0'/></map>");

static void test_a_made_party_replays(void) {
    g_auto(Played) played =
        play_world(world, NAMES("--seed=5", "--party=vessel,skald,marksman,blade,priest"));
    g_assert_true(played_won(&played));
    g_assert_cmpfloat(json_number(played.report, "battles"), >, 0);
    g_auto(Outcome) replay =
        call_run(&(Call){.arguments = NAMES("run", "world.xml", "--seed=5"), .input = played.record});
    assert_lacks(replay.out, "\"error\"");
    g_autoptr(cJSON) states = json_parse_lines(replay.out);
    const cJSON *last = json_item(states, cJSON_GetArraySize(states) - 1);
    g_assert_true(cJSON_IsTrue(json_field(last, "won")));
    g_assert_cmpstr(json_string(json_item(json_field(last, "party"), 1), "class"), ==, "skald");
}

static void test_saves_each_floor(void) {
    g_auto(Played) played = play_world(world, NAMES("--saves=kept"));
    g_assert_true(played_won(&played));
    g_auto(Outcome) first = run_game("run", "world.xml", "--load=kept/01-test.xml");
    assert_contains(first.out, "\"map\":\"Test\"");
    g_auto(Outcome) second = run_game("run", "world.xml", "--load=kept/02-the-deep.xml");
    assert_contains(second.out, "\"map\":\"The Deep\"");
}

static void test_runs_are_the_single_games(void) {
    g_auto(Played) played = play_world(world, NAMES("--seed=8"));
    g_auto(Outcome) outcome = run_game("autoplay", "world.xml", "--seed=7", "--runs=2", "--json");
    g_autoptr(cJSON) both = json_parse(outcome.out);
    g_assert_cmpfloat(json_number(both, "wins"), ==, 2);
    g_assert_true(cJSON_Compare(json_item(json_field(both, "runs"), 1), played.report, true));
}

static void test_wrong_calls(void) {
    static const struct {
        const char *options[2], *says;
    } calls[] = {
        {{"--party=wizzard"}, "did you mean \"wizard\""},
        {{"--party=a,b,c,d,e,f,g"}, "1 to 6 classes"},
        {{"--party="}, "1 to 6 classes"},
        {{"--tactics=dance"}, "full or attack"},
        {{"--against=turnkey"}, "needs --tactics"},
        {{"--tactics=attack", "--against=zzz"}, "no \"zzz\""},
        {{"--runs=0"}, "from 1 to"},
        {{"--runs=2", "--record=x"}, "keep one game"},
    };
    scratch_write("world.xml", world);
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_auto(Outcome) outcome = run_game("autoplay", "world.xml", calls[i].options[0], calls[i].options[1]);
        assert_status(outcome, 2);
        assert_contains(outcome.err, calls[i].says);
    }
    g_auto(Outcome) blocked = run_game("autoplay", "world.xml", "--saves=world.xml/under");
    assert_status(blocked, 1);
}

void add_command_tests(void) {
    g_test_add_func("/command/a-made-party-replays", test_a_made_party_replays);
    g_test_add_func("/command/saves-each-floor", test_saves_each_floor);
    g_test_add_func("/command/runs", test_runs_are_the_single_games);
    g_test_add_func("/command/wrong-calls", test_wrong_calls);
}
