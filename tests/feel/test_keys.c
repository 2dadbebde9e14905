#include "player.h"
#include "topics.h"

static const double HALF_STEP = CAMERA_STEP_SECONDS / 2;

static void test_defaults(void) {
    static const struct {
        Control controls[4];
        const char *rest;
    } moves[] = {
        {{CONTROL_W, CONTROL_UP, CONTROL_PAD_DPAD_UP}, "0,-1 north"},
        {{CONTROL_S, CONTROL_DOWN, CONTROL_PAD_DPAD_DOWN}, "0,1 north"},
        {{CONTROL_Q, CONTROL_LEFT, CONTROL_PAD_DPAD_LEFT}, "0,0 west"},
        {{CONTROL_E, CONTROL_RIGHT, CONTROL_PAD_DPAD_RIGHT}, "0,0 east"},
        {{CONTROL_A, CONTROL_PAD_LEFT_BUMPER}, "-1,0 north"},
        {{CONTROL_D, CONTROL_PAD_RIGHT_BUMPER}, "1,0 north"},
        {{CONTROL_X, CONTROL_PAD_Y}, "0,0 south"},
        {{CONTROL_Z, CONTROL_ENTER}, "0,0 north"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        for (const Control *control = moves[i].controls; *control; control++) {
            g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
            player_tap(player, *control);
            g_assert_cmpstr(player_rest(player), ==, moves[i].rest);
        }
    }
}

static void test_only_the_latest_press_in_a_step_is_kept(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player_tap(player, CONTROL_W);
    player_wait(player, HALF_STEP);
    player_tap(player, CONTROL_W);
    player_tap(player, CONTROL_W);
    player_tap(player, CONTROL_E);
    g_assert_cmpstr(player_rest(player), ==, "0,-1 east");
}

static void test_press_at_any_moment_of_a_step_is_kept(void) {
    for (int tenth = 0; tenth <= 10; tenth++) {
        g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
        player_tap(player, CONTROL_W);
        player_wait(player, tenth * CAMERA_STEP_SECONDS / 10);
        player_tap(player, CONTROL_D);
        g_assert_cmpstr(player_rest(player), ==, "1,-1 north");
    }
}

static void test_held_key_stops_at_stairs(void) {
    g_autoptr(Player) player = player_create(
        "<maps><map name='Above'><walls>\n..\n..\n..\n</walls><stairs at='0,1' map='Below' to='0,3'/></map>"
        "<map name='Below'><walls>\n..\n..\n..\n..\n</walls></map></maps>");
    player_press(player, CONTROL_W);
    for (int frame = 0; frame < 100; frame++) {
        player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_W});
        player_wait(player, 0.05);
    }
    g_assert_cmpstr(player->game->map->name, ==, "Below");
    g_assert_cmpstr(player_rest(player), ==, "0,3 north");
}

static void test_two_presses_in_one_slow_frame(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player_tap(player, CONTROL_E);
    player_tap(player, CONTROL_W);
    g_assert_cmpstr(player_rest(player), ==, "1,0 east");
}

static void test_held_key_glides(void) {
    const double frame = 1.0 / 60;
    g_autoptr(Player) player = player_create(WORLD_XML("wrap='true'", "..\n.+\n.?"));
    player_press(player, CONTROL_W);
    for (int i = 0; i < 100; i++) {
        double before = player_place(player).z;
        player_wait(player, frame);
        assert_near(before - player_place(player).z, frame / CAMERA_STEP_SECONDS);
    }
}

// It is half way through its third step.
static Player *player_holding_forward(void) {
    Player *player = player_create(ENDLESS_PLAIN);
    player_press(player, CONTROL_W);
    player_wait(player, 5 * HALF_STEP);
    return player;
}

static void test_stops_on_release(void) {
    g_autoptr(Player) player = player_holding_forward();
    player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_W});
    player_release(player, CONTROL_W);
    g_assert_cmpstr(player_rest(player), ==, "0,-3 north");
}

static void test_stops_on_lost_focus(void) {
    g_autoptr(Player) player = player_holding_forward();
    player_tap(player, CONTROL_E);
    player_send(player, (InputEvent){.kind = INPUT_FOCUS_LOST});
    g_assert_cmpstr(player_rest(player), ==, "0,-3 north");
}

static void test_stops_for_the_menu(void) {
    g_autoptr(Player) player = player_holding_forward();
    player_tap(player, CONTROL_ESCAPE);
    g_assert_cmpstr(player_rest(player), ==, "0,-3 north");
    player_tap(player, CONTROL_ESCAPE);
    g_assert_cmpstr(player_rest(player), ==, "0,-3 north");
}

