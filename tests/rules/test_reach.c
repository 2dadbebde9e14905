#include "fixture.h"
#include "prove/reach.h"
#include "topics.h"

static int reach_from(const char *xml, int x) {
    g_autoptr(World) world = world_from(xml);
    return reach_count(world_map(world, 0), (Cell){x, 0});
}

static void test_doors_but_not_walls(void) {
    g_assert_cmpint(reach_from(WORLD_XML("", "..+.?.|..."), 0), ==, 3);
    g_assert_cmpint(reach_from(WORLD_XML("", "+.|."), 0), ==, 1);
}

static void test_one_way(void) {
    g_assert_cmpint(reach_from(WORLD_XML("", "..>.>."), 0), ==, 3);
    g_assert_cmpint(reach_from(WORLD_XML("", "..>.>."), 1), ==, 2);
    g_assert_cmpint(reach_from(WORLD_XML("", "..>.>."), 2), ==, 1);
}

static void test_seam(void) {
    g_assert_cmpint(reach_from(WORLD_XML("", "..|..."), 0), ==, 1);
    g_assert_cmpint(reach_from(WORLD_XML("wrap='true'", "..|..."), 0), ==, 3);
}

static void test_largest_map(void) {
    Map *map = map_create("Plain", MAP_MAX_SIDE, MAP_MAX_SIDE, true);
    g_assert_cmpint(reach_count(map, (Cell){0, 0}), ==, MAP_MAX_SIDE * MAP_MAX_SIDE);
    map_destroy(map);
}

void add_reach_tests(void) {
    g_test_add_func("/reach/doors-but-not-walls", test_doors_but_not_walls);
    g_test_add_func("/reach/one-way", test_one_way);
    g_test_add_func("/reach/seam", test_seam);
    g_test_add_func("/reach/largest-map", test_largest_map);
}
