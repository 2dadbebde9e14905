// The real program.
#include "kept.h"
#include "support/json.h"
#include "support/process.h"
#include "topics.h"

// On hard, a gate that nothing opens stands between the first two cells.
#define HARD_GATE                                                                                            \
    "<maps><map name='A'><walls>........</walls><gate at='0,0' side='east' name='bars' dungeon='hard'/>"     \
    "<switch at='3,0' side='north' toggles='bars'/><goal at='3,0'/></map></maps>"

static cJSON *states_of(const char *const *arguments, const char *input) {
    g_auto(Outcome) outcome = call_run(&(Call){.arguments = arguments, .input = input});
    assert_status(outcome, 0);
    return json_parse_lines(outcome.out);
}

static const char *error_at(const cJSON *states, int index) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(json_item(states, index), "error"));
}

static void test_the_same_follows_a_load(void) {
    const char *later = "north\neast\neast\nsouth\neast\neast\nauto\nauto\nauto\n";
    g_autofree char *input =
        g_strconcat("use\nSAVE  My Save.XML \n", later, "load My Save.XML\nload My Save.XML\n", later, NULL);
    g_autoptr(cJSON) states = states_of(NAMES("run", KEPT_WORLD, "--seed=7"), input);
    g_autoptr(cJSON) anew = states_of(NAMES("run", KEPT_WORLD, "--load", "My Save.XML"), later);
    g_assert_cmpstr(json_string(json_item(states, 8), "mode"), ==, "battle");
    for (int i = 0; i <= 9; i++) {
        g_assert_true(cJSON_Compare(json_item(states, 2 + i), json_item(states, 13 + i), true));
        g_assert_true(cJSON_Compare(json_item(states, 2 + i), json_item(anew, i), true));
    }
}

static void test_battle_allows_only_load_and_new_game(void) {
    g_autoptr(cJSON) states = states_of(NAMES("run", KEPT_WORLD, "--map=Vault", "--at=1,0"),
                                        "east\nsave a\ncombat story\ndungeon easy\npuzzles easy\nnew-game\n");
    for (int i = 2; i <= 5; i++)
        assert_contains(error_at(states, i), "in battle");
    g_assert_cmpstr(json_string(json_item(states, 6), "mode"), ==, "guild");
    g_assert_cmpint(cJSON_GetArraySize(json_field(json_item(states, 6), "party")), ==, 0);
}

static void test_refusals_change_nothing(void) {
    scratch_write("broken.xml", "<save version='1'>\n  <time");
    g_autofree char *kept = read_text(KEPT_SAVE);
    scratch_write("broken.xml.bak", kept);
    g_autoptr(cJSON) states = states_of(
        NAMES("run", KEPT_WORLD),
        "load broken.xml\nsave broken.xml\nload none\nsave no/folder\nsave\ncombat x\nnew-game 2\n");
    const char *const errors[] = {"Its backup can be loaded: broken.xml.bak",
                                  "broken.xml:2:3: error: this save is damaged",
                                  "there is no save here",
                                  "cannot write no/folder",
                                  "the name of a file",
                                  "story, easy, normal or hard",
                                  "nothing after it"};
    for (int i = 0; i < (int)G_N_ELEMENTS(errors); i++) {
        assert_contains(error_at(states, i + 1), errors[i]);
        cJSON_DeleteItemFromObject(cJSON_GetArrayItem(states, i + 1), "error");
        g_assert_true(cJSON_Compare(json_item(states, 0), json_item(states, i + 1), true));
    }
}

static void test_a_level_is_proved_first(void) {
    scratch_write("w.xml", HARD_GATE);
    g_autoptr(cJSON) states =
        states_of(NAMES("run", "w.xml"),
                  "dungeon hard\neast\ndungeon HARD\nwest\nsave a\ndungeon easy\nwest\nload a\nwest\n");
    assert_contains(error_at(states, 1), "could not be won from here");
    const int columns[] = {0, 0, 1, 1, 1, 1, 1, 0, 1, 1};
    for (int i = 2; i < (int)G_N_ELEMENTS(columns); i++) {
        g_assert_null(error_at(states, i));
        g_assert_cmpfloat(json_number(json_item(states, i), "x"), ==, columns[i]);
    }
}

