#include "desktop.h"
#include "save/settings.h"
#include "screen.h"
#include "support/json.h"
#include "support/suite.h"
#include "topics.h"

#include <stdio.h>

static void test_keys_show_on_first_start_and_on_f1(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    g_autofree char *path = settings_path();
    g_assert_no_errno(remove(path));
    desktop_play(desktop, HALL);
    g_auto(Image) start = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, NULL);
    screen_await_notice_over(&start);
    desktop_tap(desktop, "F1");
    screen_await(&start);
    desktop_quit(desktop);

    desktop_play(desktop, HALL);
    screen_await(&start);
    desktop_tap(desktop, "F1");
    screen_await_notice_over(&start);
}

static Desktop *desktop_in_the_hall(void) {
    Desktop *desktop = desktop_create();
    desktop_play(desktop, HALL);
    return desktop;
}

static void test_message_after_a_long_wait(void) {
    enum { LONGER_THAN_A_MESSAGE_LASTS = 4 };
    g_autoptr(Desktop) desktop = desktop_in_the_hall();
    g_auto(Image) start = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, NULL);
    screen_await(&start);
    g_usleep(LONGER_THAN_A_MESSAGE_LASTS * G_TIME_SPAN_SECOND);
    desktop_tap(desktop, "space");
    screen_await_message_over(&start);
}

static void await_start_at_size(int width, int height) {
    g_auto(Image) shot = shot_of(width, height, NULL);
    screen_await(&shot);
}

static void test_resize(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_hall();
    await_start_at_size(WINDOW_WIDTH, WINDOW_HEIGHT);
    xdotool(desktop, "windowsize", desktop->window, "700", "300");
    await_start_at_size(700, 300);
    xdotool(desktop, "windowsize", desktop->window, "340", "500");
    await_start_at_size(340, 500);
    desktop_quit(desktop);
}

// The view behind a screen is kept, but not as it was drawn before the driver's buffers grew.
static void test_growing_behind_a_screen(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, "<maps><map name='Hall'><walls>\n......\n......\n......\n</walls><start at='1,2'/>"
                          "<script at='1,2' on='enter'>scene('Hush', 'Listen.')</script></map></maps>");
    g_auto(Image) small = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, NULL);
    g_auto(Image) large = shot_of(800, 600, NULL);
    screen_await(&small);
    xdotool(desktop, "windowsize", desktop->window, "800", "600");
    screen_await(&large);
}

static void test_full_screen_and_back(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_hall();
    desktop_tap(desktop, "F11");
    await_start_at_size(SCREEN_WIDTH, SCREEN_HEIGHT);
    desktop_tap(desktop, "F11");
    await_start_at_size(WINDOW_WIDTH, WINDOW_HEIGHT);
    desktop_quit(desktop);
}

static void test_starting_in_full_screen(void) {
    g_autofree char *path = settings_path();
    scratch_write(path, "<settings full-screen='true'/>");
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, HALL);
    await_start_at_size(SCREEN_WIDTH, SCREEN_HEIGHT);
    desktop_quit(desktop);
}

static void test_bench_uses_the_display(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    g_auto(Outcome) outcome = call_run(&(Call){.arguments = NAMES("bench", "--size=160x90", "--frames=3"),
                                               .display = desktop->display,
                                               .loads_gl = true});
    assert_status(outcome, 0);
    g_autoptr(cJSON) report = json_parse(outcome.out);
    g_assert_true(cJSON_IsTrue(json_field(report, "window")));
    g_assert_cmpstr(json_string(report, "size"), ==, "160x90");
}

void add_screen_tests(void) {
    g_test_add_func("/screen/keys-show-on-first-start-and-on-f1", test_keys_show_on_first_start_and_on_f1);
    g_test_add_func("/screen/message-after-a-long-wait", test_message_after_a_long_wait);
    g_test_add_func("/screen/resize", test_resize);
    g_test_add_func("/screen/growing-behind-a-screen", test_growing_behind_a_screen);
    g_test_add_func("/screen/full-screen-and-back", test_full_screen_and_back);
    g_test_add_func("/screen/starting-in-full-screen", test_starting_in_full_screen);
    g_test_add_func("/screen/bench-uses-the-display", test_bench_uses_the_display);
}
