// Worlds come from strangers, so nothing in a name may steer the terminal that it is printed on.
#include "support/json.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

// XML cannot hold ESC, but it can hold CSI, a carriage return and the right-to-left override.
#define HOSTILE_WORLD "<maps><map name='a&#x9b;2J&#13;&#x202e;&#xe0041;é'><walls>..</walls></map></maps>"
#define HOSTILE_TEXT "x\x1b[2J\a\xc2\x9b\xff"

static void assert_harmless(const char *text) {
    g_assert_true(g_utf8_validate(text, -1, NULL));
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character != '\n' && !g_unichar_isprint(character))
            g_error("U+%04X reached the terminal, before: %s", character, g_utf8_next_char(text));
    }
}

static void assert_call_is_harmless(const char *const *arguments) {
    g_auto(Outcome) outcome = call_run(&(Call){.arguments = arguments, .input = HOSTILE_TEXT});
    g_assert_true(*outcome.out || *outcome.err);
    assert_harmless(outcome.out);
    assert_harmless(outcome.err);
}

static void assert_world_is_harmless(const char *path) {
    assert_call_is_harmless(NAMES("check", path));
    assert_call_is_harmless(NAMES("check", "--json", path));
    assert_call_is_harmless(NAMES("run", path));
    assert_call_is_harmless(NAMES("run", path, "--at=5,5"));
}

static void test_map_names(void) {
    scratch_write("world.xml", HOSTILE_WORLD);
    assert_world_is_harmless("world.xml");
}

static void test_json_still_has_the_true_name(void) {
    scratch_write("world.xml", HOSTILE_WORLD);
    g_auto(Outcome) outcome = run_game("run", "world.xml");
    g_autoptr(cJSON) state = json_parse(outcome.out);
    g_assert_cmpstr(json_string(state, "map"), ==,
                    "a\xc2\x9b"
                    "2J\r\xe2\x80\xae\U000e0041é");
}

static void test_file_names_and_lines(void) {
    scratch_write(HOSTILE_TEXT ".xml", "<maps>" HOSTILE_TEXT "</maps>");
    assert_world_is_harmless(HOSTILE_TEXT ".xml");
    assert_world_is_harmless(HOSTILE_TEXT " is missing");
}

static void test_arguments(void) {
    assert_call_is_harmless(NAMES(HOSTILE_TEXT));
    assert_call_is_harmless(NAMES("run", "--" HOSTILE_TEXT));
    assert_call_is_harmless(NAMES("run", "--map=" HOSTILE_TEXT));
    assert_call_is_harmless(NAMES("run", "--facing=\x1b[2J"));
}

void add_terminal_tests(void) {
    g_test_add_func("/terminal/map-names", test_map_names);
    g_test_add_func("/terminal/json-still-has-the-true-name", test_json_still_has_the_true_name);
    g_test_add_func("/terminal/file-names-and-lines", test_file_names_and_lines);
    g_test_add_func("/terminal/arguments", test_arguments);
}