static void test_changes_are_told(void) {
    g_autofree char *world = edited(KEPT_WORLD, NAMES("old-balm", "new-balm"));
    scratch_write("w.xml", world);
    g_autoptr(cJSON) states = states_of(NAMES("run", "w.xml"), "load " KEPT_SAVE "\nsave a\n");
    g_assert_cmpstr(json_item(json_field(json_item(states, 1), "changes"), 0)->valuestring, ==,
                    "Old Balm is now called New Balm.");
    g_assert_false(cJSON_HasObjectItem(json_item(states, 2), "changes"));
}

static void test_options_with_a_save(void) {
    g_autoptr(cJSON) states = states_of(
        NAMES("run", KEPT_WORLD, ("--load=" KEPT_SAVE), "--combat=story", "--no-encounters"), "save a\n");
    g_assert_null(error_at(states, 1));
    g_autofree char *path = scratch_path("a");
    g_autofree char *text = read_text(path);
    assert_contains(text,
                    "<difficulty combat=\"story\" dungeon=\"normal\" puzzles=\"easy\" peaceful=\"true\"/>");
    g_auto(Outcome) placed = run_game("run", "--load=a", "--at=1,1");
    assert_status(placed, 2);
    scratch_write("newer.xml", "<save version='4'/>");
    g_auto(Outcome) newer = run_game("shot", "--out=a.png", "--load=newer.xml");
    assert_status(newer, 1);
    assert_contains(newer.err, "newer.xml:1:1: error: this save is from a newer Cad Anam");
}

// It was made at the goal of a campaign that had one floor.
static void test_campaign_of_version_1_goes_on(void) {
    g_autoptr(cJSON) states =
        states_of(NAMES("run"), "load " SOURCE_FOLDER "/tests/saves/version-1-campaign.xml\nuse\n");
    const cJSON *loaded = json_item(states, 1);
    g_assert_cmpint(cJSON_GetArraySize(cJSON_GetObjectItem(loaded, "changes")), ==, 0);
    g_assert_cmpstr(json_string(loaded, "map"), ==, "The Gaolers’ Walk");
    g_assert_cmpstr(cJSON_GetStringValue(json_item(cJSON_GetObjectItem(loaded, "keys"), 0)), ==, "iron");
    g_assert_cmpstr(json_string(json_item(states, 2), "map"), ==, "The Debtors’ Ward");
}

static void test_loading_twice_doubles_nothing(void) {
    scratch_write("w.xml", "<maps><map name='A'><walls>..</walls><script at='0,0' on='enter'>give('salve', "
                           "2) give_gold(5)</script></map>"
                           "<party gold='10'><pack item='salve' count='3'/></party></maps>");
    g_autoptr(cJSON) states =
        states_of(NAMES("run", "w.xml"), "save s.xml\nload s.xml\nload s.xml\nsave s.xml\nload s.xml\n");
    for (int i = 0; i <= 5; i++) {
        g_assert_null(error_at(states, i));
        g_assert_cmpfloat(json_number(json_field(json_item(states, i), "pack"), "salve"), ==, 5);
        g_assert_cmpfloat(json_number(json_item(states, i), "gold"), ==, 15);
    }
}

void add_command_tests(void) {
    g_test_add_func("/commands/loading-twice-doubles-nothing", test_loading_twice_doubles_nothing);
    g_test_add_func("/commands/campaign-of-version-1-goes-on", test_campaign_of_version_1_goes_on);
    g_test_add_func("/commands/the-same-follows-a-load", test_the_same_follows_a_load);
    g_test_add_func("/commands/battle-allows-only-load-and-new-game",
                    test_battle_allows_only_load_and_new_game);
    g_test_add_func("/commands/refusals-change-nothing", test_refusals_change_nothing);
    g_test_add_func("/commands/a-level-is-proved-first", test_a_level_is_proved_first);
    g_test_add_func("/commands/changes-are-told", test_changes_are_told);
    g_test_add_func("/commands/options-with-a-save", test_options_with_a_save);
}
