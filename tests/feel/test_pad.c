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
    player_press(player, CONTROL_PAD_STICK_UP);
    player_wait(player, 1.5 * CAMERA_STEP_SECONDS);
    player->pads.is_plugged[0] = false;
    player_poll(player);
    g_assert_cmpstr(player_rest(player), ==, "0,-2 north");
}

static void tap_in_port(Player *player, int port, Control control) {
    for (int is_down = 1; is_down >= 0; is_down--) {
        pads_set(&player->pads, port, control, is_down);
        player_poll(player);
    }
}

// It is never announced: it is only there at the first look, in whatever port.
static void test_plugged_in_before_launch(void) {
    for (int port = 0; port < PAD_PORTS; port++) {
        g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
        player->pads = (Pads){0};
        pads_plug(&player->pads, port);
        tap_in_port(player, port, CONTROL_PAD_DPAD_UP);
        g_assert_cmpstr(player_rest(player), ==, "0,-1 north");
    }
}

static void test_plugged_in_after_launch(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player->pads = (Pads){0};
    tap_in_port(player, 0, CONTROL_PAD_DPAD_UP);
    pads_plug(&player->pads, 0);
    player_poll(player);
    g_assert_cmpint(player->devices_used, ==, 0);
    tap_in_port(player, 0, CONTROL_PAD_DPAD_UP);
    g_assert_cmpstr(player_rest(player), ==, "0,-1 north");
}

static void test_idle_pads_hide_no_control(void) {
    Pads pads = {0};
    for (int port = 0; port < 3; port++)
        pads_plug(&pads, port);
    for (Control control = CONTROL_PAD_A; control < CONTROL_COUNT; control++) {
        for (int is_down = 1; is_down >= 0; is_down--) {
            pads_set(&pads, 1, control, is_down);
            g_autoptr(GArray) events = pads_poll(&pads);
            g_assert_cmpuint(events->len, ==, 1);
            g_assert_cmpint(g_array_index(events, InputEvent, 0).control, ==, control);
        }
    }
}

static void test_names_every_action(void) {
    Bindings bindings = bindings_default();
    KeyNames keys = {.bindings = &bindings, .device = DEVICE_PAD};
    for (Action action = ACTION_FORWARD; action <= ACTION_CANCEL; action++) {
        bool is_in_the_menu =
            action == ACTION_QUICK_SAVE || action == ACTION_QUICK_LOAD || action == ACTION_FULL_SCREEN;
        g_assert_true(is_in_the_menu ||
                      g_regex_match_simple("^(Pad|R stick) ", key_name(&keys, action), 0, 0));
    }
}

static void test_board_has_a_character_on_every_key(void) {
    LetterBoard board = letter_board_open(false);
    Screen screen = screen_of_pixels(1280, 720);
    do {
        for (int key = 0; key < BOARD_COLUMNS * (BOARD_ROWS - 1); key++) {
            vec2s point = rect_centre(letter_board_place(screen, key % BOARD_COLUMNS, key / BOARD_COLUMNS));
            g_assert_true(g_unichar_isgraph(letter_board_act(&board, ACTION_CLICK, screen, point)));
        }
        letter_board_act(&board, ACTION_NEXT_TAB, screen, (vec2s){0});
    } while (board.alphabet);
}

static void test_shortcuts_on_the_board(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    static const Control presses[] = {CONTROL_PAD_X,           CONTROL_PAD_RIGHT_THUMB,
                                      CONTROL_PAD_DPAD_DOWN,   CONTROL_PAD_A,
                                      CONTROL_PAD_A,           CONTROL_PAD_A,
                                      CONTROL_PAD_A,           CONTROL_PAD_X,
                                      CONTROL_PAD_Y,           CONTROL_PAD_RIGHT_BUMPER,
                                      CONTROL_PAD_LEFT_BUMPER, CONTROL_PAD_A,
                                      CONTROL_PAD_B,           CONTROL_PAD_A};
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++)
        player_tap(player, presses[i]);
    Jotting jotting = notebook_read(atlas_notebook(game_atlas(player->game)), (Cell){0, 0});
    g_assert_cmpstr(jotting.note, ==, "Aa À");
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
    g_test_add_func("/pad/plugged-in-before-launch", test_plugged_in_before_launch);
    g_test_add_func("/pad/plugged-in-after-launch", test_plugged_in_after_launch);
    g_test_add_func("/pad/idle-pads-hide-no-control", test_idle_pads_hide_no_control);
    g_test_add_func("/pad/names-every-action", test_names_every_action);
    g_test_add_func("/pad/board-has-a-character-on-every-key", test_board_has_a_character_on_every_key);
    g_test_add_func("/pad/shortcuts-on-the-board", test_shortcuts_on_the_board);
    g_test_add_func("/pad/works-the-menu", test_works_the_menu);
}
