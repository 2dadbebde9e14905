// The whole game, from the gate to an ending.
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

#include <string.h>

enum { FLOORS = 19 }; // with the way out, at the end

// The states run to a hundred megabytes, so only the last is parsed. Until the game is won, each must have
// a main quest under way.
static cJSON *replay(const char *record) {
    g_auto(Outcome) run = call_run(&(Call){.arguments = NAMES("run", "--seed=1"), .input = record});
    assert_status(run, 0);
    g_assert_cmpstr(run.err, ==, "");
    const char *state = NULL, *end = run.out + strlen(run.out);
    for (char *line = run.out; line < end; line += strlen(line) + 1) {
        *(char *)memchr(line, '\n', end - line) = '\0';
        state = line;
        assert_lacks(state, "\"error\":");
        if (!strstr(state, "\"won\":true"))
            assert_contains(state, "\"main\":true,\"done\":false");
    }
    return json_parse(state);
}

static void test_played_through_and_replayed(void) {
    g_auto(Outcome) outcome = run_game("autoplay", "--seed=1", "--json", "--record=game.txt");
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    assert_contains(outcome.out, "\"won\":true");
    const cJSON *floors = json_field(report, "floors");
    g_assert_cmpint(cJSON_GetArraySize(floors), ==, FLOORS);

    g_autofree char *path = scratch_path("game.txt");
    g_autofree char *record = read_text(path);
    g_autoptr(cJSON) end = replay(record);
    g_assert_true(cJSON_IsTrue(json_field(end, "won")));
    g_assert_cmpfloat(json_number(end, "gold"), ==, json_number(json_item(floors, FLOORS - 1), "gold"));
}

void add_campaign_tests(void) {
    g_test_add_func("/campaign/played-through-and-replayed", test_played_through_and_replayed);
}
