#include "game/carry_over.h"
#include "scene.h"
#include "topics.h"

#define STATUS(attributes, traits)                                                                           \
    "<status name='s' icon='venom' " attributes "><traits " traits "/></status>"
#define X(attributes, effects) ADEPT("<ability name='x' " attributes ">" effects "</ability>")
#define ALONE(rules) CORRIDOR(rules BRUTE("", ""), FIGHT("m"))
#define IN_FOUR(rules) CORRIDOR(rules FOUR("") BRUTE("", ""), FIGHT("m"))
#define BLOW ", act a attack 1, damage 1 "

static const Scene scenes[] = {
    {"heal-stops-at-full", ALONE(X("target='self'", "<heal amount='50'/>")), "east; attack a; skill x",
     "act 1 x, heal 1 4" BLOW "4"},
    {"barrier", ALONE(X("target='self'", "<barrier amount='3'/>")), "east; skill x",
     "act 1 x, barrier 1 3" BLOW "1"},
    {"mp", ALONE(X("target='self' cost='5'", "<mp amount='2'/>")), "east; skill x",
     "pay 1 5, act 1 x, mp 1 2" BLOW "4"},
    {"no-mp", ALONE(X("cost='6'", "<damage amount='1'/>")), "east; skill x a; skill x a",
     "There is not enough MP."},
    {"sacrifice-leaves-one", IN_FOUR(X("target='self'", "<sacrifice share='100'/>")), "east; skill x",
     "act 1 x, damage 1 99"},
    {"poison-counts-its-bearers-turns",
     ALONE(STATUS("harmful='true'", "regeneration='-1'") X("", "<inflict status='s' turns='2'/>")),
     "east; skill x a; attack a", "act 1 attack a, damage a 4, damage a s 10" BLOW "4, recover a s"},
    {"own-boon-outlasts-this-turn",
     ALONE(STATUS("", "dealt='-50'") X("target='self'", "<inflict status='s' turns='1'/>")),
     "east; skill x; attack a", "act 1 attack a, damage a 2, recover 1 s" BLOW "4"},
    {"sleep-takes-a-turn",
     ALONE(STATUS("harmful='true' fragile='true'", "stupor='100'") X("", "<inflict status='s'/>")),
     "east; skill x a", "act 1 x a, status a s, idle a s"},
    {"a-blow-wakes",
     ALONE(STATUS("harmful='true' fragile='true'", "stupor='100'") X("", "<inflict status='s'/>")),
     "east; skill x a; attack a", "act 1 attack a, damage a 4, recover a s" BLOW "4"},
    {"confusion", ALONE(STATUS("harmful='true'", "confusion='100'") X("", "<inflict status='s'/>")),
     "east; skill x a", "act 1 x a, status a s, act a attack a, damage a 4"},
    {"resolve",
     CORRIDOR(STATUS("harmful='true'", "miss='1'") X("", "<inflict status='s'/>") FOUR("")
                  BRUTE("resolve='100'", ""),
              FIGHT("m")),
     "east; skill x a", "act 1 x a, resist a s"},
    {"silence",
     ALONE(STATUS("harmful='true'", "silence='true'")
               X("target='self' spell='true'", "<inflict status='s'/>")),
     "east; skill x; skill x", "No spell can be cast in silence."},
    {"spent",
     ALONE(STATUS("spent='true'", "dealt='-50'") X("target='self'", "<inflict status='s' turns='9'/>")),
     "east; skill x; attack a", "act 1 attack a, damage a 2, recover 1 s" BLOW "4"},
    {"undying",
     ALONE(STATUS("undying='true'", "speed='1'")
               X("target='self'", "<inflict status='s'/><sacrifice amount='98'/>")),
     "east; skill x", "act 1 x, status 1 s, damage 1 98" BLOW "4, recover 1 s"},
    {"cure", IN_FOUR(STATUS("harmful='true'", "miss='1'") X("target='self'", "<inflict status='s'/><cure/>")),
     "east; skill x", "act 1 x, status 1 s, recover 1 s"},
    {"dispel", IN_FOUR(X("", "<inflict status='guarding'/><barrier amount='5'/><dispel/>")),
     "east; skill x a", "act 1 x a, status a guarding, barrier a 5, recover a guarding, barrier a"},
    {"shove", CORRIDOR(X("", "<shove/>") FOUR("") BRUTE("", ""), FIGHT("m m")), "east; skill x a; attack a",
     "The front row is in the way."},
    {"hasten", IN_FOUR(X("target='ally'", "<hasten/>")), "east; skill x 4; attack a",
     "act 4 attack a, damage a 2"},
    {"hasten-once-in-a-round", ALONE(X("target='self'", "<hasten/>")), "east; skill x; skill x",
     "act 1 x" BLOW "4"},
    {"quick", ALONE(X("quick='true'", "<damage amount='1'/>")), "east; skill x a", "act 1 x a, damage a 1"},
    {"quick-once-in-a-round", ALONE(X("quick='true'", "<damage amount='1'/>")), "east; skill x a; skill x a",
     "act 1 x a, damage a 1" BLOW "4"},
    {"cooling", ALONE(X("cooldown='1'", "<damage amount='1'/>")), "east; skill x a; skill x a",
     "It is not ready again yet."},
    {"cooled", ALONE(X("cooldown='1'", "<damage amount='1'/>")), "east; skill x a; guard; skill x a",
     "act 1 x a, damage a 1" BLOW "4"},
    {"steal", CORRIDOR(X("", "<steal hits='2'/>") FOUR(""), FIGHT("sump-rat")), "east; skill x a",
     "act 1 x a, loot $10"},
    {"sure-drop-is-not-stolen",
     CORRIDOR(X("", "<steal/>")
                  FOUR("") "<item name='crown' icon='ring'/>" BRUTE("", "<drop item='crown' chance='100'/>"),
              FIGHT("m")),
     "east; skill x a", "act 1 x a, loot $1"},
    {"resolve-withstands-interruption",
     CORRIDOR(X("", "<interrupt/>") FOUR("") BRUTE("resolve='100'", ""), FIGHT("m")), "east; skill x a",
     "act 1 x a, miss a"},
    {"resolve-lessens-poison", CORRIDOR(BRUTE("regeneration='-1' resolve='70'", ""), FIGHT("m")),
     "east; attack a", "act 1 attack a, damage a 4, damage a 3" BLOW "4"},
    {"study", IN_FOUR(X("", "<study/>")), "east; skill x a", "act 1 x a, study a"},
    {"escape", ALONE(X("target='self'", "<escape/>")), "east; skill x", "act 1 x, flee"},
    {"no-escape-from-a-boss",
     CORRIDOR(X("target='self'", "<escape/>") BRUTE("", ""), "<fight at='1,0' front='m' boss='true'/>"),
     "east; skill x", "act 1 x" BLOW "4"},
    {"only-when", IN_FOUR(X("", "<damage amount='1' when='unhurt'/><damage amount='2' when='unhurt'/>")),
     "east; skill x a", "act 1 x a, damage a 1"},
    {"on-a-kill",
     CORRIDOR(X("", "<damage amount='4' hits='2'/><barrier amount='3' target='self' when='slain'/>") FOUR(""),
              FIGHT("sump-rat sump-rat")),
     "east; skill x a", "act 1 x a, damage a 4, damage a 4, fall a, barrier 1 3"},
};

