#include "player.h"
#include "support/suite.h"
#include "topics.h"
#include "ui/title_screen.h"

static void choose(Player *player, const char *label) {
    player_go_to_setting(player, label);
    player_tap(player, CONTROL_ENTER);
}

static void assert_defaults(const Player *player) {
    Settings defaults = settings_default();
    g_assert_cmpmem(&player->settings, sizeof defaults, &defaults, sizeof defaults);
}

static void restore_defaults(Player *player) {
    choose(player, "Restore the defaults");
    player_tap(player, CONTROL_LEFT);
    player_tap(player, CONTROL_ENTER);
}

static void point_at(Player *player, vec2s point) {
    float scale = session_screen(player->session, player->screen).scale;
    player_send(player, (InputEvent){.kind = INPUT_POINTER, .x = point.x * scale, .y = point.y * scale});
}

static void step_by_mouse(Player *player, int row, int change) {
    const SettingsScreen *state = player_settings_screen(player);
    SettingsPage page = settings_page(state->tab, &player->settings);
    Rect place = settings_row_place(state, &page, session_screen(player->session, player->screen), row);
    vec2s arrow = {{place.x + place.width - 1, rect_centre(place).y}};
    while (list_step_at(place, arrow) != change)
        g_assert_cmpfloat(--arrow.x, >, place.x);
    point_at(player, (vec2s){{arrow.x - 2, arrow.y}});
    player_tap(player, CONTROL_MOUSE_LEFT);
}

static void step(Player *player, Device device, int row, int change) {
    bool has_pad = device == DEVICE_PAD;
    if (device == DEVICE_MOUSE) {
        step_by_mouse(player, row, change);
        return;
    }
    while (player_settings_screen(player)->list.focus != row)
        player_tap(player, has_pad ? CONTROL_PAD_DPAD_DOWN : CONTROL_DOWN);
    if (change < 0)
        player_tap(player, has_pad ? CONTROL_PAD_DPAD_LEFT : CONTROL_LEFT);
    else
        player_tap(player, has_pad ? CONTROL_PAD_DPAD_RIGHT : CONTROL_RIGHT);
}

static void turn_page(Player *player, Device device) {
    SettingsTab next = player_settings_screen(player)->tab + 1;
    if (device == DEVICE_MOUSE)
        point_at(player,
                 rect_centre(settings_tab_place(session_screen(player->session, player->screen), next)));
    player_tap(player, (Control[]){CONTROL_E, CONTROL_MOUSE_LEFT, CONTROL_PAD_RIGHT_BUMPER}[device]);
    g_assert_cmpint(player_settings_screen(player)->tab, ==, next);
}

static void test_each_setting_by_each_device(void) {
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
        player->screen = screen_of_pixels(1024, 768);
        player_go_to_setting(player, "Full screen");
        int changed = 0;
        for (SettingsTab tab = 0; tab < TAB_CONTROLS; tab++, turn_page(player, device)) {
            SettingsPage page = settings_page(tab, &player->settings);
            for (int row = 0; page.rows[row].kind == ROW_OF_SETTING; row++, changed++) {
                Setting setting = page.rows[row].setting;
                g_assert_nonnull(page.rows[row].hint);
                step(player, device, row, -1);
                g_assert_cmpint(setting_get(&player->settings, setting), !=, setting_def(setting)->usual);
                step(player, device, row, 1);
                assert_defaults(player);
            }
        }
        // The window's two sides are set by dragging it.
        g_assert_cmpint(changed, ==, SETTING_COUNT - 2);
    }
}

static void test_second_click_does_not_undo_a_scale(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player_go_to_setting(player, "Interface scale");
    step_by_mouse(player, player_settings_screen(player)->list.focus, -1);
    player_tap(player, CONTROL_MOUSE_LEFT);
    g_assert_cmpint(player->settings.interface_scale, ==, 90);
}

static void test_opens_from_the_title(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    Interface *interface = player->session->interface;
    TitleScreen *title = interface_state(interface, &title_screen);
    *title = (TitleScreen){.saves = g_ptr_array_new(), .focus = TITLE_SETTINGS};
    player_tap(player, CONTROL_ENTER);
    g_assert_true(interface_top_screen(interface, player->game) == &settings_screen);
    player_tap(player, CONTROL_ESCAPE);
    g_assert_true(interface_top_screen(interface, player->game) == &title_screen);
}

static void test_defaults_are_for_one_page(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    choose(player, "Full screen");
    choose(player, "Reduced motion");
    choose(player, "Restore the defaults");
    player_tap(player, CONTROL_ENTER);
    g_assert_true(player->settings.reduced_motion);
    restore_defaults(player);
    g_assert_true(player->settings.full_screen);
    player_tap(player, CONTROL_F11);
    assert_defaults(player);
}

static void test_rebinding(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    choose(player, "Step forward");
    player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_ENTER});
    player_tap(player, CONTROL_I);
    player_tap(player, CONTROL_ESCAPE);
    player_tap(player, CONTROL_ESCAPE);
    player_tap(player, CONTROL_W);
    g_assert_cmpstr(player_rest(player), ==, "0,0 north");
    player_tap(player, CONTROL_I);
    g_assert_cmpstr(player_rest(player), ==, "0,-1 north");
}

static void test_clashes_are_told_and_can_be_undone(void) {
    static const struct {
        const char *action;
        Control control;
        const char *told;
    } clashes[] = {
        {"Step left", CONTROL_D, "“Step left” is on D. “Step right” loses D and takes A."},
        {"Strike", CONTROL_S, "“Strike” is on S. “Step back” loses S."},
        {"Quick save", CONTROL_C, "“Quick save” is on C. “Camp” loses C. “Map: find the party” loses C."},
        {"Map", CONTROL_ENTER, "Nothing has changed: Enter is needed for “Use” and “Confirm”."},
        {"Quick load", CONTROL_PAD_LEFT_THUMB,
         "Nothing has changed: Pad L3 is needed for “Wait” and “Erase, delete a save”."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(clashes); i++) {
        g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
        choose(player, clashes[i].action);
        player_tap(player, clashes[i].control);
        g_assert_cmpstr(player_settings_screen(player)->remark, ==, clashes[i].told);
        g_assert_true(player_settings_screen(player)->is_warning);
        if (!g_str_has_prefix(clashes[i].told, "Nothing"))
            restore_defaults(player);
        assert_defaults(player);
    }
}

static void test_each_device_can_back_out(void) {
    static const Control controls[] = {CONTROL_ESCAPE, CONTROL_MOUSE_LEFT, CONTROL_PAD_START};
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        choose(player, "Step back");
        player_tap(player, controls[i]);
        player_tap(player, CONTROL_I);
        g_assert_true(player_settings_screen(player)->is_open);
        assert_defaults(player);
    }
}

void add_settings_screen_tests(void) {
    g_test_add_func("/settings-screen/each-setting-by-each-device", test_each_setting_by_each_device);
    g_test_add_func("/settings-screen/second-click-does-not-undo-a-scale",
                    test_second_click_does_not_undo_a_scale);
    g_test_add_func("/settings-screen/opens-from-the-title", test_opens_from_the_title);
    g_test_add_func("/settings-screen/defaults-are-for-one-page", test_defaults_are_for_one_page);
    g_test_add_func("/settings-screen/rebinding", test_rebinding);
    g_test_add_func("/settings-screen/clashes-are-told-and-can-be-undone",
                    test_clashes_are_told_and_can_be_undone);
    g_test_add_func("/settings-screen/each-device-can-back-out", test_each_device_can_back_out);
}
