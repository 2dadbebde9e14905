#include "game/forecast.h"
#include "scene.h"
#include "topics.h"

#define AGAINST(traits) CORRIDOR(FOUR("") BRUTE(traits, ""), FIGHT("m"))
#define WITH(ability, traits) CORRIDOR(ADEPT(ability) FOUR("") BRUTE(traits, ""), FIGHT("m"))
#define TWO_ROWS(ability)                                                                                    \
    CORRIDOR(ADEPT(ability) FOUR("") BRUTE("", ""), "<fight at='1,0' front='m m' back='m'/>")
#define SPELL(effects) "<ability name='x' spell='true'>" effects "</ability>"
#define SKILL(effects) "<ability name='x'>" effects "</ability>"

static const Scene scenes[] = {
    {"plain", AGAINST(""), "east; attack a", "act 1 attack a, damage a 4"},
    {"resisted", AGAINST("resist-steel='50'"), "east; attack a", "act 1 attack a, damage a 2"},
    {"immune", AGAINST("resist-steel='100'"), "east; attack a", "act 1 attack a, damage a 0"},
    {"weak", WITH(SPELL("<damage amount='2' element='fire'/>"), "resist-fire='-100'"), "east; skill x a",
     "act 1 x a, damage a 4 weak"},
    {"critical", WITH(SKILL("<damage amount='2' critical='100'/>"), ""), "east; skill x a",
     "act 1 x a, damage a 3 critical"},
    {"plated", AGAINST("plated='true'"), "east; attack a", "act 1 attack a, damage a 1"},
    {"pierced", WITH(SKILL("<damage amount='4' pierce='10'/>"), "plated='true'"), "east; skill x a",
     "act 1 x a, damage a 4"},
    {"dodged", AGAINST("dodge='100'"), "east; attack a", "act 1 attack a, miss a"},
    {"spell-never-misses", WITH(SPELL("<damage amount='4'/>"), "dodge='100'"), "east; skill x a",
     "act 1 x a, damage a 4"},
    {"rider-is-lost-with-its-blow",
     WITH(SKILL("<damage amount='4'/><inflict status='guarding'/>"), "dodge='100'"), "east; skill x a",
     "act 1 x a, miss a"},
    {"reflected", WITH(SPELL("<damage amount='4'/>"), "reflect='100'"), "east; skill x a",
     "act 1 x a, reflect a, damage 1 4"},
    {"thorns", AGAINST("thorns='50'"), "east; attack a", "act 1 attack a, damage a 4, damage 1 2"},
    {"counter", AGAINST("counter='100'"), "east; attack a",
     "act 1 attack a, damage a 4, act a attack 1, damage 1 4"},
    {"no-counter-at-range",
     WITH("<ability name='x' far='true'><damage amount='4'/></ability>", "counter='100'"), "east; skill x a",
     "act 1 x a, damage a 4"},
    {"drain", WITH(SKILL("<damage amount='4' drain='50'/>"), "thorns='100'"),
     "east; attack a; guard; guard; guard; skill x a",
     "act 1 x a, damage a 4, heal 1 2, damage 1 4, recover 2 guarding"},
    {"cover", CORRIDOR(FOUR("") BRUTE("cover='100'", ""), FIGHT("sump-rat m")), "east; attack a",
     "act 1 attack a, cover b, damage b 4"},
    {"back-row-is-out-of-reach", TWO_ROWS(SKILL("<damage/>")), "east; attack c",
     "The front row is in the way."},
    {"spell-reaches-it", TWO_ROWS(SPELL("<damage amount='4'/>")), "east; skill x c", "act 1 x c, damage c 4"},
    {"sweep-spills-at-half", TWO_ROWS("<ability name='x' target='foes'><damage amount='4'/></ability>"),
     "east; skill x", "act 1 x, damage a 4, damage b 4, damage c 2"},
    {"row", TWO_ROWS("<ability name='x' target='foe-row'><damage amount='4'/></ability>"), "east; skill x b",
     "act 1 x b, damage a 4, damage b 4"},
    {"half-from-the-back", AGAINST(""), "east; swap 4; guard; guard; guard; attack a",
     "act 1 attack a, damage a 2, recover 2 guarding"},
    {"hidden", CORRIDOR(FOUR("") BRUTE("hidden='true'", ""), FIGHT("sump-rat m")), "east; attack b",
     "That one is hidden."},
    {"hidden-but-alone", AGAINST("hidden='true'"), "east; attack a", "act 1 attack a, damage a 4"},
    {"hits-stop-at-death",
     CORRIDOR(ADEPT(SKILL("<damage amount='4' hits='5'/>")) FOUR("") BRUTE("", ""), FIGHT("sump-rat m")),
     "east; skill x a", "act 1 x a, damage a 4, damage a 4, fall a"},
};

static void test_armour_that_equals_might_halves_a_blow(void) {
    g_auto(Fixture) fixture =
        arena_fight(CORRIDOR("<ability name='attack'><damage/></ability><class name='hero' "
                             "base='hero'><first might='40'/></class>" BRUTE("armour='40' ward='900'", ""),
                             FIGHT("m")));
    Deed deed = {game_rules(fixture.game)->attack, FIRST_FOE};
    g_assert_cmpint(forecast_deed(fixture.game, 0, deed, FIRST_FOE).damage, ==, 20);
    int least = G_MAXINT, most = 0;
    for (int i = 0; i < 40; i++) {
        int before = fighter_vitals(fixture.game, FIRST_FOE)->hp;
        arena_play(&fixture, "attack a");
        least = MIN(least, before - fighter_vitals(fixture.game, FIRST_FOE)->hp);
        most = MAX(most, before - fighter_vitals(fixture.game, FIRST_FOE)->hp);
    }
    g_assert_cmpint(least, ==, 18);
    g_assert_cmpint(most, ==, 22);
}

void add_blow_tests(void) {
    add_scenes("blows", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/blows/armour-that-equals-might", test_armour_that_equals_might_halves_a_blow);
}
