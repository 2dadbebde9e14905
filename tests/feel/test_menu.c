#include "player.h"
#include "topics.h"

static const Menu *menu_of(const Player *player) {
    return player->session->interface->menu;
}

static const char *focused(const Player *player) {
    Form form = menu_form(menu_of(player));
    return form.widgets[form.focus].label;
}

static void go_to(Player *player, const char *label) {
    for (int i = 0; i < FORM_MAX_WIDGETS && !g_str_equal(focused(player), label); i++)
        player_tap(player, CONTROL_DOWN);
    g_assert_cmpstr(focused(player), ==, label);
}

static Player *player_in_menu(void) {
    Player *player = player_create(ENDLESS_PLAIN);
    player_tap(player, CONTROL_ESCAPE);
    return player;
}

static void test_keys_move_the_focus_and_not_the_party(void) {
    g_autoptr(Player) player = player_in_menu();
    g_assert_cmpstr(focused(player), ==, "Resume");
    player_tap(player, CONTROL_W);
    g_assert_cmpstr(focused(player), ==, "Quit");
    player_tap(player, CONTROL_DOWN);
    player_tap(player, CONTROL_ENTER);
    g_assert_false(menu_of(player)->is_open);
    g_assert_cmpstr(player_rest(player), ==, "0,0 north");
}

static void test_quit(void) {
    g_autoptr(Player) player = player_in_menu();
    go_to(player, "Quit");
    player_tap(player, CONTROL_RIGHT);
    g_assert_false(menu_of(player)->quit);
    player_tap(player, CONTROL_SPACE);
    g_assert_true(menu_of(player)->quit);
}

static void test_only_up_and_down_repeat(void) {
    g_autoptr(Player) player = player_in_menu();
    player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_DOWN});
    player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_ENTER});
    player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = CONTROL_ESCAPE});
    g_assert_true(menu_of(player)->is_open);
    g_assert_cmpstr(focused(player), ==, "Save");
}

static void point_at(Player *player, float x, float y) {
    player_send(player, (InputEvent){.kind = INPUT_POINTER, .x = x, .y = y});
}

static void test_pointer_at_one_and_a_half_times(void) {
    g_autoptr(Player) player = player_in_menu();
    Form form = menu_form(menu_of(player));
    Screen unscaled = player->screen;
    player->screen = screen_of_pixels(1920, 1080);
    for (int i = form.count; i-- > 0;) {
        Rect row = form_row(&form, unscaled, i);
        point_at(player, 1.5F * row.x + 1, 1.5F * row.y + 1);
        g_assert_cmpstr(focused(player), ==, form.widgets[i].label);
    }
    Rect last = form_row(&form, unscaled, form.count - 1);
    point_at(player, 1.5F * (last.x + last.width) + 1, 1.5F * last.y + 1);
    player_tap(player, CONTROL_MOUSE_LEFT);
    g_assert_true(menu_of(player)->is_open);
    g_assert_false(menu_of(player)->quit);
    point_at(player, 1.5F * (last.x + last.width) - 1, 1.5F * (last.y + last.height) - 1);
    player_tap(player, CONTROL_MOUSE_LEFT);
    g_assert_true(menu_of(player)->quit);
}

static const char *french_character(Control control) {
    return control == CONTROL_W ? "z" : control == CONTROL_2 ? "é" : NULL;
}

static void test_keys_are_labelled_by_layout(void) {
    g_assert_cmpstr(key_label(CONTROL_W, french_character), ==, "Z");
    g_assert_cmpstr(key_label(CONTROL_2, french_character), ==, "É");
    g_assert_cmpstr(key_label(CONTROL_PAGE_UP, french_character), ==, "Page up");
    g_assert_cmpstr(key_label(CONTROL_KP_8, NULL), ==, "Keypad 8");
}

void add_menu_tests(void) {
    g_test_add_func("/menu/keys-move-the-focus-and-not-the-party",
                    test_keys_move_the_focus_and_not_the_party);
    g_test_add_func("/menu/quit", test_quit);
    g_test_add_func("/menu/only-up-and-down-repeat", test_only_up_and_down_repeat);
    g_test_add_func("/menu/pointer-at-one-and-a-half-times", test_pointer_at_one_and_a_half_times);
    g_test_add_func("/menu/keys-are-labelled-by-layout", test_keys_are_labelled_by_layout);
}
