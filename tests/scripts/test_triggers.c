#include "playhouse.h"
#include "topics.h"

static void test_entering(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL("<script at='0,0' on='enter'>tell('start')</script><script at='1,0-2,0' "
                            "on='enter'>tell(here())</script>"
                            "<script at='1,0' side='east' on='enter'>tell('through')</script>"
                            "<stairs at='3,0' to='E'/><script at='E' on='enter'>tell('landed')</script>"));
    g_assert_cmpstr(heard(&hall), ==, "start");
    assert_plays(hall, "turn-left, forward, wait, turn-right", "");
    assert_plays(hall, "east, east", "1,0|through|2,0");
    assert_plays(hall, "west", "1,0");
    assert_plays(hall, "east, east", "through|2,0|landed");
}

static void test_sides(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL("<script at='0,0' side='north' on='use'>tell('used')</script>"
                            "<script at='0,0' side='north' on='strike'>tell('struck')</script>"
                            "<script at='0,0' side='north' on='collide'>tell(other())</script>"
                            "<actor is='pot' at='1,0'/>"));
    assert_plays(hall, "face south, use, strike, forward", "");
    assert_plays(hall, "face north, use, strike, forward", "used|struck|party");
    assert_plays(hall, "face east, lift, face north, throw", "pot");
}

static void test_lever_comes_before_use(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL(ON_USE("tell('script')") "<switch at='0,0' side='north' toggles='g'/><gate "
                                                     "at='3,0' side='east' name='g'/>"));
    assert_plays(hall, "face north, use", "");
    assert_plays(hall, "face east, use", "script");
}

static void test_actors(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL("<actor is='person' at='1,0' text='plain'><script on='use' runs='1'>tell('used')</script>"
             "<script on='enter'>tell('entered')</script></actor>"
             "<actor is='crate' at='2,0'><script on='collide'>tell(other())</script>"
             "<script on='strike'>tell(tostring(actor(me())) .. ' at ' .. here())</script></actor>"));
    assert_plays(hall, "use", "used");
    assert_expects(hall, "not said plain");
    assert_plays(hall, "use", "");
    assert_expects(hall, "said plain");
    assert_plays(hall, "east, east, strike, east", "entered|party|nil at 2,0");
}

static void test_kinds_count_for_each_actor(void) {
    g_auto(Fixture) hall = playhouse_open(
        "<maps><actor name='a' base='person'><script on='enter' runs='1'>tell('base')</script></actor>"
        "<actor name='b' base='a'><script on='enter'>tell('own')</script></actor>"
        "<map name='Hall'><walls>|_._._</walls><actor is='b' at='1,0-2,0'/></map></maps>");
    assert_plays(hall, "east, east, west", "own|base|own|base|own");
}

static void test_ticks(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL("<script on='tick' every='3'>tell('all ' .. turn())</script><script at='1,0' "
             "on='tick'>tell('here')</script>"
             "<actor is='person' at='E'><script on='tick' every='5'>tell('actor')</script></actor>"));
    assert_plays(hall, "wait, turn-left, forward, use, strike", "all 3");
    assert_plays(hall, "east, east, wait", "here|actor|all 6");
}

static void test_cooldown_and_runs(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL("<script at='0,0' on='use' cooldown='3' runs='3'>tell('' .. turn())</script>"));
    assert_plays(hall, "use, use, use, use, use, use, use, use, use, use, use, use, use, use", "1|5|9");
}

static void test_difficulty(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL("<script at='0,0' on='use' puzzles='hard'>tell('cell')</script>"
             "<actor is='person' at='1,0'><script on='use' puzzles='easy'>tell('easy')</script>"
             "<script on='use'>tell(difficulty().puzzles)</script></actor>"));
    assert_plays(hall, "use", "normal");
}

static void test_cues_wait_their_turn(void) {
    g_auto(Fixture) hall = playhouse_open(HALL(
        ON_USE("say('one') say('two')") ON_USE("say('three')") "<script on='tick'>tell('tick')</script>"));
    assert_plays(hall, "use", "one");
    assert_plays(hall, "choose 1, choose 1, choose 1", "two|three|tick");
    assert_expects(hall, "mode explore");
}

static void test_no_scripts_no_lua(void) {
    g_auto(Fixture) hall = playhouse_open(HALL(""));
    g_assert_null(hall.world->interpreter);
    assert_plays(hall, "use, east, strike", "");
}

void add_trigger_tests(void) {
    g_test_add_func("/triggers/entering", test_entering);
    g_test_add_func("/triggers/sides", test_sides);
    g_test_add_func("/triggers/lever-comes-before-use", test_lever_comes_before_use);
    g_test_add_func("/triggers/actors", test_actors);
    g_test_add_func("/triggers/kinds-count-for-each-actor", test_kinds_count_for_each_actor);
    g_test_add_func("/triggers/ticks", test_ticks);
    g_test_add_func("/triggers/cooldown-and-runs", test_cooldown_and_runs);
    g_test_add_func("/triggers/difficulty", test_difficulty);
    g_test_add_func("/triggers/cues-wait-their-turn", test_cues_wait_their_turn);
    g_test_add_func("/triggers/no-scripts-no-lua", test_no_scripts_no_lua);
}
