#include "replay.h"
#include "support/suite.h"
#include "topics.h"

// The rows begin on line 2, and each feature has a line of its own after them.
#define WORLD(rows, features) "<maps><map name='Test'><walls>\n" rows "</walls>\n" features "</map></maps>"

typedef struct {
    const char *name, *xml;
    DiagnosticCode code;
    int line, column;
    const char *words, *route;
} Case;

static const Case cases[] = {
    {"goal-walled-off", WORLD("|_|_", "<goal at='1,0'/>"), CODE_UNWINNABLE, 3, 1,
     "even with every lock and gate open", NULL},
    {"gate-with-no-lever", WORLD("|_._", "<gate at='0,0' side='e' name='g'/>\n<goal at='1,0'/>"),
     CODE_UNWINNABLE, 4, 1, "the gate \"g\" at 0,0, which nothing opens", NULL},
    {"key-walled-in",
     WORLD("|_+_|_", "<goal at='1,0'/><lock at='0,0' side='e' key='k'/><key at='2,0' name='k'/>"),
     CODE_UNWINNABLE, 3, 1, "the lock at 0,0, whose key \"k\" lies at 2,0, out of reach", NULL},
    {"key-and-lever-guard-each-other",
     WORLD("|_._+_", "<goal at='2,0'/><start at='1,0'/><lock at='1,0' side='e' key='k'/>"
                     "<key at='0,0' name='k'/><gate at='1,0' side='w' name='g'/>"
                     "<switch at='2,0' side='n' toggles='g'/>"),
     CODE_UNWINNABLE, 3, 1,
     "key \"k\" lies at 0,0, behind the gate \"g\" at 1,0, whose lever lies at 2,0, behind that earlier lock",
     NULL},
    {"lever-shuts-the-way-to-its-gate",
     WORLD("|_._._", "<goal at='2,0'/><gate at='0,0' side='e' name='a' open='true'/>"
                     "<gate at='1,0' side='e' name='b'/><switch at='0,0' side='n' toggles='a b'/>"),
     CODE_UNWINNABLE, 3, 1, "lever lies at 0,0, but the party cannot go from there", NULL},
    {"door-east", WORLD("|_._>_", ""), CODE_NO_RETURN, 2, 5, "east from 1,0 through this one-way door",
     "east x2"},
    {"door-west", WORLD("|_<_", "<start at='1,0'/>"), CODE_NO_RETURN, 2, 3, "west from 1,0", "west"},
    {"door-north", WORLD("  |<\n  |_", ""), CODE_NO_RETURN, 2, 4, "north from 0,1", "north"},
    {"door-south", WORLD("|.\n|>\n|_", "<start at='0,0'/>"), CODE_NO_RETURN, 3, 2, "south from 0,1",
     "south x2"},
    {"face-opens", WORLD("|_|_", "<face at='0,0' side='e' is='open'/>"), CODE_NO_RETURN, 3, 1, "one-way wall",
     "east"},
    {"face-shuts", WORLD("|_+_", "<face at='1,0' side='w' is='wall'/>"), CODE_NO_RETURN, 3, 1, "one-way door",
     "east"},
    {"pit-over-a-room", WORLD("|...|.\n|_._|_", "<pit at='0,0-1,0' to='2,0'/>"), CODE_NO_RETURN, 4, 1,
     "falls down this pit to 2,0", "north"},
    {"start-on-a-teleporter", WORLD("|_._", "<teleporter at='0,0' to='1,0'/>"), CODE_NO_RETURN, 3, 1,
     "steps east off this teleporter", "east"},
    {"plate-shuts",
     WORLD("|_._._", "<start at='1,0'/><goal at='2,0'/><gate at='1,0' side='e' name='g' open='true'/>\n"
                     "<plate at='0,0' closes='g'/>"),
     CODE_SOFTLOCK, 4, 1, "this plate, which shuts the gate \"g\"", "west"},
    {"plate-puts-gates-out-of-step",
     WORLD("|>.>|_|_\n|_._._._",
           "<start at='0,0'/><goal at='3,1'/><gate at='1,1' side='e' name='a'/>"
           "<gate at='2,1' side='e' name='b'/><switch at='0,1' side='s' toggles='a b'/>\n"
           "<plate at='1,0' opens='a'/>"),
     CODE_SOFTLOCK, 5, 1, "this plate, which opens the gate \"a\"", "east"},
    {"fight-puts-gates-out-of-step",
     WORLD("|>.>|_|_\n|_._._._",
           "<start at='0,0'/><goal at='3,1'/><gate at='1,1' side='e' name='a'/>"
           "<gate at='2,1' side='e' name='b'/><switch at='0,1' side='s' toggles='a b'/>\n"
           "<fight at='1,0' front='sump-rat' opens='a' gives='k'/>"),
     CODE_SOFTLOCK, 5, 1, "this fight, which opens the gate \"a\"", "east"},
    {"fight-behind-its-lock",
     WORLD("|_+_",
           "<goal at='1,0'/><lock at='0,0' side='e' key='k'/><fight at='1,0' front='sump-rat' gives='k'/>"),
     CODE_UNWINNABLE, 3, 1, "behind that same lock; move the fight", NULL},
    {"door-before-the-lever",
     WORLD("|_>_._", "<goal at='2,0'/><gate at='1,0' side='e' name='g'/>"
                     "<switch at='0,0' side='n' toggles='g'/>"),
     CODE_SOFTLOCK, 2, 3, "while the gate \"g\" is shut (the lever lies at 0,0)", "east"},
};

