#include "playhouse.h"
#include "topics.h"

static void test_dialogue(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL("<actor is='person' at='1,0' title='Old Tom' picture='hermit'><script on='use'>"
             "give_gold(5) local die = roll(1000000) vars.die = die\n"
             "repeat local answer = ask('Well?', 'Again', 'Done') until answer == 2\n"
             "say([[ Two\n    lines\n\n   and a break ]]) tell(tostring(die == vars.die))</script></actor>"));
    int gold = hall.game->party.gold;
    assert_plays(hall, "use, choose 1", "Well?|Well?");
    const Dialogue *dialogue = &hall.game->dialogue;
    g_assert_cmpstr(dialogue->title, ==, "Old Tom");
    g_assert_cmpstr(dialogue->picture->name, ==, "hermit");
    g_assert_cmpstr(dialogue->choices[1], ==, "Done");
    g_assert_nonnull(game_refusal(hall.game, (Command){.kind = COMMAND_CHOOSE, .choice = 2}));
    g_assert_nonnull(game_refusal(hall.game, (Command){.kind = COMMAND_STEP}));
    assert_plays(hall, "choose 2, choose 1", "Two lines\nand a break|true");
    g_assert_cmpint(hall.game->party.gold, ==, gold + 5);
}

static void test_goods(void) {
    g_assert_cmpstr(outcome_of("take('salve', item_count('salve')) take_gold(gold())\n"
                               "tell(give('salve', 2) .. tostring(take('salve', 3)) .. "
                               "tostring(take('salve')) .. item_count('salve'))\n"
                               "give_gold(7) tell(tostring(take_gold(8)) .. tostring(take_gold(3)) .. "
                               "gold()) tell('' .. give('salve', 500))"),
                    ==, "2falsetrue1|falsetrue4|98");
}

static void test_health(void) {
    g_assert_cmpstr(
        outcome_of("tell(hurt(3, 2) .. ' ' .. member(2).max_hp - member(2).hp .. ' ' .. heal(100))\n"
                   "hurt(1000000000) tell(member(party_size()).hp .. ' ' .. tostring(member(7)))\n"
                   "tell(tostring(has_class(member(1).class)))"),
        ==, "3 3 3|1 nil|true");
}

static void test_actors(void) {
    g_auto(Fixture) hall = playhouse_open(HALL("<actor is='web' at='1,0' name='web'/>" ON_USE(
        "vars.pot = spawn('pot', 'E', 'west') move(vars.pot, '3,0') local pot = actor(vars.pot)\n"
        "tell(pot.kind .. pot.at .. pot.facing .. tostring(actor_at('3,0', 'pot') == vars.pot))\n"
        "tell(tostring(remove(vars.pot)) .. tostring(remove(vars.pot)) .. tostring(actor_at('3,0')))\n"
        "set_passable('web')")));
    assert_plays(hall, "east", "");
    assert_expects(hall, "at 0,0");
    assert_plays(hall, "use, east", "pot3,0westtrue|truefalsenil");
    assert_expects(hall, "at 1,0");
}

static void test_paint_and_sound(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL("<paint name='red' shown='false' at='0,0' wall='brick-wall-1'/>" ON_USE(
            "show('red') sound('gong') say('look') hide('red')")));
    assert_expects(hall, "paint red hidden");
    play(&hall, "use");
    assert_expects(hall, "paint red shown");
    assert_expects(hall, "event repaint");
    assert_expects(hall, "sound gong");
    play(&hall, "choose 1");
    assert_expects(hall, "paint red hidden");
}

static const char *fight_by(const char *lua, const char *command) {
    g_autofree char *xml = g_strdup_printf(HALL(ON_USE("%s")), lua);
    g_auto(Fixture) hall = playhouse_open(xml);
    hall.game->combat = COMBAT_NORMAL;
    const char *words = play(&hall, "use");
    for (int turn = 0; turn < 200 && hall.game->mode == MODE_BATTLE; turn++)
        words = play(&hall, command);
    return words;
}

static void test_fights(void) {
    g_assert_cmpstr(fight_by("tell(fight('sump-rat'))", "auto"), ==, "won");
    g_assert_cmpstr(fight_by("tell(fight('sump-rat', 'sump-rat'))", "flee"), ==, "fled");
    g_assert_cmpstr(
        fight_by("hurt(999) tell(fight('turnkey turnkey turnkey', 'cell-wraith cell-wraith'))", "auto"), ==,
        "lost");
    g_assert_cmpstr(fight_by("tell(fight_boss('sump-rat'))", "auto"), ==, "won");
    g_auto(Fixture) lair = playhouse_open(HALL(ON_USE("fight_boss('sump-rat') fight('sump-rat')")));
    lair.game->combat = COMBAT_NORMAL;
    play(&lair, "use");
    g_assert_nonnull(game_refusal(lair.game, (Command){.kind = COMMAND_FLEE}));
    while (lair.game->battles == 1)
        play(&lair, "auto");
    g_assert_null(game_refusal(lair.game, (Command){.kind = COMMAND_FLEE}));
    g_auto(Fixture) hall = playhouse_open(HALL(ON_USE("tell(fight('turnkey'))")));
    hall.game->is_peaceful = true;
    assert_plays(hall, "use", "won");
}

static void test_wrong_arguments(void) {
    static const char *const cases[][2] = {
        {"give_gold(-1)", "give_gold: argument 1 cannot be -1: write it as in give_gold(40)"},
        {"give_gold(7 / 2)", "3.5 is not a whole number"},
        {"say()", "say: argument 1 cannot be nil"},
        {"gold(1)", "too many arguments"},
        {"ask('?', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i')",
         "too many arguments, for it takes 9 at most"},
        {"ask('?', 'a', nil, 'c')", "choice 2 is nil"},
        {"give('sal' .. 'v')", "there is no item called \"salv\": did you mean \"salve\"?"},
        {"heal(1, 7)", "there is no member 7"},
        {"spawn('pot', '9,9')", "\"9,9\" is not one cell of Hall"},
        {"spawn('patrol', 'E')", "a roamer needs monsters"},
        {"roll(0)", "of 1 side or more"},
        {"vars.t = {}", "but not a table"},
        {"vars.t = '\\1'", "control character"},
        {"tell('\\xff')", "valid UTF-8"},
        {"say(('x'):rep(601))", "over the limit of 600"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *outcome = outcome_of(cases[i][0]);
        assert_contains(outcome, "world.xml:2: ");
        assert_contains(outcome, cases[i][1]);
    }
}

void add_verb_tests(void) {
    g_test_add_func("/verbs/dialogue", test_dialogue);
    g_test_add_func("/verbs/goods", test_goods);
    g_test_add_func("/verbs/health", test_health);
    g_test_add_func("/verbs/actors", test_actors);
    g_test_add_func("/verbs/paint-and-sound", test_paint_and_sound);
    g_test_add_func("/verbs/fights", test_fights);
    g_test_add_func("/verbs/wrong-arguments", test_wrong_arguments);
}
