#include "load/feature_reader.h"
#include "support.h"
#include "support/suite.h"
#include "topics.h"

#include <string.h>

// Each piece is `before`, its number and `after`, on a line of its own from line 2.
static char *numbered_pieces(const char *before, const char *after, int count) {
    GString *pieces = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(pieces, "\n%s%d%s", before, i, after);
    return g_string_free(pieces, FALSE);
}

static void assert_square_loads_with(int side, const char *features, const char *faults) {
    g_autoptr(GString) xml = g_string_new("<maps><map name='M'>");
    g_string_append_printf(xml, "%s<walls>", features);
    g_autofree char *row = g_strnfill(2 * side, '.');
    for (int y = 0; y < side; y++)
        g_string_append_printf(xml, "%s\n", row);
    g_string_append(xml, "</walls></map></maps>");
    diagnostics_destroy(assert_loads_with(xml->str, xml->len, faults));
}

static void test_text(void) {
    g_autoptr(GString) sign = g_string_new("\n<sign at='0,0'>  ");
    append_repeated(sign, "é", MAX_TEXT_LENGTH);
    g_autofree char *longest = g_strconcat(sign->str, "  </sign>", NULL);
    assert_square_loads_with(1, longest, "");
    assert_square_loads_with(1, g_string_append(sign, "!</sign>")->str, "limit@2:1");
}

static void test_flags(void) {
    g_autofree char *most = numbered_pieces("<key at='0,0' name='", "'/>", WORLD_MAX_FLAGS);
    assert_square_loads_with(1, most, "");
    g_autofree char *more = numbered_pieces("<key at='0,0' name='", "'/>", WORLD_MAX_FLAGS + 3);
    assert_square_loads_with(1, more, "limit@4002:1");
}

static void test_suggestions_give_out(void) {
    const char *key = "<key at='0,0' name='a-key-with-a-name-that-goes-on-and-on-and-on-and-on-";
    g_autofree char *keys = numbered_pieces(key, "'/>", WORLD_MAX_FLAGS);
    g_autofree char *locks = numbered_pieces(
        "<lock at='0,0' side='e' key='a-key-with-a-name-that-goes-on-and-on-and-on-and-no-", "'/>", 10);
    g_autofree char *xml = g_strdup_printf(HALL("%s%s"), keys, locks);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_text(xml, diagnostics));
    assert_says(diagnostics, 0, "did you mean");
    assert_says(diagnostics, 9, "put a <key>");
}

static void test_covered_cells(void) {
    g_autoptr(GString) features = g_string_new(NULL);
    append_repeated(features, "\n<darkness at='0,0-99,99'/>", WORLD_MAX_COVERED_CELLS / (100 * 100));
    assert_square_loads_with(100, features->str, "");
    g_string_append(features,
                    "\n<plate at='0,0' opens='g'/><goal at='0,0'/><gate at='0,0' side='e' name='g'/>");
    assert_square_loads_with(100, features->str, "limit@502:1");
}

static void test_gate_names_multiply_cells(void) {
    g_autofree char *names = numbered_pieces("g", "", WORLD_MAX_COVERED_CELLS / (100 * 100) + 1);
    g_autofree char *plate = g_strdup_printf("\n<plate at='0,0-99,99' opens='%s'/>", names);
    assert_square_loads_with(100, plate, "limit@2:1");
}

static void test_feature_count(void) {
    g_autoptr(GString) half = g_string_new("<maps><map name='A'><walls>|_</walls>");
    append_repeated(half, "\n<goal at='0,0'/>", WORLD_MAX_FEATURES / 2 + 1);
    scratch_write("w/1.xml", g_string_append(half, "</map></maps>")->str);
    g_string_replace(half, "'A'", "'B'", 1);
    scratch_write("w/2.xml", half->str);
    assert_scratch_loads_with("w", "limit@125001:1", "250000 features");
}

static void test_theme_count(void) {
    for (int extra = 0; extra <= 2; extra += 2) {
        g_autofree char *themes = numbered_pieces("<theme name='", "'/>", WORLD_MAX_THEMES + extra);
        g_autofree char *xml =
            g_strconcat("<maps><map name='M' theme='7'><walls>|_</walls></map>", themes, "</maps>", NULL);
        diagnostics_destroy(assert_loads_with(xml, strlen(xml), extra ? "limit@202:1" : ""));
    }
}

// The default theme shows 11.
static void test_surfaces_on_a_map(void) {
    for (int count = MAP_MAX_SURFACES - 11; count <= MAP_MAX_SURFACES - 9; count += 2) {
        for (int i = 0; i < count; i++) {
            g_autofree char *name = g_strdup_printf("w/%d.png", i);
            scratch_write(name, "");
        }
        g_autofree char *paints =
            numbered_pieces("<paint at='0,0' ceiling='sky' wall='oak-door 0.png ", ".png'/>", count);
        g_autofree char *xml =
            g_strconcat("<maps><map name='M'><walls>|_</walls>", paints, "</map></maps>", NULL);
        scratch_write("w/map.xml", xml);
        world_destroy(
            assert_scratch_loads_with("w", count + 11 > MAP_MAX_SURFACES ? "limit@39:1" : "", NULL));
    }
}

void add_feature_limits_tests(void) {
    g_test_add_func("/limits/text", test_text);
    g_test_add_func("/limits/flags", test_flags);
    g_test_add_func("/limits/suggestions-give-out", test_suggestions_give_out);
    g_test_add_func("/limits/covered-cells", test_covered_cells);
    g_test_add_func("/limits/gate-names-multiply-cells", test_gate_names_multiply_cells);
    g_test_add_func("/limits/feature-count", test_feature_count);
    g_test_add_func("/limits/theme-count", test_theme_count);
    g_test_add_func("/limits/surfaces-on-a-map", test_surfaces_on_a_map);
}
