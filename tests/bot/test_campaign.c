// The whole game, from the gate to an ending.
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

#include <string.h>

enum { FLOORS = 19 }; // with the way out, at the end

enum { MOST_BATTLES_TO_A_FLOOR = 16 };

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
    // It fights only what it meets as it explores, so there is no call to grind.
    g_assert_cmpfloat(json_number(report, "battles"), <=, MOST_BATTLES_TO_A_FLOOR * FLOORS);

    g_autofree char *path = scratch_path("game.txt");
    g_autofree char *record = read_text(path);
    g_autoptr(cJSON) end = replay(record);
    g_assert_true(cJSON_IsTrue(json_field(end, "won")));
    g_assert_cmpfloat(json_number(end, "gold"), ==, json_number(json_item(floors, FLOORS - 1), "gold"));
}

// The bot performs no rites, and a world's own tests cannot set variables, so they are written into a save.
static void save_at_the_bond_with_every_rite(void) {
    g_auto(Outcome) saving =
        call_run(&(Call){.arguments = NAMES("run", "--map=The Seat of Bal", "--at=21,18", "--facing=north"),
                         .input = "save bond.xml\n"});
    assert_status(saving, 0);
    g_autoptr(GString) plot = g_string_new(NULL);
    for (const char *const *district = NAMES("gaol", "cisterns", "thornwood", "salt", "mint", "counting");
         *district; district++)
        g_string_append_printf(plot, "<variable name='rite_%s' is='true'/>", *district);
    g_string_append(plot, "</plot>");
    g_autofree char *path = scratch_path("bond.xml");
    g_autofree char *saved = read_text(path);
    g_autoptr(GRegex) check = g_regex_new("check=\"\\w+\"", 0, 0, NULL);
    g_autofree char *unchecked = g_regex_replace_literal(check, saved, -1, 0, "check='none'", 0, NULL);
    g_autoptr(GString) edited = g_string_new(unchecked);
    g_string_replace(edited, "</plot>", plot->str, 1);
    scratch_write("bond.xml", edited->str);
}

static void test_six_rites_rewrite_the_bond(void) {
    save_at_the_bond_with_every_rite();
    g_auto(Outcome) run = call_run(&(Call){
        .arguments = NAMES("run", "--load=bond.xml"),
        .input =
            "use\nchoose 4\nchoose 2\nchoose 1\nchoose 1\nchoose 1\nchoose 1\nsouth\nsouth\nsouth\nsouth\n"});
    assert_status(run, 0);
    assert_lacks(run.out, "error");
    assert_contains(run.out, "\"ending\":\"covenant\"");
    assert_contains(run.out, "\"won\":true");
}

void add_campaign_tests(void) {
    g_test_add_func("/campaign/six-rites-rewrite-the-bond", test_six_rites_rewrite_the_bond);
    g_test_add_func("/campaign/played-through-and-replayed", test_played_through_and_replayed);
}
