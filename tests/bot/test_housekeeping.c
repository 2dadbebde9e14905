#include "played.h"
#include "topics.h"

// A town with every house, above a corridor that ends in the goal.
#define TOWN_WORLD(features, rest)                                                                           \
    "<maps><map name='Town' town='true'><walls>|_._._._._</walls><house at='0,0' side='north' name='inn'/>"  \
    "<house at='1,0' side='north' name='temple'/><house at='2,0' side='north' name='smithy'/>"               \
    "<house at='3,0' side='north' name='guild'/><stairs at='4,0' map='Below' to='0,0'/></map>"               \
    "<map name='Below'><walls>|_._._._._._</walls><stairs at='0,0' map='Town' to='4,0'/><goal "              \
    "at='5,0'/>" features "</map>" rest "</maps>"

static void test_buys_what_is_better_and_takes_a_subclass(void) {
    g_auto(Played) played =
        play_world(TOWN_WORLD("", "<party gold='2000'><member name='A' class='sentinel' level='11'/>"
                                  "<pack item='slime-iron' count='1'/></party>"),
                   NULL);
    g_assert_true(played_won(&played));
    g_assert_cmpint(played_count(&played, "subclass 1"), ==, 1);
    g_assert_cmpint(played_count(&played, "sell slime-iron"), ==, 1);
    g_assert_cmpint(played_count(&played, "equip 1 warders-hauberk"), ==, 1);
    g_assert_cmpint(played_count(&played, "buy sackcloth-robe"), ==, 0);
}

static void test_heals_in_camp(void) {
    g_auto(Played) played = play_world(TEST_WORLD("|_._._._", "<trap at='1,0' damage='20'/><goal at='3,0'/>",
                                                  "<party><member name='A' class='priest'/></party>"),
                                       NULL);
    g_assert_true(played_won(&played));
    g_assert_cmpint(played_count(&played, "cast 1 mend 1"), ==, 1);
}

static void test_goes_home_to_raise_the_fallen(void) {
    g_auto(Played) played =
        play_world(TOWN_WORLD("<fight at='2,0' front='adder'/>",
                              BRUTE("adder", "hp='1' might='999' speed='999'") "<party gold='30'/>"),
                   NULL);
    g_assert_true(played_won(&played));
    g_assert_cmpfloat(json_number(played.report, "deaths"), ==, 1);
    g_assert_cmpfloat(json_number(json_item(json_field(played.report, "floors"), 0), "trips"), ==, 1);
    g_assert_cmpint(played_count(&played, "tend"), ==, 1);
}

// The blow fells a blade who stands to it, and comes too late for a second time.
#define GIANT                                                                                                \
    "<ability name='smash' winds-up='true'><damage share='100' amount='20'/></ability>"                      \
    "<monster name='giant' picture='sump-rat'><traits hp='100' speed='99'/>"                                 \
    "<move ability='smash' once='true' urgent='true'/></monster><party><member name='A' "                    \
    "class='blade'/></party>"

static void test_guards_unless_it_only_attacks(void) {
    static const char world[] =
        TEST_WORLD("|_._._", "<fight at='1,0' front='giant' boss='true'/><goal at='2,0'/>", GIANT);
    g_auto(Played) wary = play_world(world, NULL);
    g_assert_true(played_won(&wary));
    g_assert_cmpint(played_count(&wary, "guard"), ==, 1);
    g_auto(Played) rash = play_world(world, NAMES("--tactics=attack"));
    g_assert_false(played_won(&rash));
    g_assert_cmpfloat(json_number(json_item(json_field(rash.report, "bosses"), 0), "wipes"), ==, 8);
    g_auto(Played) picky = play_world(world, NAMES("--tactics=attack", "--against=sump-rat"));
    g_assert_true(played_won(&picky));
}

static void test_leaves_alone_what_it_need_not_beat(void) {
    g_auto(Played) played = play_world(
        TEST_WORLD("|_._._", "<start at='1,0'/><fight at='0,0' front='ogre' boss='true'/><goal at='2,0'/>",
                   BRUTE("ogre", "hp='9999' might='999'")),
        NULL);
    g_assert_true(played_won(&played));
    g_assert_cmpfloat(json_number(played.report, "wipes"), ==, 2);
}

static void test_counts_a_boss_of_a_script(void) {
    g_auto(Played) played = play_world(
        TEST_WORLD("|_._._",
                   "<script at='1,0' on='enter'>fight_boss('mite', 'ogre') fight('mite') fight_boss('ogre') "
                   "fight_boss('mite')</script><goal at='2,0'/>",
                   BRUTE("ogre", "hp='2'") BRUTE("mite", "hp='1'")),
        NULL);
    const cJSON *bosses = json_field(played.report, "bosses");
    g_assert_cmpint(cJSON_GetArraySize(bosses), ==, 2);
    g_assert_cmpstr(json_string(json_item(bosses, 0), "monster"), ==, "ogre");
    g_assert_cmpfloat(json_number(json_item(bosses, 0), "tries"), ==, 2);
    g_assert_true(cJSON_IsTrue(json_field(json_item(bosses, 0), "beaten")));
    g_assert_cmpstr(json_string(json_item(bosses, 1), "monster"), ==, "mite");
    g_assert_cmpfloat(json_number(json_item(json_field(played.report, "floors"), 0), "fights"), ==, 1);
}

void add_housekeeping_tests(void) {
    g_test_add_func("/housekeeping/shops", test_buys_what_is_better_and_takes_a_subclass);
    g_test_add_func("/housekeeping/heals", test_heals_in_camp);
    g_test_add_func("/housekeeping/raises", test_goes_home_to_raise_the_fallen);
    g_test_add_func("/housekeeping/guards", test_guards_unless_it_only_attacks);
    g_test_add_func("/housekeeping/leaves-alone", test_leaves_alone_what_it_need_not_beat);
    g_test_add_func("/housekeeping/boss-of-a-script", test_counts_a_boss_of_a_script);
}
