#include "playhouse.h"
#include "prove/proof.h"
#include "topics.h"
#include "ui/narration.h"

#define GATE "<gate at='3,0' side='east' name='g'/>"

static void test_declared_effects(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL(GATE "<script at='0,0' on='use' opens='g' gives='k'>open_gate('g') give_key('k')</script>"
                  "<script at='0,0' on='strike' closes='g'>tell(tostring(is_open('g') and has_key('k'))) "
                  "close_gate('g')</script>"));
    play(&hall, "use");
    assert_expects(hall, "gate g open");
    assert_expects(hall, "event key");
    assert_plays(hall, "strike", "true");
    assert_expects(hall, "gate g closed");
}

static void test_undeclared_effect(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL(GATE "<script at='0,0' on='use' closes='g'>local name = 'g' open_gate(name)</script>"));
    assert_contains(play(&hall, "use"),
                    "world.xml:2: open_gate: this script does not declare that: add opens=\"g\"");
    assert_expects(hall, "gate g closed");
}

static void test_needs(void) {
    g_auto(Fixture) hall = playhouse_open(HALL(
        GATE
        "<key at='1,0' name='k'/><script at='0,0' on='use' opens='g' needs='k'>open_gate('g')</script>"));
    assert_contains(play(&hall, "use"), "needs the key \"k\"");
    assert_expects(hall, "gate g closed");
    assert_plays(hall, "east, west, use", "");
    assert_expects(hall, "gate g open");
}

static void test_once(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL(GATE "<script at='0,0' on='use' opens='g' gives='k' once='true' solve='use, choose 1, choose 1'>"
                  "if ask('?', 'yes', 'no') == 1 then open_gate('g') say('and') give_key('k') end</script>"));
    assert_plays(hall, "use, choose 2, use, choose 1, choose 1", "?|?|and");
    assert_expects(hall, "key k");
    assert_contains(play(&hall, "use, choose 1"), "only once");
}

static void test_sending(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL("<script at='0,0' on='use' map='Crypt' to='U' facing='west'>send('Crypt', 'U') tell(place().map "
             ".. here())</script>"
             "<script at='0,0' on='strike' to='E'>send('Hall', '1,0')</script>"
             "</map><map name='Crypt'><walls>|_._</walls><marks>|_U_</marks><key at='U' name='k'/>"
             "<script at='U' on='enter'>tell('arrived')</script>"));
    assert_contains(play(&hall, "strike"), "declares that it leads to 4,0");
    assert_plays(hall, "use", "Crypt0,0|arrived");
    assert_expects(hall, "at U");
    assert_expects(hall, "facing west");
    assert_expects(hall, "key k");
}

static void test_key_stays_in_reach(void) {
    g_auto(Fixture) hall = playhouse_open(HALL("<actor is='chest' at='1,0' name='box' gives='k'/><script "
                                               "at='0,0' on='strike'>remove('box')</script>"));
    assert_contains(play(&hall, "strike"), "still holds a key");
    assert_plays(hall, "use, strike", "");
    assert_expects(hall, "actor box gone");
}

static void test_story_flag_is_not_told(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL("<face at='3,0' side='east' is='door'/><lock at='3,0' side='east' key='iron'/>"
                            "<script at='0,0' on='use' gives='oath iron boomerang'>give_key('oath') "
                            "give_key('iron') give_key('boomerang')</script>"));
    play(&hall, "use");
    g_autofree char *story = narrate(hall.game);
    assert_expects(hall, "key oath");
    assert_lacks(story, "oath");
    assert_contains(story, "iron key");
    assert_contains(story, "boomerang");
}

#define GOAL "<goal at='4,0'/>"

// The winning route, and then the code and line of each fault.
static const char *proof_of(const char *xml, int64_t work) {
    g_auto(Fixture) hall = playhouse_open(xml);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(Proof) proof = prove_within(hall.dungeon, &(Budget){work}, diagnostics);
    g_autofree char *route = proof->route ? route_format(proof->route) : g_strdup("none");
    g_autoptr(GString) text = g_string_new(route);
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        const Diagnostic *fault = diagnostics_get(diagnostics, i);
        g_string_append_printf(text, "; %s %d", diagnostic_code_name(fault->code), fault->line);
    }
    return g_intern_string(text->str);
}

#define assert_proves(features, outcome)                                                                     \
    g_assert_cmpstr(proof_of(HALL(features), PROOF_MAX_WORK), ==, outcome)

static void test_proof(void) {
    assert_proves(GATE GOAL "<script at='1,0' on='use' opens='g' solve='use, choose 2'>"
                            "if ask('?', 'no', 'yes') == 2 then open_gate('g') end</script>",
                  "east, use, choose 2, east x3");
    assert_proves(GATE GOAL "<script at='1,0' on='use' opens='g' solve='use, choose 1'>"
                            "if ask('?', 'no', 'yes') == 2 then open_gate('g') end</script>",
                  "none; unproven 2");
    assert_proves(GOAL "<script at='2,0' on='enter'>say('Hail') say('and well met')</script>",
                  "east x2, choose 1 x2, east x2");
    assert_proves(
        GATE GOAL
        "<key at='4,0' name='k'/><script at='1,0' on='use' opens='g' needs='k'>open_gate('g')</script>",
        "none; unwinnable 2; unreachable 2; unreachable 2");
    // Arriving is all that it takes, so there is no getting past it.
    assert_proves(GOAL "<script at='2,0' on='enter' to='0,0'>send('Hall', '0,0')</script>",
                  "none; unwinnable 2; unreachable 2");
    assert_proves(GATE GOAL "<script at='1,0' on='use' opens='g' once='true'>open_gate('g')</script>\n"
                            "<script at='0,0' on='strike' closes='g'>close_gate('g')</script>",
                  "east, use, east x3; softlock 3");
}

static void test_slow_scripts_cannot_hang_the_proof(void) {
    static const char xml[] = HALL(GOAL "<script on='tick'>for i = 1, 150000 do end</script>");
    g_assert_cmpstr(proof_of(xml, 500000), ==, "none; unproven 1");
}

static void test_solve_is_only_commands(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(world_scripted(
        HALL(GATE "<script at='0,0' on='use' opens='g' solve='\"]}'>open_gate('g')</script>"), diagnostics));
    assert_contains(diagnostics_get(diagnostics, 0)->message, "is not a list of commands");
}

void add_promise_tests(void) {
    g_test_add_func("/promises/declared-effects", test_declared_effects);
    g_test_add_func("/promises/undeclared-effect", test_undeclared_effect);
    g_test_add_func("/promises/story-flag-is-not-told", test_story_flag_is_not_told);
    g_test_add_func("/promises/needs", test_needs);
    g_test_add_func("/promises/once", test_once);
    g_test_add_func("/promises/proof", test_proof);
    g_test_add_func("/promises/slow-scripts", test_slow_scripts_cannot_hang_the_proof);
    g_test_add_func("/promises/solve-is-only-commands", test_solve_is_only_commands);
    g_test_add_func("/promises/sending", test_sending);
    g_test_add_func("/promises/key-stays-in-reach", test_key_stays_in_reach);
}
