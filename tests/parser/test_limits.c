#include "load/xml_attribute.h"
#include "support.h"
#include "topics.h"

#define OPENING "<maps><map name='M'><walls>\n"
#define CLOSING "</walls></map></maps>"

// A file that is `before`, then `piece` many times over, then `after`.
typedef struct {
    const char *name;
    const char *before, *piece;
    int count;
    const char *after, *faults;
} RepeatCase;

static const RepeatCase cases[] = {
    {"widest", OPENING, "|_", MAP_MAX_SIDE, CLOSING, ""},
    {"too-wide", OPENING, "|_", MAP_MAX_SIDE + 1, CLOSING, "limit@2:2049"},
    {"far-too-wide", OPENING, "<é", 100000, CLOSING, "limit@2:2049"},
    {"tallest", OPENING, "|_\n", MAP_MAX_SIDE, CLOSING, ""},
    {"too-tall", OPENING, "|_\n", MAP_MAX_SIDE + 1, CLOSING, "limit@1026:1"},
    {"far-too-tall", OPENING, "|_\n", 100000, CLOSING, "limit@1026:1"},
    {"longest-name", "<maps><map name='", "é", MAX_NAME_LENGTH, "'><walls>|_" CLOSING, ""},
    {"name-too-long", "<maps><map name='", "é", MAX_NAME_LENGTH + 1, "'><walls>|_" CLOSING, "limit@1:7"},
    {"attributes", "<maps", " a=''", XML_MAX_ATTRIBUTES + 1, "/>", "limit@1:1"},
    {"tag-length", "<maps a='", "x", XML_MAX_TAG_LENGTH, "'/>", "limit@1:1"},
    {"nesting", "", "<a>\n", XML_MAX_NESTING + 1, "", "limit@33:1"},
    {"items", "<maps>\n", "<a b='' c='' d=''/>\n", XML_MAX_ITEMS / 4, "</maps>", "limit@125001:1"},
    {"many-comments", OPENING, "<!---->\n", 100000, "|x" CLOSING, "bad-glyph@100002:2"},
};

static void run_repeat_case(const void *data) {
    const RepeatCase *test = data;
    g_autoptr(GString) xml = g_string_new(test->before);
    append_repeated(xml, test->piece, test->count);
    g_string_append(xml, test->after);
    diagnostics_destroy(assert_loads_with(xml->str, xml->len, test->faults));
}

static void test_different_names(void) {
    g_autoptr(GString) xml = g_string_new("<maps><x>");
    for (int i = 0; i < 2 * XML_MAX_NAMES; i++)
        g_string_append_printf(xml, "<e%d/>", i);
    g_string_append(xml, "</x></maps>");
    diagnostics_destroy(assert_loads_with(xml->str, xml->len, "limit@1:1"));
}

static void assert_maps_load_with(int count, const char *faults) {
    g_autoptr(GString) xml = g_string_new("<maps>");
    for (int i = 0; i < count; i++)
        g_string_append_printf(xml, "\n<map name='%d'><walls>|_</walls></map>", i);
    g_string_append(xml, "</maps>");
    diagnostics_destroy(assert_loads_with(xml->str, xml->len, faults));
}

static void test_map_count(void) {
    assert_maps_load_with(WORLD_MAX_MAPS, "");
    assert_maps_load_with(WORLD_MAX_MAPS + 5, "limit@1002:1");
}

static void test_file_size(void) {
    g_autofree char *bytes = g_strnfill(XML_MAX_FILE_SIZE + 1, ' ');
    diagnostics_destroy(assert_loads_with(bytes, XML_MAX_FILE_SIZE + 1, "limit@1:1"));
}

static void test_largest_map(void) {
    g_autoptr(GString) row = g_string_new(NULL);
    append_repeated(row, "|_", MAP_MAX_SIDE - 1);
    g_string_append(row, "?_\r\n");
    g_autoptr(GString) xml = g_string_new(OPENING);
    append_repeated(xml, row->str, MAP_MAX_SIDE);
    g_string_append(xml, CLOSING);
    g_autoptr(World) world = load_sound(xml->str);
    Cell corner = {MAP_MAX_SIDE - 1, MAP_MAX_SIDE - 1};
    g_assert_true(map_contains(world_map(world, 0), corner));
    g_assert_cmpint(map_face(world_map(world, 0), corner, DIRECTION_WEST), ==, FACE_SECRET);
}

void add_limits_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/limits/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], run_repeat_case);
    }
    g_test_add_func("/limits/different-names", test_different_names);
    g_test_add_func("/limits/map-count", test_map_count);
    g_test_add_func("/limits/file-size", test_file_size);
    g_test_add_func("/limits/largest-map", test_largest_map);
}
