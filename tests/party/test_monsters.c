#include "game/forecast.h"
#include "scene.h"
#include "topics.h"

#define MOVES(ability, moves) CORRIDOR(ability BRUTE("", moves), FIGHT("m"))
#define Y(attributes, effects) "<ability name='y' " attributes ">" effects "</ability>"
#define JAB Y("", "<damage amount='1'/>")
#define HEAVE Y("winds-up='true'", "<damage amount='3'/>")
#define STRUCK "act 1 attack a, damage a 4, "
#define USUAL STRUCK "act a attack 1, damage 1 4"
#define JABBED STRUCK "act a y 1, damage 1 1"

static const Scene scenes[] = {
    {"move", MOVES(JAB, "<move ability='y'/>"), "east; attack a", JABBED},
    {"once", MOVES(JAB, "<move ability='y' once='true'/>"), "east; attack a; attack a", USUAL},
    {"only-on-hard", MOVES(JAB, "<move ability='y' combat='hard'/>"), "east; attack a", USUAL},
    {"not-yet-below", MOVES(JAB, "<move ability='y' below='99'/>"), "east; attack a; attack a", USUAL},
    {"below", MOVES(JAB, "<move ability='y' below='99'/>"), "east; attack a; attack a; attack a", JABBED},
    {"off-round", MOVES(JAB, "<move ability='y' every='2'/>"), "east; attack a", USUAL},
    {"on-round", MOVES(JAB, "<move ability='y' every='2'/>"), "east; attack a; attack a", JABBED},
    {"urgent", MOVES(JAB, "<move ability='attack' weight='100'/><move ability='y' urgent='true'/>"),
     "east; attack a", JABBED},
    {"no-healing-of-a-scratch", MOVES(Y("target='ally'", "<heal amount='9'/>"), "<move ability='y'/>"),
     "east; attack a", USUAL},
    {"winds-up", MOVES(HEAVE, "<move ability='y'/>"), "east; attack a", STRUCK "wind-up a y 1"},
    {"lands", MOVES(HEAVE, "<move ability='y'/>"), "east; attack a; attack a",
     STRUCK "act a y 1, damage 1 3"},
    {"interrupted",
     MOVES(HEAVE ADEPT("<ability name='x'><interrupt/></ability>"), "<move ability='y' once='true'/>"),
     "east; attack a; skill x a", "act 1 x a, interrupt a y, act a attack 1, damage 1 4"},
    {"calls-help", MOVES(Y("target='self'", "<summon monster='sump-rat'/>"), "<move ability='y'/>"),
     "east; attack a", STRUCK "act a y, appear b"},
    {"runs-away", MOVES(Y("target='self'", "<escape/>"), "<move ability='y'/>"), "east; attack a",
     STRUCK "act a y, escape a, victory, step"},
};

static void test_help_is_bounded_and_worth_nothing(void) {
    g_auto(Fixture) fixture = arena_fight(
        CORRIDOR(Y("target='self'", "<summon monster='sump-rat' hits='12'/>") BRUTE("", "<move ability='y'/>")
                     ADEPT("<ability name='x' target='foes' far='true'><damage amount='9999'/></ability>"),
                 FIGHT("m")));
    arena_play(&fixture, "guard");
    g_assert_cmpint(fighter_foes(fixture.game, 0).count, ==, MAX_FOES);
    arena_play(&fixture, "skill x");
    g_assert_cmpint(fixture.game->mode, ==, MODE_EXPLORE);
    g_assert_cmpint(fixture.game->party.gold, ==, 100);
}

static void test_aims(void) {
    static const struct {
        const char *aim, *blow;
    } aims[] = {{"weakest", "act a y 2"}, {"strongest", "act a y 3"}, {"back", "act a y 4"}};
    for (size_t i = 0; i < G_N_ELEMENTS(aims); i++) {
        g_autofree char *xml = g_strdup_printf(
            MOVES(FOUR("") Y("far='true'", "<damage amount='1'/>"), "<move ability='y' aim='%s'/>"),
            aims[i].aim);
        g_auto(Fixture) fixture = arena_fight(xml);
        member_vitals(&fixture, 0)->hp = member_vitals(&fixture, 3)->hp = 60;
        member_vitals(&fixture, 1)->hp = 30;
        for (int round = 0; round < 10; round++)
            assert_contains(arena_play(&fixture, "repeat"), aims[i].blow);
    }
}

