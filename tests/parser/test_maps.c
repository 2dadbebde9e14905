#include "support.h"
#include "topics.h"

#define ROOM "|...\n|_._"
#define CELL "<walls>|_</walls>"

static const FaultCase cases[] = {
    {"no-map", "\n<maps></maps>", "structure@2:1", "no map"},
    {"map-as-root", "<map name='M'>" CELL "</map>", "structure@1:1", "inside <maps>"},
    {"other-root", "<mpas/>", "unknown-element@1:1 structure@1:1", "did you mean maps?"},
    {"no-name", "<maps><map>" CELL "</map></maps>", "structure@1:7", "name=\""},
    {"blank-name", "<maps><map name=' '>" CELL "</map></maps>", "bad-value@1:7", "blank"},
    {"no-walls", "<maps><map name='M'><start at='9,9'/></map></maps>", "structure@1:7", "no walls"},
    {"two-walls", MAP_WITH("", "|_", CELL), "structure@6:1", "on line 3"},
    {"two-of-a-name", "<maps><map name='M'>" CELL "</map>\n<map name='M'>" CELL "</map></maps>",
     "structure@2:1", "rename"},
    {"names-are-exact", "<maps><map name='M'>" CELL "</map><map name='m'>" CELL "</map></maps>", "", NULL},

    {"width-not-a-number", MAP("w='2x'", ROOM), "bad-value@2:1", "w=\"2x\""},
    {"width-empty", MAP("w=''", ROOM), "bad-value@2:1", "from 1 to 1024"},
    {"height-zero", MAP("h='0'", ROOM), "bad-value@2:1", "from 1 to 1024"},
    {"width-over-limit", MAP("w='1025'", ROOM), "limit@2:1", "1024"},
    {"height-past-any-integer", MAP("h='99999999999999999999999'", ROOM), "limit@2:1", "1024"},
    {"rows-checked-after-bad-size", MAP("w='two'", "|.#."), "bad-value@2:1 bad-glyph@4:3", "two"},
    {"wrap-misspelled", MAP("wrap='ture'", "+_"), "bad-value@2:1", "did you mean true?"},
    {"wrap-unknown", MAP("wrap='1'", "|_"), "bad-value@2:1", "write true or false"},
    {"attribute-in-two-cases", MAP("w='1' W='1'", "|_"), "structure@2:1", "same attribute"},
    {"format-string-stays-text", MAP("w='%s%n'", "|_"), "bad-value@2:1", "w=\"%s%n\""},

    {"start-without-at", MAP_WITH("", ROOM, "<start/>"), "structure@7:1", "at=\""},
    {"start-malformed", MAP_WITH("", ROOM, "<start at='1;1'/>"), "bad-value@7:1", "x,y"},
    {"start-negative", MAP_WITH("", ROOM, "<start at='-1,0'/>"), "bad-value@7:1", "x,y"},
    {"start-off-map", MAP_WITH("", ROOM, "<start at='0,2'/>"), "bad-value@7:1", "y from 0 to 1"},
    {"start-on-missing-row", MAP_WITH("h='3'", ROOM, "<start at='0,2'/>"), "row-count@3:1", "h is 3"},
    {"start-facing", MAP_WITH("", ROOM, "<start at='0,0' facing='est'/>"), "bad-value@7:1", "did you mean"},
    {"two-starts", MAP_WITH("", ROOM, "<start at='0,0'/>\n<start at='1,1'/>"), "structure@8:1", "on line 7"},

    {"attribute-typo", MAP("subtitel=''", "|_"), "unknown-attribute@2:1", "did you mean subtitle?"},
    {"attribute-spelled-out", MAP("width='1'", "|_"), "unknown-attribute@2:1", "did you mean w?"},
    {"attribute-unlike-any", MAP("colour=''", "|_"), "unknown-attribute@2:1",
     "name, subtitle, theme, w, h, wrap or town"},
    {"element-typo", MAP_WITH("", "|_", "<strat x=''><y/></strat>"), "unknown-element@6:1", "mean start?"},
    {"stray-text", MAP_WITH("", "|_", " |_ <!-- -->\n|_"), "unknown-element@6:2",
     "text directly inside <map>"},
    {"no-break-space-is-not-text", MAP_WITH("", "|_", "\u00A0"), "", NULL},
};

static void test_defaults(void) {
    g_autoptr(World) world = load_sound(MAP("", "|...\n|...\n|_._"));
    const Map *map = world_map(world, 0);
    g_assert_cmpint(map->width, ==, 2);
    g_assert_cmpint(map->height, ==, 3);
    g_assert_false(map->wraps);
    g_assert_null(map->subtitle);
    g_assert_true(cell_equal(map->start.cell, (Cell){0, 2}));
    g_assert_cmpint(map->start.facing, ==, DIRECTION_NORTH);
}

static void test_letter_case_and_spaces(void) {
    g_autoptr(World) world =
        load_sound("<MAPS><Map NAME='Old Well' SubTitle='Deep' W=' 2\u00A0' wrap=' True'>"
                   "<START At=' 1 , 0 ' FACING=' W '/><Walls>|<<_</Walls></Map></MAPS>");
    g_autoptr(Dungeon) dungeon = dungeon_create(world, NORMAL_DIFFICULTY);
    const Map *map = dungeon_map(dungeon, 0);
    g_assert_cmpstr(map->name, ==, "Old Well");
    g_assert_cmpstr(map->subtitle, ==, "Deep");
    g_assert_true(map->wraps);
    g_assert_true(cell_equal(map->start.cell, (Cell){1, 0}));
    g_assert_cmpint(map->start.facing, ==, DIRECTION_WEST);
}

static void test_several_maps_keep_their_order(void) {
    g_autoptr(World) world =
        load_sound("<maps><map name='Z'>" CELL "</map><map name='A'>" CELL "</map></maps>");
    g_assert_cmpint(world_map_count(world), ==, 2);
    g_assert_cmpint(world_find_map(world, "A"), ==, 1);
}

static void test_references_in_a_value(void) {
    g_autoptr(World) world = load_sound(MAP("subtitle='%n &amp;#38; &#38;&lt;&#xE9;&quot;'", "|_"));
    g_assert_cmpstr(world_map(world, 0)->subtitle, ==, "%n &#38; &<é\"");
}

static void test_earlier_errors_do_not_count(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_text("", diagnostics));
    g_autoptr(World) world = load_text(MAP("", "|_"), diagnostics);
    g_assert_nonnull(world);
}

void add_maps_tests(void) {
    add_fault_cases("maps", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/maps/defaults", test_defaults);
    g_test_add_func("/maps/letter-case-and-spaces", test_letter_case_and_spaces);
    g_test_add_func("/maps/several-keep-their-order", test_several_maps_keep_their_order);
    g_test_add_func("/maps/references-in-a-value", test_references_in_a_value);
    g_test_add_func("/maps/earlier-errors-do-not-count", test_earlier_errors_do_not_count);
}
