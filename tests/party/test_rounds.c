#include "scene.h"
#include "topics.h"

#define RATS(rules) CORRIDOR(rules, FIGHT("sump-rat sump-rat"))
#define KILLER                                                                                               \
    "<ability name='slay' target='foes' far='true'><damage amount='9999'/></ability>" BRUTE(                 \
        "", "<move ability='slay'/>")
#define SALVE                                                                                                \
    "<ability name='salve' target='ally' use='battle camp'><heal amount='3'/></ability><item name='salve' "  \
    "icon='potion' use='salve'/>"
#define EVOKER(meter, traits, rest)                                                                          \
    "<evocation name='e' cost='2'><damage amount='2'/></evocation>"                                          \
    "<item name='rod' slot='weapon' icon='staff' evocation='e'/>"                                            \
    "<class name='hero' base='hero' kit='rod'><first " traits "/><meter " meter                              \
    "/></class>" rest BRUTE("", "")

static const Scene scenes[] = {
    {"begins", RATS(""), "east", "battle, appear a, appear b"},
    {"no-walking-off", RATS(""), "east; west", "That cannot be done in battle."},
    {"guard-lasts-until-the-next-turn", CORRIDOR("", FIGHT("sump-rat")), "east; guard",
     "status 1 guarding, act a attack 1, damage 1 2, recover 1 guarding"},
    {"victory-carries-on-the-step", CORRIDOR("", FIGHT("sump-rat")), "east; attack a; attack a",
     "act 1 attack a, damage a 4, fall a, victory 5 $10, step"},
    {"item", CORRIDOR(SALVE "<party><pack item='salve'/></party>", FIGHT("sump-rat")),
     "east; attack a; item salve 1", "act 1 salve 1, heal 1 3, act a attack 1, damage 1 4"},
    {"item-is-used-up", CORRIDOR(SALVE "<party><pack item='salve'/></party>", FIGHT("sump-rat")),
     "east; item salve 1; item salve 1", "There is none in the pack."},
    {"boss", CORRIDOR("", "<fight at='1,0' front='sump-rat' boss='true'/>"), "east; flee",
     "There is no fleeing from this foe."},
    {"fled-fight-is-still-there", RATS(""), "east; flee; east", "battle, appear a, appear b"},
    {"repeat-begins-with-attacks", RATS(FOUR("")), "east; repeat",
     "act 1 attack a, damage a 4, act 2 attack a, damage a 4, fall a, act 3 attack b, damage b 4, "
     "act 4 attack b, damage b 2, act b attack 1, damage 1 4"},
    {"repeat-finds-a-new-target",
     CORRIDOR(ADEPT("<ability name='x'><damage amount='4' hits='2'/></ability>"), FIGHT("sump-rat sump-rat")),
     "east; skill x a; repeat", "act 1 x b, damage b 4, damage b 4, fall b, victory 10 $20, step"},
    {"repeat-passes-over-a-quick-act",
     CORRIDOR(ADEPT("<ability name='x' quick='true'><damage amount='1'/></ability>") BRUTE("", ""),
              FIGHT("m")),
     "east; skill x a; repeat", "act 1 attack a, damage a 4, act a attack 1, damage 1 4"},
    {"a-quick-act-leaves-room-for-haste",
     CORRIDOR(ADEPT("<ability name='x' quick='true' target='self'><hasten/></ability>") BRUTE("", ""),
              FIGHT("m")),
     "east; skill x", "act 1 x, hasten 1"},
    {"auto-survives-a-wipe", CORRIDOR(KILLER, FIGHT("m")), "east; auto; auto",
     "That cannot be done while exploring."},
    {"meter-fills-by-class", CORRIDOR(EVOKER("hit='30' struck='5'", "hp='100'", ""), FIGHT("m")),
     "east; attack a", "act 1 attack a, damage a 4, meter 1 30, act a attack 1, damage 1 4, meter 1 5"},
    {"meter-stops-at-full", CORRIDOR(EVOKER("guard='300'", "hp='100'", FOUR("")), FIGHT("m")),
     "east; guard; auto; guard", "status 1 guarding, meter 1 200"},
    {"evoking-needs-the-meter", CORRIDOR(EVOKER("hit='199'", "hp='100'", ""), FIGHT("m")),
     "east; attack a; evoke e a", "The meter is not full enough."},
    {"evoking-fills-only-the-others",
     CORRIDOR(EVOKER("turn='200' hit='30' ally-evokes='7'", "hp='100'", FOUR("")), FIGHT("m")),
     "east; evoke e a", "pay 1 2, act 1 e a, damage a 2, meter 2 7, meter 3 7, meter 4 7, meter 2 200"},
    {"cheaper-and-stronger", CORRIDOR(EVOKER("guard='100'", "discount='1' evocation='100'", ""), FIGHT("m")),
     "east; guard; evoke e a", "pay 1 1, act 1 e a, damage a 4, act a attack 1, damage 1 4"},
};

// Ann aims `x` at Bo, and is told to repeat it when Di is the one who is hurt. Returns what Di then gains.
static int gain_from_repeat(const char *xml) {
    g_auto(Fixture) fixture = arena_enter(xml);
    arena_play(&fixture, "east; skill x 2; guard; guard; guard");
    member_vitals(&fixture, 3)->hp = 1;
    arena_play(&fixture, "repeat");
    return member_vitals(&fixture, 3)->hp - 1 + member_vitals(&fixture, 3)->barrier;
}

#define TENDED(effect)                                                                                       \
    CORRIDOR(ADEPT("<ability name='x' target='ally'>" effect "</ability>") FOUR("") BRUTE("", ""), FIGHT("m"))

