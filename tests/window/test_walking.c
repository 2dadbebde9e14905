#include "desktop.h"
#include "screen.h"
#include "topics.h"
#include "ui/helm.h"

static void assert_tap(const Desktop *desktop, const char *key, const char *pose) {
    desktop_tap(desktop, key);
    assert_next_pose(desktop, pose);
}

static void test_arrows_print_what_run_prints(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, WORLD_XML("", "..?.\n.+|.\n...."));
    g_auto(Outcome) run =
        call_run(&(Call){.arguments = NAMES("run", "world.xml"),
                         .input = "forward\nforward\nturn-right\nforward\nturn-left\nback\n"});
    g_auto(GStrv) states = g_strsplit(run.out, "\n", -1);
    const char *const *keys = NAMES("Up", "Up", "Right", "Up", "Left", "Down");
    for (int i = 0; keys[i]; i++) {
        desktop_tap(desktop, keys[i]);
        g_autofree char *state = process_read_line(&desktop->game);
        g_assert_cmpstr(state, ==, states[i + 1]);
    }
    desktop_quit(desktop);
}

// `keys` has what the layout prints where a US keyboard has W, A, S, D, Q and E.
static void assert_letter_keys(const char *layout, const char *keys) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_run(desktop, "setxkbmap", NAMES(layout));
    desktop_play(desktop, HALL);
    const char *const *poses =
        NAMES("1,1 north", "0,1 north", "0,2 north", "1,2 north", "1,2 west", "1,2 north");
    for (int i = 0; poses[i]; i++)
        assert_tap(desktop, (char[]){keys[i], '\0'}, poses[i]);
    desktop_quit(desktop);
}

static void test_letter_keys(void) {
    assert_letter_keys("us", "wasdqe");
}

static void test_letter_keys_in_france(void) {
    assert_letter_keys("fr", "zqsdae");
}

static void test_held_key_walks_to_the_wall_and_bumps_once(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, HALL);
    xdotool(desktop, "keydown", "w");
    assert_next_pose(desktop, "1,1 north");
    assert_next_pose(desktop, "1,0 north");
    assert_next_pose(desktop, "1,0 north");
    g_auto(Image) at_rest = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, "--at=1,0");
    screen_await_view(&at_rest);
    xdotool(desktop, "keyup", "w");
    // If the release had been missed, the party would walk on after the turn.
    assert_tap(desktop, "x", "1,0 south");
    assert_tap(desktop, "q", "1,0 east");
    desktop_quit(desktop);
}

// The release goes to another window, so only the lost focus can tell the game to stop.
static void test_lost_focus_lets_go_of_a_key(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, WORLD_XML("", "...."));
    xdotool(desktop, "keydown", "w");
    assert_next_pose(desktop, "0,0 north");
    xdotool(desktop, "windowunmap", "--sync", desktop->window, "keyup", "w");
    xdotool(desktop, "windowmap", "--sync", desktop->window, "windowfocus", "--sync", desktop->window);
    assert_tap(desktop, "e", "0,0 east");
    g_auto(Image) at_rest = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, "--facing=east");
    screen_await_view(&at_rest);
    desktop_quit(desktop);
}

// The helm is in the far corner, where any offset would be greatest.
static void test_mouse_at_150_percent(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_run(
        desktop, "xprop",
        NAMES("-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 144"));
    desktop_play(desktop, HALL);
    Screen screen = screen_of_pixels(WINDOW_WIDTH * 3 / 2, WINDOW_HEIGHT * 3 / 2);
    const Action actions[] = {ACTION_FORWARD, ACTION_STRAFE_RIGHT, ACTION_TURN_LEFT};
    const char *const *poses = NAMES("1,1 north", "2,1 north", "2,1 west");
    xdotool(desktop, "mousemove", "9", "9");
    for (int i = 0; poses[i]; i++) {
        vec2s button = rect_centre(helm_button_place(screen, actions[i]));
        g_autofree char *x = g_strdup_printf("%d", (int)(button.x * screen.scale));
        g_autofree char *y = g_strdup_printf("%d", (int)(button.y * screen.scale));
        desktop_pause(desktop);
        xdotool(desktop, "mousemove", x, y, "click", "1");
        desktop_resume(desktop);
        assert_next_pose(desktop, poses[i]);
    }
    desktop_quit(desktop);
}

void add_walking_tests(void) {
    g_test_add_func("/walking/arrows-print-what-run-prints", test_arrows_print_what_run_prints);
    g_test_add_func("/walking/letter-keys", test_letter_keys);
    g_test_add_func("/walking/letter-keys-in-france", test_letter_keys_in_france);
    g_test_add_func("/walking/held-key-walks-to-the-wall-and-bumps-once",
                    test_held_key_walks_to_the_wall_and_bumps_once);
    g_test_add_func("/walking/mouse-at-150-percent", test_mouse_at_150_percent);
    g_test_add_func("/walking/lost-focus-lets-go-of-a-key", test_lost_focus_lets_go_of_a_key);
}
