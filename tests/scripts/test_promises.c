#include "playhouse.h"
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

void add_promise_tests(void) {
    g_test_add_func("/promises/declared-effects", test_declared_effects);
    g_test_add_func("/promises/undeclared-effect", test_undeclared_effect);
    g_test_add_func("/promises/story-flag-is-not-told", test_story_flag_is_not_told);
    g_test_add_func("/promises/needs", test_needs);
    g_test_add_func("/promises/once", test_once);
    g_test_add_func("/promises/sending", test_sending);
    g_test_add_func("/promises/key-stays-in-reach", test_key_stays_in_reach);
}
