#include "support.h"
#include "topics.h"

// Features begin on line 11.
#define MARKED(features) HALL("<marks>\nAABA.7\n|_Aa|B\n</marks>\n" features)
#define CRYPT "</map><map name='Crypt'><walls>|_._</walls><marks>U_VV</marks>"

static const FaultCase cases[] = {
    {"no-at", HALL("<goal/>"), "structure@7:1", "needs the attribute at"},
    {"empty", HALL("<goal at=''/>"), "bad-value@7:1", "is not a place"},
    {"word", HALL("<goal at='AB'/>"), "bad-value@7:1", "one letter or digit"},
    {"half-a-rectangle", HALL("<goal at='0,0-1'/>"), "bad-value@7:1", "3,4-6,9"},
    {"three-corners", HALL("<goal at='0,0-1,0-1,1'/>"), "bad-value@7:1", "is not a place"},
    {"negative", HALL("<goal at='0,-1'/>"), "bad-value@7:1", "is not a place"},
    {"huge", HALL("<goal at='0,0-2147483647,2147483647'/>"), "bad-value@7:1", "is off the map"},
    {"rectangle-off-map", HALL("<goal at='3,0-0,1'/>"), "bad-value@7:1", "reaches 3,1"},
    {"no-marks", HALL("<goal at='A'/>"), "unknown-name@7:1", "<marks>"},
    {"unknown-mark", MARKED("<goal at='Q'/>"), "unknown-name@11:1", "write 7, A, B or a"},
    {"mark-in-other-case", MARKED("<goal at='b'/>"), "unknown-name@11:1", "did you mean B?"},
    {"start-on-many", MARKED("<start at='B'/>"), "bad-value@11:1", "stands in 2"},
    {"start-on-rectangle", HALL("<start at='0,0-1,0'/>"), "bad-value@7:1", "is not one cell"},
    {"to-many", MARKED("<pit at='7' to='A'/>"), "bad-value@11:1", "stands in 3"},
    {"to-rectangle", HALL("<pit at='0,0' to='0,0-1,0'/>"), "bad-value@7:1", "is not one cell"},
    {"to-missing", HALL("<pit at='0,0'/>"), "structure@7:1", "attribute to"},
    {"to-off-other-map", HALL("<pit at='0,0' map='Crypt' to='2,0'/>" CRYPT), "bad-value@7:1",
     "\"Crypt\": keep x from 0 to 1"},
    {"to-mark-of-this-map", MARKED("<pit at='0,0' map='Crypt' to='7'/>" CRYPT), "unknown-name@11:1",
     "U or V"},
    {"to-mark-in-both-columns", HALL("<pit at='0,0' map='Crypt' to='V'/>" CRYPT), "", NULL},
    {"unknown-map", HALL("<pit at='0,0' map='crypt' to='Z'/>" CRYPT), "unknown-name@7:1",
     "did you mean \"Crypt\"?"},
    {"unknown-map-and-bad-to", HALL("<pit at='0,0' map='Attic' to='?'/>"), "bad-value@7:1 unknown-name@7:1",
     "to="},

    {"two-grids", MARKED("<marks>A.</marks>"), "structure@11:1", "on line 7"},
    {"short-row", HALL("<marks>\n|.+.A\n|_._|_</marks><start at='A'/>"), "row-length@8:6", "needs 6"},
    {"narrow-grid", HALL("<marks>\n|.A.\n|_._</marks>"), "row-length@8:5", "the walls have another length"},
    {"missing-row", HALL("<marks>|.+.A.</marks><goal at='B'/>"), "row-count@7:1", "the walls have 2: add 1"},
    {"extra-row", HALL("<marks>\n......\n......\n..A...</marks>"), "row-count@10:1", "the walls have 2"},
    {"bad-glyph", HALL("<marks>\n..$...\nA.....</marks>\n<goal at='A'/><goal at='B'/>"),
     "bad-glyph@8:3 unknown-name@10:15", "a letter or a digit"},
    {"swapped-walls-mean-nothing", HALL("<marks>\n_|_|<<\n+?+?+?</marks>"), "", NULL},
    {"faulty-walls", MAP_WITH("", "|.#.", "<marks>A...B.</marks><pit at='B' to='B'/>"), "bad-glyph@4:3", "#"},
};

static void assert_covers(const char *at, const char *cells) {
    g_autofree char *xml = g_strdup_printf(MARKED("<goal at='%s'/>"), at);
    g_autoptr(World) world = load_sound(xml);
    g_autoptr(GString) found = g_string_new(NULL);
    for (CellWalk walk = {0}; feature_next_cell(feature_number(world, 0), &walk);)
        g_string_append_printf(found, "%d,%d ", walk.cell.x, walk.cell.y);
    g_assert_cmpstr(g_strchomp(found->str), ==, cells);
}

static void test_rectangles(void) {
    assert_covers(" 2 , 1 ", "2,1");
    const char *const corners[] = {"1,0-2,1", "2,1-1,0", "2,0 - 1,1", "1,1-2,0"};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        assert_covers(corners[i], "1,0 2,0 1,1 2,1");
}

static void test_marks(void) {
    assert_covers("A", "0,0 1,0 1,1");
    assert_covers("B", "1,0 2,1");
    assert_covers("a", "1,1");
    assert_covers(" 7 ", "2,0");
}

static void assert_origin(Origin origin, int line, int column) {
    g_assert_cmpstr(origin.file, ==, "test.xml");
    g_assert_cmpint(origin.line, ==, line);
    g_assert_cmpint(origin.column, ==, column);
}

static void test_origins(void) {
    g_autoptr(World) world = load_sound("<maps>\r\n <map name='é'><walls><!-- é -->&#124;.\r\n\r\n"
                                        "\t <![CDATA[|.]]>\n|_</walls> <goal at='0,0'/></map></maps>");
    const Map *map = world_map(world, 0);
    assert_origin(map->origin, 2, 2);
    assert_origin(map->row_origins[0], 2, 33);
    assert_origin(map->row_origins[1], 4, 12);
    assert_origin(map->row_origins[2], 5, 1);
    Origin goal = feature_number(world, 0)->origin;
    assert_origin(goal, 5, 12);
    g_assert_true(g_str_has_prefix(goal.excerpt + goal.caret, "<goal"));
}

void add_places_tests(void) {
    add_fault_cases("places", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/places/rectangles", test_rectangles);
    g_test_add_func("/places/marks", test_marks);
    g_test_add_func("/places/origins", test_origins);
}