static void test_the_raised_act_again(void) {
    g_auto(Fixture) fixture = arena_fight(IN_FOUR(X("target='fallen'", "<revive share='25'/>")));
    assert_plays(fixture, "skill x 2", "There is nobody to use it on.");
    member_vitals(&fixture, 1)->hp = 0;
    assert_plays(fixture, "skill x 2", "act 1 x 2, revive 2 25");
    assert_plays(fixture, "attack a", "act 2 attack a, damage a 4");
}

static int wealth_of(const Game *game) {
    const Item *ring = rules_find(game_rules(game), DEFINES_ITEM, "ring");
    return game->party.gold + 1000 * party_count_of(&game->party, ring);
}

// X robs every foe, and runs. One has a ring, and the other only gold.
#define ROBBERY(more)                                                                                        \
    CORRIDOR(X("target='foes'", "<steal/>" more)                                                             \
                 FOUR("") "<item name='ring' icon='ring'/>" BRUTE("", "<drop item='ring' chance='99'/>"),    \
             FIGHT("m sump-rat"))

static void test_stolen_goods_are_dropped_in_flight(void) {
    g_auto(Fixture) fixture = arena_fight(ROBBERY("<escape target='self'/>"));
    int wealth = wealth_of(fixture.game);
    assert_plays(fixture, "skill x", "act 1 x, loot ring, loot $10, flee 2");
    g_assert_cmpint(wealth_of(fixture.game), ==, wealth);
}

static void test_stolen_goods_are_not_saved_in_battle(void) {
    g_auto(Fixture) fixture = arena_fight(ROBBERY(""));
    int wealth = wealth_of(fixture.game);
    assert_plays(fixture, "skill x", "act 1 x, loot ring, loot $10");
    g_assert_cmpint(wealth_of(fixture.game), ==, wealth + 1010);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Game) resumed = game_carry_over(fixture.game, fixture.game->dungeon, changes);
    g_assert_cmpint(wealth_of(resumed), ==, wealth);
}

void add_effect_tests(void) {
    g_test_add_func("/effects/stolen-goods-are-dropped-in-flight", test_stolen_goods_are_dropped_in_flight);
    g_test_add_func("/effects/stolen-goods-are-not-saved-in-battle",
                    test_stolen_goods_are_not_saved_in_battle);
    add_scenes("effects", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/effects/the-raised-act-again", test_the_raised_act_again);
}
