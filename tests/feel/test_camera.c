#include "player.h"
#include "topics.h"

#include <math.h>

static void test_step_and_time_left_over(void) {
    Camera camera = camera_at((Viewpoint){2, 3, 90});
    camera_move(&camera, 1, 0, false);
    assert_near(camera_advance(&camera, 0.04), 0);
    assert_near(camera_place(&camera).x, 2.25);
    g_assert_true(camera_is_moving(&camera));
    assert_near(camera_advance(&camera, 0.15), 0.03);
    g_assert_false(camera_is_moving(&camera));
    g_assert_cmpfloat(camera_place(&camera).x, ==, 3);
}

static double degrees_turned(double from, double to) {
    Camera camera = camera_at((Viewpoint){.yaw = from});
    camera_turn(&camera, to);
    double total = 0;
    while (camera_is_moving(&camera)) {
        double before = camera_place(&camera).yaw;
        camera_advance(&camera, 0.005);
        total += fabs(remainder(camera_place(&camera).yaw - before, 360));
    }
    assert_near(remainder(camera_place(&camera).yaw - to, 360), 0);
    return total;
}

static void test_short_way_round(void) {
    for (int from = 0; from < 360; from += 90) {
        assert_near(degrees_turned(from, (from + 90) % 360), 90);
        assert_near(degrees_turned(from, (from + 270) % 360), 90);
        assert_near(degrees_turned(from, (from + 180) % 360), 180);
    }
}

static void test_eye_is_behind_the_party(void) {
    for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
        Camera camera = camera_at((Viewpoint){5, 7, direction_angle(facing)});
        assert_near(camera_eye(&camera).x, 5 - CAMERA_SETBACK * direction_dx(facing));
        assert_near(camera_eye(&camera).z, 7 - CAMERA_SETBACK * direction_dy(facing));
    }
}

static void test_eye_swings_in_to_strafe_through_a_door(void) {
    Camera camera = camera_at((Viewpoint){0});
    camera_move(&camera, 1, 0, true);
    assert_near(camera_eye(&camera).z, CAMERA_SETBACK);
    camera_advance(&camera, CAMERA_STEP_SECONDS / 2);
    assert_near(camera_eye(&camera).z, 0);
}

void add_camera_tests(void) {
    g_test_add_func("/camera/step-and-time-left-over", test_step_and_time_left_over);
    g_test_add_func("/camera/short-way-round", test_short_way_round);
    g_test_add_func("/camera/eye-is-behind-the-party", test_eye_is_behind_the_party);
    g_test_add_func("/camera/eye-swings-in-to-strafe-through-a-door",
                    test_eye_swings_in_to_strafe_through_a_door);
}
