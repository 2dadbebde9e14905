#include "app/pace.h"
#include "player.h"
#include "topics.h"

#include <math.h>

static const double FRAME = 1.0 / 60;

static Pace still_screen(void) {
    return (Pace){.window = {.width = 1280, .height = 720, .visible = true, .focused = true},
                  .frame = FRAME,
                  .rest = INFINITY};
}

// Follows the pace for a second with no input, on a display with no vsync that draws in no time.
static int frames_in_a_second(Pace pace) {
    int frames = 0;
    int wakings = 0;
    for (double now = 0; now < 1; wakings++) {
        if (pace_should_draw(&pace)) {
            frames++;
            pace.since_drawn = 0;
        }
        // No sleep is shorter than this.
        double wait = pace_wait(&pace) + 1e-6;
        now += wait;
        pace.since_drawn += wait;
    }
    g_assert_cmpint(wakings, <, 200);
    return frames;
}

static void test_still_screen_sleeps(void) {
    Pace pace = still_screen();
    pace.since_drawn = 100;
    g_assert_false(pace_should_draw(&pace));
    g_assert_true(isinf(pace_wait(&pace)));
}

static void test_change_is_drawn_at_once(void) {
    Pace pace = still_screen();
    pace.since_drawn = FRAME;
    pace.stale = true;
    g_assert_true(pace_should_draw(&pace));
    g_assert_cmpfloat(pace_wait(&pace), ==, 0);
}

static void test_cap(void) {
    Pace pace = still_screen();
    pace.stale = true;
    pace.rest = 0;
    g_assert_cmpint(frames_in_a_second(pace), >=, 60);
    g_assert_cmpint(frames_in_a_second(pace), <=, 70);
    pace.frame = 1.0 / 144;
    g_assert_cmpint(frames_in_a_second(pace), >=, 144);
}

static void test_hidden_window_draws_nothing(void) {
    const WindowState empty = {.focused = true};
    const WindowState minimised = {.width = 1280, .height = 720};
    for (int i = 0; i < 2; i++) {
        Pace pace = {.window = i ? minimised : empty, .frame = FRAME, .stale = true, .flames_burn = true};
        g_assert_cmpint(frames_in_a_second(pace), ==, 0);
        pace.rest = INFINITY;
        g_assert_true(isinf(pace_wait(&pace)));
    }
}

static void test_input_to_a_window_of_no_size(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player->screen = screen_of_pixels(0, 0);
    player_tap(player, CONTROL_ESCAPE);
    player_send(player, (InputEvent){.kind = INPUT_POINTER, .x = 5});
    vec2s pointer = player->session->interface->pointer;
    g_assert_true(isfinite(pointer.x) && isfinite(pointer.y));
}

static void test_flames_burn_only_in_focus(void) {
    Pace pace = still_screen();
    pace.flames_burn = true;
    g_assert_cmpint(frames_in_a_second(pace), >=, 20);
    g_assert_cmpint(frames_in_a_second(pace), <=, 30);
    pace.window.focused = false;
    g_assert_cmpint(frames_in_a_second(pace), ==, 0);
}

static void test_wakes_for_a_message_to_fade(void) {
    g_autoptr(Player) player = player_create(WORLD_XML("wrap='true'", ".?"));
    Messages *messages = player->session->interface->messages;
    g_assert_true(isinf(messages_rest(messages)));
    player_tap(player, CONTROL_W);
    player_rest(player);
    Pace pace = still_screen();
    pace.rest = messages_rest(messages);
    g_assert_false(messages_advance(messages, 1));
    assert_near(pace_wait(&pace), 1 + messages_rest(messages));
    g_assert_true(messages_advance(messages, pace_wait(&pace)));
    g_assert_true(isinf(messages_rest(messages)));
}

static void test_only_a_change_asks_for_a_frame(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    g_assert_false(session_advance(player->session, FRAME));
    g_assert_false(player_send(player, (InputEvent){.kind = INPUT_POINTER, .x = 640, .y = 360}));
    g_assert_true(player_send(player, (InputEvent){.kind = INPUT_EXPOSE}));
    player_tap(player, CONTROL_W);
    g_assert_true(session_advance(player->session, 1));
    g_assert_false(session_advance(player->session, FRAME));
}

void add_pace_tests(void) {
    g_test_add_func("/pace/still-screen-sleeps", test_still_screen_sleeps);
    g_test_add_func("/pace/change-is-drawn-at-once", test_change_is_drawn_at_once);
    g_test_add_func("/pace/cap", test_cap);
    g_test_add_func("/pace/hidden-window-draws-nothing", test_hidden_window_draws_nothing);
    g_test_add_func("/pace/input-to-a-window-of-no-size", test_input_to_a_window_of_no_size);
    g_test_add_func("/pace/flames-burn-only-in-focus", test_flames_burn_only_in_focus);
    g_test_add_func("/pace/wakes-for-a-message-to-fade", test_wakes_for_a_message_to_fade);
    g_test_add_func("/pace/only-a-change-asks-for-a-frame", test_only_a_change_asks_for_a_frame);
}
