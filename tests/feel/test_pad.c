#include "platform/pad.h"
#include "player.h"
#include "topics.h"

// GLFW's numbers, which PadState follows.
enum { BUTTON_A = 0, BUTTON_B = 1, BUTTON_START = 7, BUTTON_UP = 11, BUTTON_DOWN = 13 };
enum { AXIS_X, AXIS_Y, AXIS_LEFT_TRIGGER = 4, AXIS_RIGHT_TRIGGER };

// Such as "+pad-a -pad-b", for a press and a release.
static const char *changes(Pad *pad, PadState state) {
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(InputEvent));
    pad_update(pad, &state, events);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < events->len; i++) {
        InputEvent event = g_array_index(events, InputEvent, i);
        g_string_append_printf(text, " %c%s", event.kind == INPUT_PRESS ? '+' : '-',
                               control_name(event.control));
    }
    return g_intern_string(g_strchug(text->str));
}

static void test_buttons(void) {
    Pad pad = {0};
    g_assert_cmpstr(changes(&pad, (PadState){.buttons[BUTTON_A] = 1}), ==, "+pad-a");
    g_assert_cmpstr(changes(&pad, (PadState){.buttons[BUTTON_A] = 1}), ==, "");
    g_assert_cmpstr(changes(&pad, (PadState){.buttons[BUTTON_B] = 1}), ==, "-pad-a +pad-b");
}

static void test_stick_does_not_chatter(void) {
    Pad pad = {0};
    g_assert_cmpstr(changes(&pad, (PadState){.axes[AXIS_Y] = -0.6F}), ==, "");
    g_assert_cmpstr(changes(&pad, (PadState){.axes[AXIS_Y] = -0.9F}), ==, "+pad-stick-up");
    g_assert_cmpstr(changes(&pad, (PadState){.axes[AXIS_Y] = -0.6F}), ==, "");
    g_assert_cmpstr(changes(&pad, (PadState){.axes[AXIS_Y] = -0.2F}), ==, "-pad-stick-up");
}

static void test_diagonal_and_resting_triggers_are_nothing(void) {
    PadState state = {
        .axes = {[AXIS_X] = 0.71F, [AXIS_Y] = 0.71F, [AXIS_LEFT_TRIGGER] = -1, [AXIS_RIGHT_TRIGGER] = -1}};
    g_assert_cmpstr(changes(&(Pad){0}, state), ==, "");
}

static void set_pad(Player *player, Pad *pad, PadState state) {
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(InputEvent));
    pad_update(pad, &state, events);
    for (guint i = 0; i < events->len; i++)
        player_send(player, g_array_index(events, InputEvent, i));
}

static void test_walks_until_unplugged(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    Pad pad = {0};
    set_pad(player, &pad, (PadState){.axes[AXIS_Y] = -1});
    player_wait(player, 1.5 * CAMERA_STEP_SECONDS);
    set_pad(player, &pad, (PadState){0});
    g_assert_cmpstr(player_rest(player), ==, "0,-2 north");
}

static void test_works_the_menu(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    Pad pad = {0};
    set_pad(player, &pad, (PadState){.buttons[BUTTON_START] = 1});
    for (int row = 0; row < 4; row++) {
        set_pad(player, &pad, (PadState){.buttons[BUTTON_DOWN] = 1});
        set_pad(player, &pad, (PadState){0});
    }
    set_pad(player, &pad, (PadState){.buttons[BUTTON_A] = 1});
    g_assert_true(player_settings_screen(player)->is_open);
    set_pad(player, &pad, (PadState){.axes[AXIS_Y] = 1});
    set_pad(player, &pad, (PadState){.axes[AXIS_X] = 1});
    g_assert_cmpint(player->settings.quality, ==, QUALITY_LOW);
    set_pad(player, &pad, (PadState){.buttons[BUTTON_B] = 1});
    set_pad(player, &pad, (PadState){.buttons[BUTTON_START] = 1});
    set_pad(player, &pad, (PadState){.buttons[BUTTON_UP] = 1});
    set_pad(player, &pad, (PadState){0});
    g_assert_cmpstr(player_rest(player), ==, "0,-1 north");
}

void add_pad_tests(void) {
    g_test_add_func("/pad/buttons", test_buttons);
    g_test_add_func("/pad/stick-does-not-chatter", test_stick_does_not_chatter);
    g_test_add_func("/pad/diagonal-and-resting-triggers-are-nothing",
                    test_diagonal_and_resting_triggers_are_nothing);
    g_test_add_func("/pad/walks-until-unplugged", test_walks_until_unplugged);
    g_test_add_func("/pad/works-the-menu", test_works_the_menu);
}