static void test_case(const void *data) {
    const Case *expected = data;
    g_auto(Proved) proved = proved_from(expected->xml, NORMAL_DIFFICULTY);
    g_assert_cmpint(count_code(proved.diagnostics, expected->code), ==, 1);
    for (int i = 0; i < diagnostics_count(proved.diagnostics); i++) {
        const Diagnostic *fault = diagnostics_get(proved.diagnostics, i);
        if (fault->code != expected->code)
            continue;
        assert_contains(fault->message, expected->words);
        g_assert_cmpint(fault->line, ==, expected->line);
        g_assert_cmpint(fault->column, ==, expected->column);
        g_autofree char *route = fault->route ? route_format(fault->route) : NULL;
        g_assert_cmpstr(route, ==, expected->route);
    }
}

static void test_distinct_faults_are_listed_apart(void) {
    g_auto(Proved) proved = proved_from(WORLD("|_._<_>_._", "<start at='2,0'/>"), NORMAL_DIFFICULTY);
    g_assert_cmpint(count_code(proved.diagnostics, CODE_NO_RETURN), ==, 2);
}

static void test_looks_need_not_be_reached(void) {
    g_auto(Proved) proved = proved_from(
        WORLD("|_|_", "<darkness at='1,0'/><paint at='1,0' ceiling='sky'/><face at='1,0' side='e' is='door'/>"
                      "<encounters at='1,0'/><prop at='1,0' picture='well'/>"),
        NORMAL_DIFFICULTY);
    g_assert_cmpint(diagnostics_count(proved.diagnostics), ==, 0);
}

static void test_route_leaves_out_what_it_does_not_need(void) {
    g_auto(Proved) proved =
        proved_from(WORLD("|_._._._", "<start at='1,0'/><key at='0,0' name='k'/><goal at='3,0'/>"
                                      "<gate at='1,0' side='w' name='a'/><gate at='2,0' side='e' name='b'/>"
                                      "<switch at='1,0' side='n' toggles='a'/>"
                                      "<switch at='2,0' side='s' toggles='b'/>"),
                    NORMAL_DIFFICULTY);
    g_autofree char *route = route_format(proved.proof->route);
    g_assert_cmpstr(route, ==, "east, face south, use, east");
}

static void test_long_route_is_cut_short(void) {
    const char *route[101] = {0};
    for (int i = 0; i < 100; i++)
        route[i] = i % 4 < 2 ? "north" : "east";
    g_autofree char *text = route_format(route);
    assert_contains(text, "east x2, (52 more), north x2");
}

static void test_fight_acts_as_a_plate(void) {
    g_auto(Proved) proved = proved_from(
        WORLD("|_._._+_",
              "<start at='1,0'/><fight at='0,0' front='sump-rat' opens='g' gives='k'/>"
              "<gate at='1,0' side='e' name='g'/><lock at='2,0' side='e' key='k'/><goal at='3,0'/>"),
        NORMAL_DIFFICULTY);
    g_autofree char *route = route_format(proved.proof->route);
    g_assert_cmpstr(route, ==, "west, east x3");
    g_autoptr(Game) game = replay(proved.dungeon, (const char *const *)proved.proof->route, -1);
    g_assert_true(game->won);
}

#define TOYS(chest_at)                                                                                       \
    "<maps><actor name='crate' solid='true' broken-by='party'/><actor name='chest'/>"                        \
    "<actor name='boomerang' tool='b' range='3'/><map name='Test'><walls>|_._._._._</walls><start "          \
    "at='2,0'/>"                                                                                             \
    "<actor is='crate' at='1,0'/><actor is='chest' at='" chest_at                                            \
    "' gives='b'/><gate at='2,0' side='e' name='g'/>"                                                        \
    "<switch at='4,0' side='e' toggles='g'/><goal at='3,0'/></map></maps>"

static void test_route_plays_with_toys(void) {
    g_auto(Proved) proved = proved_from(TOYS("0,0"), NORMAL_DIFFICULTY);
    g_assert_cmpint(diagnostics_count(proved.diagnostics), ==, 0);
    g_autofree char *route = route_format(proved.proof->route);
    g_assert_cmpstr(route, ==, "face west, strike, west x2, use, east, face east, throw, east x2");
}

static void test_tool_behind_its_gate(void) {
    g_auto(Proved) proved = proved_from(TOYS("3,0"), NORMAL_DIFFICULTY);
    g_assert_cmpint(proved.proof->winnable, ==, WINNABLE_NO);
    g_autoptr(GString) said = g_string_new(NULL);
    for (int i = 0; i < diagnostics_count(proved.diagnostics); i++)
        g_string_append(said, diagnostics_get(proved.diagnostics, i)->message);
    assert_contains(said->str, "behind the want of the key \"b\", which lies at 3,0");
}

void add_faults_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/faults/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/faults/distinct-faults-are-listed-apart", test_distinct_faults_are_listed_apart);
    g_test_add_func("/faults/looks-need-not-be-reached", test_looks_need_not_be_reached);
    g_test_add_func("/routes/fight-acts-as-a-plate", test_fight_acts_as_a_plate);
    g_test_add_func("/routes/leave-out-what-they-do-not-need", test_route_leaves_out_what_it_does_not_need);
    g_test_add_func("/routes/plays-with-toys", test_route_plays_with_toys);
    g_test_add_func("/faults/tool-behind-its-gate", test_tool_behind_its_gate);
    g_test_add_func("/routes/long-one-is-cut-short", test_long_route_is_cut_short);
}