static void test_repeat_moves_a_heal_but_not_a_boon(void) {
    g_assert_cmpint(gain_from_repeat(TENDED("<heal amount='9'/>")), ==, 9);
    g_assert_cmpint(gain_from_repeat(TENDED("<barrier amount='9'/>")), ==, 0);
}

static void test_wipe_costs_half_and_goes_home(void) {
    g_auto(Fixture) fixture = arena_enter(CORRIDOR(KILLER, "<fight at='3,0' front='m'/>"));
    const char *story = arena_play(&fixture, "east; east; east; attack a");
    g_assert_true(g_str_has_suffix(story, "fall 1, defeat, home $50"));
    g_assert_cmpint(fixture.game->mode, ==, MODE_EXPLORE);
    g_assert_cmpint(fixture.game->pose.cell.x, ==, 0);
    g_assert_cmpint(fixture.game->party.gold, ==, 50);
    g_assert_cmpint(member_vitals(&fixture, 0)->hp, ==, 100);
}

// Blows, poison, thorns, a reflected spell, confusion and a sacrifice, all fatal on any other level.
static void test_story_cannot_be_lost(void) {
    static const char xml[] = CORRIDOR(
        "<status name='doom' harmful='true' icon='skull'><traits regeneration='-100' "
        "confusion='50'/></status>"
        "<ability name='slay' target='foes'><damage amount='9999'/><inflict status='doom'/></ability>" ADEPT(
            "<ability name='x' spell='true'><sacrifice share='100' target='self'/><damage "
            "amount='500'/></ability>")
            BRUTE("thorns='1000' reflect='100' counter='100' regeneration='100'", "<move ability='slay'/>"),
        "<fight at='1,0' front='m' boss='true'/>");
    g_auto(Fixture) fixture = arena_of(bare_world_from(xml), (GameDesc){.combat = COMBAT_STORY});
    arena_play(&fixture, "east");
    for (int i = 0; i < 50; i++) {
        assert_lacks(arena_play(&fixture, i % 2 ? "attack a" : "skill x a"), "fall");
        g_assert_cmpint(member_vitals(&fixture, 0)->hp, ==, 1);
    }
    assert_plays(fixture, "flee", "flee");
}

static void test_endless_stupor_does_not_hang(void) {
    g_auto(Fixture) fixture = arena_fight(
        CORRIDOR("<class name='hero' base='hero'><first stupor='100'/></class>" BRUTE("stupor='100'", ""),
                 FIGHT("m")));
    g_assert_cmpint(fixture.game->battle.round, ==, 4);
    arena_play(&fixture, "auto");
    g_assert_cmpint(fixture.game->battle.round, ==, 8);
}

static void test_failed_flight_costs_the_round(void) {
    int failures = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        g_auto(Fixture) fixture =
            arena_of(bare_world_from(CORRIDOR(FOUR("") BRUTE("speed='2000'", ""), FIGHT("m"))),
                     (GameDesc){.combat = COMBAT_NORMAL, .seed = seed});
        if (!g_str_has_prefix(arena_play(&fixture, "east; flee"), "cornered"))
            continue;
        failures++;
        g_assert_cmpint(fixture.game->battle.round, ==, 2);
    }
    g_assert_cmpint(failures, >=, 30);
}

static void test_auto_heals_the_dying_and_spares_mp(void) {
    g_auto(Fixture) fixture =
        arena_fight(CORRIDOR("<ability name='x' cost='5'><damage amount='5'/></ability>"
                             "<ability name='mend' cost='2' target='ally'><heal amount='30'/></ability>"
                             "<class name='hero' base='hero'><learn level='1' ability='x'/><learn level='1' "
                             "ability='mend'/></class>",
                             FIGHT("sump-rat")));
    g_assert_true(g_str_has_prefix(arena_play(&fixture, "auto"), "act 1 attack a"));
    member_vitals(&fixture, 0)->hp = 10;
    g_assert_true(g_str_has_prefix(arena_play(&fixture, "auto"), "pay 1 2, act 1 mend 1"));
}

static void test_auto_cures_and_spends_mp_in_a_long_fight(void) {
    g_auto(Fixture) fixture = arena_fight(
        CORRIDOR("<status name='rot' harmful='true'><traits regeneration='-15'/></status>"
                 "<ability name='blight'><inflict status='rot' turns='9'/></ability>"
                 "<ability name='x' cost='2'><damage amount='9'/></ability>"
                 "<ability name='wash' cost='2' target='ally'><cure/></ability>"
                 "<class name='hero' base='hero'><learn ability='x'/><learn ability='wash'/></class>"
                 "<monster name='m' base='sump-rat'><traits hp='900' speed='0'/>"
                 "<move ability='blight' once='true' urgent='true'/></monster>",
                 FIGHT("m")));
    g_assert_true(g_str_has_prefix(arena_play(&fixture, "auto"), "pay 1 2, act 1 x a"));
    g_assert_true(g_str_has_prefix(arena_play(&fixture, "auto"), "pay 1 2, act 1 wash 1"));
}

void add_round_tests(void) {
    add_scenes("rounds", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/rounds/repeat-moves-a-heal-but-not-a-boon", test_repeat_moves_a_heal_but_not_a_boon);
    g_test_add_func("/rounds/wipe", test_wipe_costs_half_and_goes_home);
    g_test_add_func("/rounds/story-cannot-be-lost", test_story_cannot_be_lost);
    g_test_add_func("/rounds/endless-stupor", test_endless_stupor_does_not_hang);
    g_test_add_func("/rounds/failed-flight", test_failed_flight_costs_the_round);
    g_test_add_func("/rounds/auto-cures-and-spends-mp", test_auto_cures_and_spends_mp_in_a_long_fight);
    g_test_add_func("/rounds/auto-heals-and-spares-mp", test_auto_heals_the_dying_and_spares_mp);
}
