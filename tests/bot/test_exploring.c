#include "played.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static void test_needs_no_hint_for_what_it_can_see(void) {
    g_auto(Played) played = play_world(
        TEST_WORLD("|_._._._._+_._._",
                   "<start at='3,0'/><actor is='chest' at='0,0' gives='iron'/><actor is='crate' at='1,0'/>"
                   "<lock at='4,0' side='east' key='iron'/><switch at='5,0' side='north' toggles='bars'/>"
                   "<gate at='6,0' side='east' name='bars'/><goal at='7,0'/>",
                   ""),
        NULL);
    g_assert_true(played_won(&played));
    g_assert_cmpfloat(json_number(played.report, "hints"), ==, 0);
    g_assert_cmpint(played_count(&played, "strike"), ==, 1);
}

#define BLADES NAMES("--party=blade,blade")

// It would walk straight to the goal if it read the map.
static void test_a_secret_door_takes_a_hint_or_a_keen_eye(void) {
    static const char world[] = TEST_WORLD("|_._?_._", "<goal at='3,0'/>", "");
    g_auto(Played) blind = play_world(world, BLADES);
    g_assert_true(played_won(&blind));
    g_assert_cmpfloat(json_number(blind.report, "hints"), ==, 1);
    static const char longer[] =
        TEST_WORLD("|_._._?_._", "<actor is='chest' at='2,0' gold='1'/><goal at='4,0'/>", "");
    g_auto(Played) keen = play_world(longer, NAMES("--party=cutpurse"));
    g_assert_true(played_won(&keen));
    g_assert_cmpfloat(json_number(keen.report, "hints"), ==, 0);
}

static void test_a_hint_answers_a_riddle(void) {
    g_auto(Played) played =
        play_world(TEST_WORLD("|_._._",
                              "<gate at='1,0' side='east' name='bars'/><goal at='2,0'/>"
                              "<script at='1,0' on='enter' opens='bars' solve='choose 3'>"
                              "if ask('Which?', 'a', 'b', 'c') == 3 then open_gate('bars') end</script>"
                              "<actor is='chest' at='1,0' gold='1'/>",
                              ""),
                   NULL);
    g_assert_true(played_won(&played));
    g_assert_cmpint(played_count(&played, "choose 3"), ==, 1);
}

static void test_finishes_a_floor_before_the_next(void) {
    g_auto(Played) played =
        play_world(TEST_WORLD("|_._._._._._._._",
                              "<start at='1,0' facing='west'/><stairs at='0,0' map='Below' to='0,0'/>"
                              "<actor is='chest' at='7,0' gold='77'/>",
                              "<map name='Below'><walls>|_._</walls><goal at='1,0'/></map>"),
                   NULL);
    g_assert_true(played_won(&played));
    const cJSON *floors = json_field(played.report, "floors");
    g_assert_cmpint(cJSON_GetArraySize(floors), ==, 2);
    g_assert_cmpfloat(json_number(json_item(floors, 0), "earned"), ==, 77);
}

// By then it has found the first floor to have nothing left, and the key must make it think again.
static void test_goes_back_for_what_a_key_opens(void) {
    g_auto(Played) played = play_world(
        TEST_WORLD("|_+_._._._._._._._",
                   "<start at='1,0'/><lock at='0,0' side='east' key='iron'/>"
                   "<actor is='chest' at='0,0' gold='77'/><stairs at='8,0' map='Middle' to='0,0'/>",
                   "<map name='Middle'><walls>|_._._._</walls><stairs at='0,0' map='Test' to='8,0'/>"
                   "<stairs at='3,0' map='Below' to='0,0'/></map>"
                   "<map name='Below'><walls>|_._._</walls><stairs at='0,0' map='Middle' to='3,0'/>"
                   "<key at='1,0' name='iron'/><goal at='2,0'/></map>"),
        NULL);
    g_assert_true(played_won(&played));
    g_assert_cmpfloat(json_number(json_item(json_field(played.report, "floors"), 2), "earned"), ==, 77);
}

static void test_gives_up_and_says_why(void) {
    static const struct {
        const char *world, *why;
    } cases[] = {
        {TEST_WORLD("|_._", "", ""), "the world has no goal"},
        {TEST_WORLD("|_|_", "<goal at='1,0'/>", ""), "no goal can be reached"},
        {TEST_WORLD("|_._._", "<fight at='1,0' front='ogre' boss='true'/><goal at='2,0'/>",
                    BRUTE("ogre", "hp='9999' might='999'")),
         "beaten 8 times, the last by the band of \"ogre\""},
        {TEST_WORLD("|_._._", "<fight at='1,0' front='moss' boss='true'/><goal at='2,0'/>",
                    BRUTE("moss", "hp='9999' regeneration='100'")),
         "has not ended in 200 rounds"},
        {TEST_WORLD("|_._._",
                    "<gate at='1,0' side='east' name='bars'/><goal at='2,0'/>"
                    "<script at='1,0' on='use' opens='bars'>if false then open_gate('bars') end</script>",
                    ""),
         "gone astray"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Played) played = play_world(cases[i].world, NULL);
        g_assert_false(played_won(&played));
        assert_contains(played_why(&played), cases[i].why);
        g_assert_cmpstr(json_string(json_field(played.report, "gave_up"), "map"), ==, "Test");
    }
}

static void test_wins_the_shipped_worlds(void) {
    static const char *const worlds[] = {"starter",          "examples/actors",  "examples/doors",
                                         "examples/hazards", "examples/links",   "examples/locks",
                                         "examples/rules",   "examples/scripts", "examples/town"};
    for (size_t i = 0; i < G_N_ELEMENTS(worlds); i++) {
        g_autofree char *path = g_build_filename(SOURCE_FOLDER, "maps", worlds[i], NULL);
        g_auto(Outcome) outcome = run_game("autoplay", path, "--runs=3");
        assert_status(outcome, 0);
        assert_contains(outcome.out, "Won 3 of 3.");
    }
}

void add_exploring_tests(void) {
    g_test_add_func("/exploring/no-hint-for-what-it-sees", test_needs_no_hint_for_what_it_can_see);
    g_test_add_func("/exploring/secret-doors", test_a_secret_door_takes_a_hint_or_a_keen_eye);
    g_test_add_func("/exploring/riddles", test_a_hint_answers_a_riddle);
    g_test_add_func("/exploring/floor-by-floor", test_finishes_a_floor_before_the_next);
    g_test_add_func("/exploring/goes-back", test_goes_back_for_what_a_key_opens);
    g_test_add_func("/exploring/gives-up", test_gives_up_and_says_why);
    g_test_add_func("/exploring/shipped-worlds", test_wins_the_shipped_worlds);
}
