#include "support.h"
#include "topics.h"

#include <string.h>

// All that is printed after the first line, for the only fault.
static void assert_shows(const char *xml, const char *expected) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_text(xml, diagnostics));
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 1);
    g_autofree char *text = diagnostic_format(diagnostics_get(diagnostics, 0));
    g_assert_cmpstr(strchr(text, '\n') + 1, ==, expected);
}

static void test_format(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    diagnostics_add_for_path(diagnostics, "a\x1B.xml", CODE_FILE, "%s", "no\x07 %n");
    g_autofree char *text = diagnostic_format(diagnostics_get(diagnostics, 0));
    g_assert_cmpstr(text, ==, "a�.xml:1:1: error: no� %n [file]");
}

static void test_caret(void) {
    assert_shows(MAP("", "\t\t|_<x"), "  |_<x\n     ^");
    assert_shows(MAP("", "<!--地下e\u0301-->|x"), "<!--地下e\u0301-->|x\n             ^");
    assert_shows(MAP("", "|\xC2\x9B"), "|�\n ^");
}

static void test_long_line_is_cut_around_the_fault(void) {
    g_autoptr(GString) xml = g_string_new("<maps><map name='M'><walls>\n");
    append_repeated(xml, "|_", 400);
    g_string_append(xml, "x_");
    append_repeated(xml, "|_", 400);
    g_string_append(xml, "</walls></map></maps>");
    g_autoptr(Diagnostics) diagnostics = assert_loads_with(xml->str, xml->len, "bad-glyph@2:801");
    const Diagnostic *fault = diagnostics_get(diagnostics, 0);
    g_assert_cmpint(g_utf8_strlen(fault->excerpt, -1), <, 110);
    g_assert_true(g_str_has_prefix(fault->excerpt, "…") && g_str_has_suffix(fault->excerpt, "…"));
    g_assert_cmpint(*g_utf8_offset_to_pointer(fault->excerpt, fault->caret), ==, 'x');
}

static void test_line_past_65535(void) {
    g_autoptr(GString) xml = g_string_new(NULL);
    append_repeated(xml, "\r\n", 70000);
    g_string_append(xml, MAP("x=''", "|x"));
    diagnostics_destroy(assert_loads_with(xml->str, xml->len, "unknown-attribute@70002:1 bad-glyph@70004:2"));
}

static void test_error_is_listed_after_a_flood_of_warnings(void) {
    g_autoptr(GString) xml = g_string_new("<maps>");
    append_repeated(xml, "<x/>\n", 3 * DIAGNOSTICS_MAX_LISTED);
    g_string_append(xml, "<map name='M'/></maps>");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_text(xml->str, diagnostics));
    g_assert_cmpint(diagnostics_count(diagnostics), ==, DIAGNOSTICS_MAX_LISTED + 1);
    g_assert_cmpint(diagnostics_get(diagnostics, DIAGNOSTICS_MAX_LISTED)->code, ==, CODE_STRUCTURE);
    g_assert_cmpint(diagnostics_count_of(diagnostics, SEVERITY_WARNING), ==, 3 * DIAGNOSTICS_MAX_LISTED);
    g_assert_cmpint(diagnostics_count_unlisted(diagnostics), ==, 2 * DIAGNOSTICS_MAX_LISTED);
}

static void test_unlisted_error_still_stops_the_world(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    for (int i = 0; i < DIAGNOSTICS_MAX_LISTED; i++)
        diagnostics_add_for_path(diagnostics, "other.xml", CODE_FILE, "unreadable");
    g_assert_null(load_text(MAP("", "|x"), diagnostics));
    g_assert_cmpint(diagnostics_count_unlisted(diagnostics), ==, 1);
}

void add_diagnostics_tests(void) {
    g_test_add_func("/diagnostics/format", test_format);
    g_test_add_func("/diagnostics/caret", test_caret);
    g_test_add_func("/diagnostics/long-line", test_long_line_is_cut_around_the_fault);
    g_test_add_func("/diagnostics/line-past-65535", test_line_past_65535);
    g_test_add_func("/diagnostics/flood-of-warnings", test_error_is_listed_after_a_flood_of_warnings);
    g_test_add_func("/diagnostics/unlisted-error", test_unlisted_error_still_stops_the_world);
}
