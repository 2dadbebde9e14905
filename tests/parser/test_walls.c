#include "support.h"
#include "topics.h"

// `expected` has a character for each of north, east, south and west.
static void assert_faces(const World *world, Cell cell, const char *expected) {
    static const char looks[] = {
        [FACE_OPEN] = '.', [FACE_WALL] = '#', [FACE_DOOR] = '+', [FACE_SECRET] = '?'};
    char faces[DIRECTION_COUNT + 1] = {0};
    for (int side = 0; side < DIRECTION_COUNT; side++)
        faces[side] = looks[map_face(world_map(world, 0), cell, side)];
    g_assert_cmpstr(faces, ==, expected);
}

static void test_two_way_glyphs(void) {
    g_autoptr(World) world = load_sound(MAP("", "|.._..\n|.+?|.\n|_._._"));
    assert_faces(world, (Cell){1, 1}, "##?+");
    assert_faces(world, (Cell){0, 1}, ".+.#");
    assert_faces(world, (Cell){1, 2}, "?.#.");
}

static void test_one_way_doors(void) {
    g_autoptr(World) world = load_sound(MAP("", "|..<..\n|.<>>.\n|_._._"));
    assert_faces(world, (Cell){1, 1}, "++++");
    assert_faces(world, (Cell){1, 0}, "#.#.");
    assert_faces(world, (Cell){2, 1}, ".#.#");
    assert_faces(world, (Cell){1, 2}, "#.#.");
    assert_faces(world, (Cell){0, 1}, ".#.#");
}

static void test_open_border_is_wall(void) {
    g_autoptr(World) world = load_sound(MAP("", ".."));
    assert_faces(world, (Cell){0, 0}, "####");
}

static void test_seams(void) {
    g_autoptr(World) world = load_sound(MAP("wrap='true'", ">...\n...?"));
    assert_faces(world, (Cell){1, 0}, "?+..");
    assert_faces(world, (Cell){0, 0}, "...#");
}

static void test_one_cell_torus(void) {
    g_autoptr(World) world = load_sound(MAP("wrap='true'", "<>"));
    assert_faces(world, (Cell){0, 0}, "##++");
}

static void test_swapped_glyph_is_wall(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = load_text(MAP("wrap='true'", "_|"), diagnostics);
    assert_faces(world, (Cell){0, 0}, "####");
}

void add_walls_tests(void) {
    g_test_add_func("/walls/two-way-glyphs", test_two_way_glyphs);
    g_test_add_func("/walls/one-way-doors", test_one_way_doors);
    g_test_add_func("/walls/open-border-is-wall", test_open_border_is_wall);
    g_test_add_func("/walls/seams", test_seams);
    g_test_add_func("/walls/one-cell-torus", test_one_cell_torus);
    g_test_add_func("/walls/swapped-glyph-is-wall", test_swapped_glyph_is_wall);
}
