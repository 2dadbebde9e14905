#include "playhouse.h"
#include "topics.h"

#include <unistd.h>

static void test_syntax(void) {
    assert_contains(faults_of(HALL(ON_USE("\n  if 1 < 2 tell('é') end"))),
                    "world.xml:3:12 script this is not Lua: 'then' expected near 'tell'");
    assert_contains(faults_of(HALL(ON_USE("\n<!-- a\nb -->tell('é &lt;') )"))), "world.xml:4:21 script");
    assert_contains(faults_of(HALL(ON_USE("\n\nif gold() then\ntell('x')\n"))), "(to close 'if' at line 4)");
}

static void test_runtime_line_is_the_files(void) {
    g_auto(Fixture) hall =
        playhouse_open(HALL(ON_USE("local function f(t)\n<!-- a\nb -->\nreturn t.x.y end\nf({})")));
    assert_contains(play(&hall, "use"), "world.xml:5: attempt to index a nil value (field 'x')");
    g_assert_cmpstr(outcome_of("\nerror('oh no')"), ==, "world.xml:3: oh no");
}

static void test_globals(void) {
    static const char *const cases[][2] = {
        {"\n  sey('x')", "3:3 script sey is not defined: did you mean say?"},
        {"\nif false then visits = 1 end",
         "3:15 script visits is not declared: put local before it, or use vars.visits"},
        {"\nfunction greet() end", "3:10 script greet is not declared"},
        {"\nio.open('x')", "3:1 script io is not available: scripts cannot reach files"},
        {"\nlocal n = math.random(6)", "3:11 script math.random is not available: use roll or chance"},
        {"\ngive('slave')", "3:6 script give: there is no item called \"slave\": did you mean \"salve\"?"},
        {"\nopen_gate('g')", "3:11 script open_gate: this script does not declare that: add opens=\"g\""},
        {"\nshow('mural')", "3:6 script show: there is no paint called \"mural\""},
        {"\nfight('sump-rat', 'dragon')", "3:19 script fight: there is no monster called \"dragon\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = g_strdup_printf(HALL(ON_USE("%s")), cases[i][0]);
        assert_contains(faults_of(xml), cases[i][1]);
    }
}

static void test_sound_lua_is_not_faulted(void) {
    g_assert_cmpstr(
        outcome_of("local a <const>, b = 1e+2, 0x1F -- nope\n"
                   "local t = {x = 1; y = {z = a}, [b] = 2} --[==[ nope ]] nope ]==]\n"
                   "function t:get(n, ...) return self.x + n end local function give(s) return s end\n"
                   "for i, v in ipairs(t) do goto on ::on:: t[i] = v end\n"
                   "tell(give('no \\' nope') .. t:get(1)..[[ nope]] .. \"--\")"),
        ==, "no ' nope2 nope--");
}

static void test_attributes(void) {
    static const char *const cases[][2] = {
        {HALL("<script at='0,0'>gold()</script>"), "structure"},
        {HALL("<script on='use'>gold()</script>"), "structure"},
        {HALL("<script at='0,0' on='ues'>gold()</script>"), "bad-value"},
        {HALL("<script at='0,0' on='use' every='2'>gold()</script>"), "only for on=\"tick\""},
        {HALL("<script at='0,0' on='enter' prompt='Dig'>gold()</script>"), "only for on=\"use\""},
        {HALL("<script at='0,0' on='use' prompt=' '>gold()</script>"), "from 1 to 30 characters"},
        {HALL("<script at='0,0' on='use'/>"), "this script is empty"},
        {HALL("<script at='0,0' on='use' needs='k'>gold()</script>"), "belongs with an effect"},
        {HALL("<script at='0,0' on='use' opens='g'>gold()</script>"), "unknown-name"},
        {HALL("<script on='tick' name='a'>gold()</script><script on='tick' name='a'>gold()</script>"),
         "already the name"},
        {HALL("<paint at='0,0' shown='false' wall='brick-wall-1'/>"), "structure"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(faults_of(cases[i][0]), cases[i][1]);
}

static void test_reported_beside_other_faults(void) {
    const char *faults = faults_of(HALL("<key at='9,9' name='k'/>" ON_USE("sey('x')")));
    assert_contains(faults, "bad-value");
    assert_contains(faults, "sey is not defined");
}

#define FROM_FILE(name) HALL("<script at='0,0' on='use' file='" name "'/>")

static void test_files(void) {
    scratch_write("lua/good.lua", "\xef\xbb\xbftell('one')\r\n\r\nerror('two')\r\n");
    g_auto(Fixture) hall = playhouse_open(FROM_FILE("lua/good.lua"));
    assert_plays(hall, "use", "one|lua/good.lua:3: two");
    scratch_write("bad.lua", "\n  tel('x')");
    assert_contains(faults_of(FROM_FILE("bad.lua")), "bad.lua:2:3 script");
    scratch_write("binary.lua", "\x1bLuaT");
    assert_contains(faults_of(FROM_FILE("binary.lua")), "binary chunk");
    scratch_write("latin.lua", "tell('\xe9')");
    assert_contains(faults_of(FROM_FILE("latin.lua")), "not text in UTF-8");
    assert_contains(faults_of(FROM_FILE("none.lua")), "is not in the world's folder");
    assert_contains(faults_of(FROM_FILE("../good.lua")), "is not a .lua file inside");
    g_autofree char *link = scratch_path("link.lua");
    g_assert_cmpint(symlink(SOURCE_FOLDER "/maps/examples/scripts/scripts/altar.lua", link), ==, 0);
    assert_contains(faults_of(FROM_FILE("link.lua")), "is not an ordinary file inside");
}

void add_fault_tests(void) {
    g_test_add_func("/faults/syntax", test_syntax);
    g_test_add_func("/faults/runtime-line-is-the-files", test_runtime_line_is_the_files);
    g_test_add_func("/faults/globals", test_globals);
    g_test_add_func("/faults/sound-lua-is-not-faulted", test_sound_lua_is_not_faulted);
    g_test_add_func("/faults/attributes", test_attributes);
    g_test_add_func("/faults/reported-beside-other-faults", test_reported_beside_other_faults);
    g_test_add_func("/faults/files", test_files);
}
