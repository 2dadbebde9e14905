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

enum { SIDE = 5 };

static Map *random_map(GRand *random) {
    static const Face edges[][2] = {{FACE_OPEN, FACE_OPEN}, {FACE_WALL, FACE_WALL},
                                    {FACE_WALL, FACE_WALL}, {FACE_SECRET, FACE_SECRET},
                                    {FACE_DOOR, FACE_WALL}, {FACE_WALL, FACE_DOOR}};
    Map *map = map_create("Random", SIDE, SIDE, g_rand_boolean(random));
    for (int i = 0; i < 2 * SIDE * SIDE; i++) {
        const Face *edge = edges[g_rand_int_range(random, 0, G_N_ELEMENTS(edges))];
        map_set_edge(map, (Cell){i / 2 % SIDE, i / 2 / SIDE}, i % 2 ? DIRECTION_WEST : DIRECTION_SOUTH,
                     edge[0], edge[1]);
    }
    return map;
}

static int count_by_playing(const Map *map, Cell cell, bool *visited) {
    if (visited[map_index(map, cell)])
        return 0;
    visited[map_index(map, cell)] = true;
    int count = 1;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        g_autoptr(Game) game = game_create(map, (Pose){.cell = cell});
        game_apply(game, (Command){.kind = COMMAND_GO, .direction = direction});
        count += count_by_playing(map, game->party.cell, visited);
    }
    return count;
}

static void test_agrees_with_play(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 200; i++) {
        Map *map = random_map(random);
        bool visited[SIDE * SIDE] = {0};
        g_assert_cmpint(reach_count(map, (Cell){2, 2}), ==, count_by_playing(map, (Cell){2, 2}, visited));
        map_destroy(map);
    }
}

void add_reach_tests(void) {
    g_test_add_func("/reach/doors-but-not-walls", test_doors_but_not_walls);
    g_test_add_func("/reach/one-way", test_one_way);
    g_test_add_func("/reach/seam", test_seam);
    g_test_add_func("/reach/largest-map", test_largest_map);
    g_test_add_func("/reach/agrees-with-play", test_agrees_with_play);
}
