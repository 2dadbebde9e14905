#include "support.h"
#include "topics.h"

#define BOM "\uFEFF"
#define DECLARING(encoding) "<?xml version='1.0' encoding='" encoding "'?>"

static const FaultCase cases[] = {
    {"undeclared-legacy", MAP("subtitle='d\xE9j\xE0'", "|_"), "xml@2:26", "save it as UTF-8"},
    {"undefined-byte", DECLARING("windows-1252") "\n<maps>\x81</maps>", "xml@2:7", "save it as UTF-8"},
    {"unknown", DECLARING("no-such-thing") "<maps/>", "xml@1:1", "UTF-8"},
    {"utf-16-in-name-only", DECLARING("UTF-16") "<maps/>", "xml@1:1", "UTF-8"},
    {"multi-byte", DECLARING("Shift_JIS") "<maps/>", "xml@1:1", "UTF-8"},
    {"markup-in-disguise", DECLARING("UTF-7") "+ADw-!DOCTYPE maps+AD4-<maps/>", "xml@1:1", "UTF-8"},
    {"mark-takes-no-column", BOM "<maps/>", "structure@1:1", "no map"},
};

static void assert_subtitle(const char *xml, const char *encoding, const char *subtitle) {
    g_autoptr(GBytes) file = encode(xml, encoding);
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = world_load_bytes("test.xml", g_bytes_get_data(file, NULL),
                                              g_bytes_get_size(file), SOURCE_FOLDER, diagnostics);
    assert_faults(diagnostics, "");
    g_assert_cmpstr(world_map(world, 0)->subtitle, ==, subtitle);
}

static void test_declared_encodings(void) {
    assert_subtitle(DECLARING("windows-1252") MAP("subtitle='€œ'", "|_"), "WINDOWS-1252", "€œ");
    assert_subtitle(DECLARING("KOI8-R") MAP("subtitle='Склеп'", "|_"), "KOI8-R", "Склеп");
    assert_subtitle(DECLARING("utf8") MAP("subtitle='é'", "|_"), "UTF-8", "é");
}

static void test_mark_overrides_declaration(void) {
    const char *xml = BOM DECLARING("ISO-8859-1") MAP("subtitle='é🗝'", "|_");
    assert_subtitle(xml, "UTF-8", "é🗝");
    assert_subtitle(xml, "UTF-16LE", "é🗝");
    assert_subtitle(xml, "UTF-16BE", "é🗝");
}

static void test_excerpt_is_decoded(void) {
    g_autoptr(GBytes) file = encode(DECLARING("windows-1252") MAP("", "|_<€"), "WINDOWS-1252");
    g_autoptr(Diagnostics) diagnostics =
        assert_loads_with(g_bytes_get_data(file, NULL), g_bytes_get_size(file), "bad-glyph@4:4");
    g_assert_cmpstr(diagnostics_get(diagnostics, 0)->excerpt, ==, "|_<€");
}

static void test_broken_utf16(void) {
    static const char half_a_unit[] = "\xFF\xFE<\0a\0/\0>\0\n";
    static const char half_a_pair[] = "\xFF\xFE<\0a\0\x3D\xD8/\0>\0";
    static const char no_mark[] = "<\0a\0/\0>\0";
    diagnostics_destroy(assert_loads_with(half_a_unit, sizeof half_a_unit - 1, "xml@1:5"));
    diagnostics_destroy(assert_loads_with(half_a_pair, sizeof half_a_pair - 1, "xml@1:3"));
    diagnostics_destroy(assert_loads_with(no_mark, sizeof no_mark - 1, "xml@1:2"));
}

static void test_nul_after_the_root(void) {
    static const char xml[] = MAP("", "|_") "\0more";
    diagnostics_destroy(assert_loads_with(xml, sizeof xml - 1, "xml@9:1"));
}

void add_encodings_tests(void) {
    add_fault_cases("encodings", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/encodings/declared", test_declared_encodings);
    g_test_add_func("/encodings/mark-overrides-declaration", test_mark_overrides_declaration);
    g_test_add_func("/encodings/excerpt-is-decoded", test_excerpt_is_decoded);
    g_test_add_func("/encodings/broken-utf-16", test_broken_utf16);
    g_test_add_func("/encodings/nul-after-the-root", test_nul_after_the_root);
}
