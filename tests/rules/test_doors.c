#include "fixture.h"
#include "topics.h"

// A step from 1,1 and the step back, for a party that faces north.
static const struct {
    const char *out, *back;
} trips[DIRECTION_COUNT] = {{"forward", "back"},
                            {"strafe-right", "strafe-left"},
                            {"back", "forward"},
                            {"strafe-left", "strafe-right"}};

static void assert_trips(const char *xml, const char *const stories[DIRECTION_COUNT][2]) {
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        g_auto(Fixture) fixture = fixture_start(xml, 1, 1, DIRECTION_NORTH);
        assert_plays(fixture, trips[i].out, stories[i][0]);
        assert_plays(fixture, trips[i].back, stories[i][1]);
    }
}

static void test_plain(void) {
    assert_trips(WORLD_XML("", "...+..\n..+++.\n......"),
                 (const char *const[][2]){
                     {"door north, step north: 1,0 north", "door south, step south: 1,1 north"},
                     {"door east, step east: 2,1 north", "door west, step west: 1,1 north"},
                     {"door south, step south: 1,2 north", "door north, step north: 1,1 north"},
                     {"door west, step west: 0,1 north", "door east, step east: 1,1 north"},
                 });
}

static void test_secret_is_found_from_both_sides(void) {
    assert_trips(WORLD_XML("", "...?..\n..???.\n......"),
                 (const char *const[][2]){
                     {"secret north, door north, step north: 1,0 north", "door south, step south: 1,1 north"},
                     {"secret east, door east, step east: 2,1 north", "door west, step west: 1,1 north"},
                     {"secret south, door south, step south: 1,2 north", "door north, step north: 1,1 north"},
                     {"secret west, door west, step west: 0,1 north", "door east, step east: 1,1 north"},
                 });
}

static void test_each_secret_is_found_once(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("", "..?.?."), 0, 0, DIRECTION_EAST);
    assert_plays(fixture, "forward", "secret east, door east, step east: 1,0 east");
    assert_plays(fixture, "back", "door west, step west: 0,0 east");
    assert_plays(fixture, "forward", "door east, step east: 1,0 east");
    assert_plays(fixture, "forward", "secret east, door east, step east: 2,0 east");
}

static void test_one_way(void) {
    assert_trips(WORLD_XML("", "...<..\n..<>>.\n......"),
                 (const char *const[][2]){
                     {"door north one-way, step north: 1,0 north", "bump south: 1,0 north"},
                     {"door east one-way, step east: 2,1 north", "bump west: 2,1 north"},
                     {"door south one-way, step south: 1,2 north", "bump north: 1,2 north"},
                     {"door west one-way, step west: 0,1 north", "bump east: 0,1 north"},
                 });
}

static void test_on_the_border(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("", "+>"), 0, 0, DIRECTION_NORTH);
    assert_plays(fixture, "strafe-left", "bump west at-door: 0,0 north");
    assert_plays(fixture, "back", "bump south at-door: 0,0 north");
}

static void test_secret_on_the_border_stays_a_wall(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("", "?."), 0, 0, DIRECTION_WEST);
    assert_plays(fixture, "forward", "bump west: 0,0 west");
    g_assert_cmpint(atlas_face(game_atlas(fixture.game), (Cell){0, 0}, DIRECTION_WEST), ==, FACE_WALL);
}

static void test_on_the_seam(void) {
    g_auto(Fixture) fixture = fixture_start(WORLD_XML("wrap='true'", "?...\n.<.."), 1, 0, DIRECTION_NORTH);
    assert_plays(fixture, "strafe-right", "secret east, door east, step east: 0,0 north");
    assert_plays(fixture, "strafe-left", "door west, step west: 1,0 north");
    assert_plays(fixture, "strafe-left", "step west: 0,0 north");
    assert_plays(fixture, "forward", "door north one-way, step north: 0,1 north");
    assert_plays(fixture, "back", "bump south: 0,1 north");
}

void add_doors_tests(void) {
    g_test_add_func("/doors/plain", test_plain);
    g_test_add_func("/doors/secret-is-found-from-both-sides", test_secret_is_found_from_both_sides);
    g_test_add_func("/doors/each-secret-is-found-once", test_each_secret_is_found_once);
    g_test_add_func("/doors/one-way", test_one_way);
    g_test_add_func("/doors/on-the-border", test_on_the_border);
    g_test_add_func("/doors/secret-on-the-border-stays-a-wall", test_secret_on_the_border_stays_a_wall);
    g_test_add_func("/doors/on-the-seam", test_on_the_seam);
}