static void test_walks_on_after_a_tapped_turn(void) {
    g_autoptr(Player) player = player_holding_forward();
    player_tap(player, CONTROL_E);
    player_wait(player, HALF_STEP + CAMERA_TURN_SECONDS + HALF_STEP);
    player_release(player, CONTROL_W);
    g_assert_cmpstr(player_rest(player), ==, "1,-3 east");
}

static void test_more_keys_than_the_queue_holds(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    for (Control key = CONTROL_A; key <= CONTROL_Z; key++) {
        bindings_add(&player->settings.bindings, ACTION_FORWARD, key);
        player_press(player, key);
    }
    for (Control key = CONTROL_A; key <= CONTROL_Z; key++)
        player_release(player, key);
    g_assert_cmpstr(player_rest(player), ==, "0,-2 north");
}

static void test_held_turn_around_turns_once(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player_press(player, CONTROL_X);
    g_assert_cmpstr(player_rest(player), ==, "0,0 south");
}

// Watches for a second, and checks that each lean is north, slight, and undone.
static int count_nudges(Player *player) {
    int nudges = 0;
    bool was_leaning_in = false;
    for (int i = 0; i < 200; i++) {
        double before = player_place(player).z;
        player_wait(player, 0.005);
        double now = player_place(player).z;
        g_assert_true(now <= 0 && now > -0.2);
        nudges += now < before && !was_leaning_in;
        was_leaning_in = now < before;
    }
    g_assert_cmpfloat(player_place(player).z, ==, 0);
    return nudges;
}

static void test_bump_nudges_once_for_each_press(void) {
    g_autoptr(Player) player = player_create(WORLD_XML("", ".."));
    player_press(player, CONTROL_W);
    g_assert_cmpint(count_nudges(player), ==, 1);
    player_release(player, CONTROL_W);
    player_press(player, CONTROL_W);
    g_assert_cmpint(count_nudges(player), ==, 1);
}

static void test_held_key_goes_on_round_a_corner(void) {
    g_autoptr(Player) player = player_create(WORLD_XML("", "......\n......"));
    player_press(player, CONTROL_W);
    g_assert_cmpstr(player_rest(player), ==, "0,0 north");
    player_tap(player, CONTROL_E);
    g_assert_cmpstr(player_rest(player), ==, "2,0 east");
}

static void test_card_of_keys(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    const Interface *interface = player->session->interface;
    player_tap(player, CONTROL_F1);
    g_assert_true(interface->showing_keys);
    player_tap(player, CONTROL_ESCAPE);
    g_assert_false(interface->showing_keys);
    g_assert_false(interface->menu->is_open);
    player_tap(player, CONTROL_F1);
    player_tap(player, CONTROL_SPACE);
    g_assert_null(messages_saying(interface->messages));
    player_tap(player, CONTROL_F1);
    player_tap(player, CONTROL_MOUSE_LEFT);
    g_assert_false(interface->showing_keys);
    player_tap(player, CONTROL_F1);
    player_tap(player, CONTROL_W);
    g_assert_false(interface->showing_keys);
    g_assert_cmpstr(player_rest(player), ==, "0,-1 north");
}

void add_keys_tests(void) {
    g_test_add_func("/keys/defaults", test_defaults);
    g_test_add_func("/keys/only-the-latest-press-in-a-step-is-kept",
                    test_only_the_latest_press_in_a_step_is_kept);
    g_test_add_func("/keys/press-at-any-moment-of-a-step-is-kept",
                    test_press_at_any_moment_of_a_step_is_kept);
    g_test_add_func("/keys/held-key-stops-at-stairs", test_held_key_stops_at_stairs);
    g_test_add_func("/keys/two-presses-in-one-slow-frame", test_two_presses_in_one_slow_frame);
    g_test_add_func("/keys/held-key-glides", test_held_key_glides);
    g_test_add_func("/keys/stops-on-release", test_stops_on_release);
    g_test_add_func("/keys/stops-on-lost-focus", test_stops_on_lost_focus);
    g_test_add_func("/keys/stops-for-the-menu", test_stops_for_the_menu);
    g_test_add_func("/keys/walks-on-after-a-tapped-turn", test_walks_on_after_a_tapped_turn);
    g_test_add_func("/keys/more-keys-than-the-queue-holds", test_more_keys_than_the_queue_holds);
    g_test_add_func("/keys/held-turn-around-turns-once", test_held_turn_around_turns_once);
    g_test_add_func("/keys/bump-nudges-once-for-each-press", test_bump_nudges_once_for_each_press);
    g_test_add_func("/keys/held-key-goes-on-round-a-corner", test_held_key_goes_on_round_a_corner);
    g_test_add_func("/keys/card-of-keys", test_card_of_keys);
}
