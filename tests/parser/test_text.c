#include "base/text.h"
#include "topics.h"

#include <glib.h>

static void assert_printable(const char *text, const char *expected) {
    g_autofree char *printable = text_printable(text);
    g_assert_cmpstr(printable, ==, expected);
}

static void test_printable(void) {
    assert_printable("100%s é 地下", "100%s é 地下");
    assert_printable("a\tb\r\n", "a b��");
    assert_printable("\x1B[2J\x7F\xC2\x9B", "�[2J��");
    assert_printable("\xFF.", "�.");
    g_autoptr(GString) reversing = g_string_append_unichar(g_string_new("a"), 0x202E);
    assert_printable(reversing->str, "a�");
}

static void test_brief(void) {
    g_autofree char *long_text = g_strnfill(1000, 'a');
    g_autofree char *brief = text_brief(long_text);
    g_assert_cmpint(g_utf8_strlen(brief, -1), ==, 41);
    g_assert_true(g_str_has_suffix(brief, "a…"));
}

static void test_nearest(void) {
    const char *const *names = NAMES("w", "h", "wrap", "name");
    g_assert_cmpstr(text_nearest("WARP", names), ==, "wrap");
    g_assert_cmpstr(text_nearest("wrapped", names), ==, "wrap");
    g_assert_cmpstr(text_nearest("nam", names), ==, "name");
    g_assert_cmpstr(text_nearest("height", names), ==, "h");
    g_assert_null(text_nearest("x", names));
    g_assert_null(text_nearest("theme", NAMES("facing")));
    g_assert_null(text_nearest("", names));
}

void add_text_tests(void) {
    g_test_add_func("/text/printable", test_printable);
    g_test_add_func("/text/brief", test_brief);
    g_test_add_func("/text/nearest", test_nearest);
}
