#include "player.h"
#include "topics.h"

#include <math.h>

#define WRAPPING_MAZE WORLD_XML("wrap='true'", "..+.|_\n.?..>.\n|+....")

static const Control move_keys[] = {CONTROL_W, CONTROL_A, CONTROL_S, CONTROL_D,
                                    CONTROL_Q, CONTROL_E, CONTROL_X};

// Some are held for a while, as a player's are.
static InputEvent random_key_event(GRand *random) {
    return (InputEvent){.kind = g_rand_int_range(random, 0, 4) == 0 ? INPUT_PRESS : INPUT_RELEASE,
                        .control = move_keys[g_rand_int_range(random, 0, G_N_ELEMENTS(move_keys))]};
}

// The odd length keeps a frame from ending just as a move does, when rounding would decide which came first.
static const double SLOW_FRAME = 0.0500317;

static void test_same_at_20_and_240_frames_a_second(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Player) slow = player_create(WRAPPING_MAZE);
    g_autoptr(Player) fast = player_create(WRAPPING_MAZE);
    double furthest = 0;
    for (int frame = 0; frame < 2000; frame++) {
        InputEvent event = random_key_event(random);
        player_send(slow, event);
        player_send(fast, event);
        player_wait(slow, SLOW_FRAME);
        for (int i = 0; i < 12; i++)
            player_wait(fast, SLOW_FRAME / 12);
        Scene a = session_scene(slow->session);
        Scene b = session_scene(fast->session);
        assert_near(a.eye.x, b.eye.x);
        assert_near(a.eye.z, b.eye.z);
        assert_near(remainder(a.eye.yaw - b.eye.yaw, 360), 0);
        assert_near(a.passage.openness, b.passage.openness);
        furthest = fmax(furthest, hypot(a.eye.x, a.eye.z));
    }
    g_assert_cmpfloat(furthest, >, 4);
}

static void test_camera_keeps_up_with_the_rules(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Player) player = player_create(WRAPPING_MAZE);
    for (int i = 0; i < 500; i++) {
        player_tap(player, random_key_event(random).control);
        player_rest(player);
        assert_near(remainder(player_place(player).x - player->game->pose.cell.x, 3), 0);
        assert_near(remainder(player_place(player).z - player->game->pose.cell.y, 3), 0);
    }
}

static void test_turns_then_moves(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    Walk *walk = player->session->walk;
    game_apply(player->game, (Command){.kind = COMMAND_GO, .direction = DIRECTION_EAST});
    walk_follow(walk, player->game);
    int turning = 0;
    int moving = 0;
    for (; walk_is_busy(walk); walk_advance(walk, 0.01)) {
        Viewpoint place = player_place(player);
        turning += place.yaw != 90;
        moving += place.x != 0;
        g_assert_true(place.yaw == 90 || place.x == 0);
    }
    g_assert_cmpint(turning, >, 10);
    g_assert_cmpint(moving, >, 10);
}

// A frame may hold the end of one motion and the start of the next, but no pose is part way through both.
static void test_never_moves_and_turns_at_once(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Player) player = player_create(WRAPPING_MAZE);
    int turning = 0;
    int moving = 0;
    for (int frame = 0; frame < 2000; frame++) {
        player_send(player, random_key_event(random));
        player_wait(player, 0.03);
        Viewpoint place = player_place(player);
        bool is_turning = remainder(place.yaw, 90) != 0;
        bool is_moving = remainder(place.x, 1) != 0 || remainder(place.z, 1) != 0;
        g_assert_false(is_turning && is_moving);
        turning += is_turning;
        moving += is_moving;
    }
    g_assert_cmpint(MIN(turning, moving), >, 100);
}

static void test_door_is_open_as_the_eye_passes(void) {
    for (int going_back = 0; going_back <= 1; going_back++) {
        g_autoptr(Player) player = player_create(WORLD_XML("wrap='true'", ".+"));
        player_tap(player, going_back ? CONTROL_S : CONTROL_W);
        for (int i = 0; i < 160 && fabs(session_scene(player->session).eye.z) < 0.5; i++)
            player_wait(player, 0.001);
        Passage passage = session_scene(player->session).passage;
        g_assert_cmpint(passage.direction, ==, going_back ? DIRECTION_SOUTH : DIRECTION_NORTH);
        g_assert_cmpfloat(passage.openness, >, 0.99);
        player_rest(player);
        g_assert_cmpfloat(session_scene(player->session).passage.openness, ==, 0);
    }
}

static void test_no_door_opens_on_the_next_step(void) {
    g_autoptr(Player) player = player_create(WORLD_XML("", "..\n.+\n.."));
    player_press(player, CONTROL_W);
    player_wait(player, CAMERA_STEP_SECONDS / 2);
    g_assert_cmpfloat(session_scene(player->session).passage.openness, >, 0);
    player_wait(player, CAMERA_STEP_SECONDS);
    g_assert_cmpfloat(session_scene(player->session).passage.openness, ==, 0);
}

void add_walk_tests(void) {
    g_test_add_func("/walk/same-at-20-and-240-frames-a-second", test_same_at_20_and_240_frames_a_second);
    g_test_add_func("/walk/camera-keeps-up-with-the-rules", test_camera_keeps_up_with_the_rules);
    g_test_add_func("/walk/turns-then-moves", test_turns_then_moves);
    g_test_add_func("/walk/never-moves-and-turns-at-once", test_never_moves_and_turns_at_once);
    g_test_add_func("/walk/door-is-open-as-the-eye-passes", test_door_is_open_as_the_eye_passes);
    g_test_add_func("/walk/no-door-opens-on-the-next-step", test_no_door_opens_on_the_next_step);
}
