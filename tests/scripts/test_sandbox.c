#include "playhouse.h"
#include "topics.h"

// Each is stopped on its second line, and the next script still runs, in that turn and the one after.
static void assert_stopped(const char *lua, const char *reason) {
    g_autofree char *xml =
        g_strdup_printf(HALL(ON_USE("local t, s = {}, 'x'\n%s") ON_USE("tell('next')")), lua);
    g_auto(Fixture) hall = playhouse_open(xml);
    const char *outcome = play(&hall, "use");
    assert_contains(outcome, "world.xml:3: ");
    assert_contains(outcome, reason);
    assert_contains(outcome, "|next");
    assert_plays(hall, "use", outcome);
}

static void test_endless_loops(void) {
    assert_stopped("while true do end", "over 200000 steps");
    assert_stopped("::again:: goto again", "over 200000 steps");
    assert_stopped("local function f() return f() end f()", "over 200000 steps");
    assert_stopped("while true do gold() end", "loop for ever");
    assert_stopped("table.sort({1, 2}, function() while true do end end)", "over 200000 steps");
}

static void test_recursion(void) {
    assert_stopped("local function f() return 1 + f() end f()", "nested over 180 deep");
    assert_stopped("local function f() table.sort({1, 2}, f) end f()", "nested over 180 deep");
}

static void test_eating_memory(void) {
    assert_stopped("s = s:rep(4000) for i = 1, math.huge do t[i] = s .. i end", "over 8 MiB");
    assert_stopped("s = s:rep(4000) while true do s = s:upper() end", "over 8 MiB");
}

static void test_huge_strings(void) {
    assert_stopped("while true do s = s .. s end", "a string is over the limit");
    assert_stopped("s = (''):rep(1e15)", "cannot be repeated");
    assert_stopped("s = s:rep(4000):rep(4000)", "over 8 MiB");
    assert_stopped("s = s:rep(100):rep(100)", "a string is over the limit");
}

static void test_long_work_in_c(void) {
    assert_stopped("for i = 40, 0, -1 do t[1 << i] = 0 end while true do table.insert(t, 1, 0) end",
                   "over 200000 steps");
    assert_stopped("table.unpack(t, 1, 1e15)", "cannot be unpacked");
    assert_stopped("table.concat(t, '', math.floor(-2 ^ 63), 1 << 62)", "over 200000 steps");
    assert_stopped("s:find('a*a*a*a*b')", "string.find is not available");
}

// The names are hidden from the check at load, which would refuse them.
static void test_reaching_out(void) {
    for (const char *const *name = NAMES("io", "os", "require", "dofile", "loadfile", "load", "package");
         *name; name++) {
        g_autofree char *lua = g_strdup_printf("do local %s end %s('/dev/null')", *name, *name);
        assert_stopped(lua, "scripts cannot reach files");
    }
    assert_stopped("s.dump(tell)", "string.dump is not available");
    assert_stopped("do local pcall end pcall(tell)", "only a part of Lua's library");
}

static void test_nothing_is_left_in_lua(void) {
    assert_stopped("do local n end n = 1", "n is not declared");
    assert_stopped("local m = math m.count = 1", "math cannot be changed");
    assert_stopped("local m = string m.upper = nil", "string cannot be changed");
    assert_stopped("table.insert(math, 1)", "table expected");
    g_auto(Fixture) hall = playhouse_open(HALL(ON_USE("tell('hello') do local _ENV end _ENV = {}")));
    assert_plays(hall, "use, use", "hello|hello");
}

static void test_same_on_every_run(void) {
    g_assert_cmpstr(outcome_of("local s = '' for key, value in pairs({z = 1, a = 2, [10] = 3, [2] = 4, mm = "
                               "5, m = 6}) do s = s .. key .. value .. ' ' end tell(s)"),
                    ==, "24 103 a2 m6 mm5 z1");
    g_assert_cmpstr(outcome_of("local t = {'bb', 'c', 'aa', 'a'} table.sort(t, function(a, b) return #a < #b "
                               "end) tell(table.concat(t, ' '))"
                               "table.sort(t) tell(table.concat(t, ' ') .. tostring(t) .. tostring(tell))"),
                    ==, "c a bb aa|a aa bb ctablefunction");
    g_assert_cmpstr(outcome_of("tell(('Iris é'):upper() .. ('Iris É'):lower() .. string.upper(1))"), ==,
                    "IRIS éiris É1");
    assert_stopped("s = ('%5p'):format(s)", "%p is not available");
    assert_stopped("s = ('%s'):format(t)", "string or number expected");
    const char *dice = "tell(roll(1000) .. ' ' .. roll(6, 100) .. tostring(chance(50)))";
    g_assert_cmpstr(outcome_of(dice), ==, outcome_of(dice));
}

static void test_chain_is_bounded(void) {
    g_auto(Fixture) hall = playhouse_open(
        HALL("<script at='1,0' on='enter' to='1,0'>vars.n = (vars.n or 0) + 1 send('Hall', '1,0')</script>"));
    assert_contains(play(&hall, "east"), "world.xml:2: 16 scripts in a row");
    assert_expects(hall, "var n 16");
}

static void test_turn_is_bounded(void) {
    g_autoptr(GString) scripts = g_string_new(NULL);
    for (int i = 0; i < 100; i++)
        g_string_append(scripts, ON_USE("for i = 1, 150000 do end vars.n = (vars.n or 0) + 1"));
    g_autofree char *xml = g_strdup_printf(HALL("%s"), scripts->str);
    g_auto(Fixture) hall = playhouse_open(xml);
    assert_contains(play(&hall, "use"), "this turn's scripts ran for over 2000000 steps");
    assert_expects(hall, "var n 14");
}

static void test_talk_is_bounded(void) {
    g_auto(Fixture) hall = playhouse_open(HALL(ON_USE("while true do say('and') end")));
    play(&hall, "use");
    for (int i = 1; i < RUN_MAX_WAITS; i++)
        assert_plays(hall, "choose 1", "and");
    assert_contains(play(&hall, "choose 1"), "waited 250 times");
    assert_expects(hall, "mode explore");
}

static void test_variables_are_bounded(void) {
    assert_stopped("for i = 1, 5000 do vars['v' .. i] = i end", "4000 variables already");
}

void add_sandbox_tests(void) {
    g_test_add_func("/sandbox/endless-loops", test_endless_loops);
    g_test_add_func("/sandbox/recursion", test_recursion);
    g_test_add_func("/sandbox/eating-memory", test_eating_memory);
    g_test_add_func("/sandbox/huge-strings", test_huge_strings);
    g_test_add_func("/sandbox/long-work-in-c", test_long_work_in_c);
    g_test_add_func("/sandbox/reaching-out", test_reaching_out);
    g_test_add_func("/sandbox/nothing-is-left-in-lua", test_nothing_is_left_in_lua);
    g_test_add_func("/sandbox/same-on-every-run", test_same_on_every_run);
    g_test_add_func("/sandbox/chain-is-bounded", test_chain_is_bounded);
    g_test_add_func("/sandbox/turn-is-bounded", test_turn_is_bounded);
    g_test_add_func("/sandbox/talk-is-bounded", test_talk_is_bounded);
    g_test_add_func("/sandbox/variables-are-bounded", test_variables_are_bounded);
}