static void test_hand_set_stats_replace_scaled_ones(void) {
    static const int scaled[COMBAT_COUNT] = {600, 800, 1000, 1250}, hand_set[COMBAT_COUNT] = {5, 6, 8, 9};
    for (int combat = 0; combat < COMBAT_COUNT; combat++) {
        g_auto(Fixture) fixture =
            arena_of(bare_world_from(
                         CORRIDOR(BRUTE("", "") "<monster name='slime' picture='iron-slime'><traits hp='8'/>"
                                                "<traits combat='hard' hp='9'/></monster>",
                                  FIGHT("m slime"))),
                     (GameDesc){.combat = combat});
        arena_play(&fixture, "east");
        g_assert_cmpint(fighter_vitals(fixture.game, FIRST_FOE)->hp, ==, scaled[combat]);
        g_assert_cmpint(fighter_vitals(fixture.game, FIRST_FOE + 1)->hp, ==, hand_set[combat]);
    }
}

#define WINDING(traits, attributes, effects)                                                                 \
    CORRIDOR(HEAVE ADEPT("<ability name='x' " attributes ">" effects "</ability>")                           \
                 BRUTE(traits, "<move ability='y'/>"),                                                       \
             FIGHT("m"))

static void test_forecast_of_interruption_comes_true(void) {
    enum { TRIES = 600 };
    static const struct {
        const char *xml, *command;
        int percent;
    } cases[] = {
        {WINDING("resolve='30' dodge='60'", "", "<interrupt/>"), "skill x a", 70},
        {WINDING("resolve='50' dodge='60'", "", "<damage amount='1'/><interrupt/>"), "skill x a", 20},
        {WINDING("dodge='50'", "", "<damage amount='1' hits='2'/><interrupt chance='80'/>"), "skill x a", 60},
        {WINDING("dodge='50'", "", "<damage amount='1' chance='50'/><interrupt/>"), "skill x a", 75},
        {WINDING("dodge='90' reflect='40'", "spell='true'", "<damage amount='1'/><interrupt/>"), "skill x a",
         60},
        {WINDING("resolve='10'", "target='allies'", "<interrupt target='foes'/>"), "skill x", 90},
        {CORRIDOR(HEAVE ADEPT("<ability name='x'><damage amount='1'/><interrupt/></ability>")
                      BRUTE("dodge='20'", "<move ability='y'/>") "<monster name='n' picture='sump-rat'>"
                                                                 "<traits hp='9000' cover='75'/></monster>",
                  FIGHT("m n")),
         "skill x a", 20},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Fixture) fixture = arena_fight(cases[i].xml);
        Game *game = fixture.game;
        Deed deed = {rules_find(game_rules(game), DEFINES_ABILITY, "x"), FIRST_FOE};
        g_assert_cmpint(forecast_interruption(game, 0, deed, FIRST_FOE), ==, -1);
        int interruptions = 0;
        for (int try = 0; try < TRIES; try++) {
            while (!fighter_meets(game, FIRST_FOE, WHEN_WINDING_UP))
                arena_play(&fixture, "guard");
            member_vitals(&fixture, 0)->hp = 100;
            g_assert_cmpint(forecast_interruption(game, 0, deed, FIRST_FOE), ==, cases[i].percent);
            arena_play(&fixture, cases[i].command);
            for (int at = 0; at < game_event_count(game); at++)
                interruptions +=
                    game_event(game, at).kind == EVENT_INTERRUPT && game_event(game, at).target == FIRST_FOE;
        }
        g_assert_cmpfloat_with_epsilon(100.0 * interruptions / TRIES, cases[i].percent, 5);
    }
}

void add_monster_tests(void) {
    g_test_add_func("/monsters/forecast-of-interruption-comes-true",
                    test_forecast_of_interruption_comes_true);
    add_scenes("monsters", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/monsters/help-is-bounded", test_help_is_bounded_and_worth_nothing);
    g_test_add_func("/monsters/aims", test_aims);
    g_test_add_func("/monsters/hand-set-stats", test_hand_set_stats_replace_scaled_ones);
}
