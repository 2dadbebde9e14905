#include "base/direction.h"
#include "topics.h"

#include <glib.h>

static void test_helpers(void) {
    static const struct {
        Direction direction, left, right, opposite;
        int angle, dx, dy;
    } table[] = {
        {DIRECTION_NORTH, DIRECTION_WEST, DIRECTION_EAST, DIRECTION_SOUTH, 0, 0, -1},
        {DIRECTION_EAST, DIRECTION_NORTH, DIRECTION_SOUTH, DIRECTION_WEST, 90, 1, 0},
        {DIRECTION_SOUTH, DIRECTION_EAST, DIRECTION_WEST, DIRECTION_NORTH, 180, 0, 1},
        {DIRECTION_WEST, DIRECTION_SOUTH, DIRECTION_NORTH, DIRECTION_EAST, 270, -1, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        Direction direction = table[i].direction;
        g_assert_cmpint(direction_left(direction), ==, table[i].left);
        g_assert_cmpint(direction_right(direction), ==, table[i].right);
        g_assert_cmpint(direction_opposite(direction), ==, table[i].opposite);
        g_assert_cmpint(direction_angle(direction), ==, table[i].angle);
        g_assert_cmpint(direction_dx(direction), ==, table[i].dx);
        g_assert_cmpint(direction_dy(direction), ==, table[i].dy);
    }
}

static void test_many_turns(void) {
    g_assert_cmpint(direction_turned(DIRECTION_NORTH, -5), ==, DIRECTION_WEST);
    g_assert_cmpint(direction_turned(DIRECTION_WEST, 10), ==, DIRECTION_EAST);
    g_assert_cmpint(direction_turned(DIRECTION_EAST, G_MAXINT), ==, DIRECTION_NORTH);
}

static const char *parsed(const char *text) {
    Direction direction = DIRECTION_NORTH;
    return direction_parse(text, &direction) ? direction_name(direction) : NULL;
}

static void test_names(void) {
    g_assert_cmpstr(parsed("north"), ==, "north");
    g_assert_cmpstr(parsed("EAST"), ==, "east");
    g_assert_cmpstr(parsed("s"), ==, "south");
    g_assert_cmpstr(parsed("W"), ==, "west");
    g_assert_null(parsed(""));
    g_assert_null(parsed("no"));
    g_assert_null(parsed("northeast"));
}

void add_direction_tests(void) {
    g_test_add_func("/direction/helpers", test_helpers);
    g_test_add_func("/direction/many-turns", test_many_turns);
    g_test_add_func("/direction/names", test_names);
}
