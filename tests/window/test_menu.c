#include "desktop.h"
#include "screen.h"
#include "support/suite.h"
#include "topics.h"
#include "ui/menu.h"
#include "ui/settings_screen.h"

static void click_on(const Desktop *desktop, Rect place) {
    float scale = screen_of_pixels(WINDOW_WIDTH, WINDOW_HEIGHT).scale;
    g_autofree char *x = g_strdup_printf("%d", (int)((place.x + place.width / 4) * scale));
    g_autofree char *y = g_strdup_printf("%d", (int)((place.y + place.height / 2) * scale));
    xdotool(desktop, "mousemove", x, y, "click", "1");
}

// The game's own layout says where the row is.
static void click_row(const Desktop *desktop, const char *label) {
    Form form = menu_form(&(Menu){0});
    int index = 0;
    while (index < form.count && !g_str_equal(form.widgets[index].label, label))
        index++;
    g_assert_cmpint(index, <, form.count);
    click_on(desktop, form_row(&form, screen_of_pixels(WINDOW_WIDTH, WINDOW_HEIGHT), index));
}

static void click_setting(const Desktop *desktop, SettingsTab tab, int row) {
    Screen screen = screen_of_pixels(WINDOW_WIDTH, WINDOW_HEIGHT);
    Settings settings = settings_default();
    SettingsPage page = settings_page(tab, &settings);
    click_on(desktop, settings_tab_place(screen, tab));
    click_on(desktop, settings_row_place(&(SettingsScreen){.tab = tab}, &page, screen, row));
}

static void right_click(const Desktop *desktop) {
    xdotool(desktop, "mousemove", "10", "200", "click", "3");
}

static Desktop *desktop_in_the_menu(void) {
    Desktop *desktop = desktop_create();
    desktop_play(desktop, HALL);
    right_click(desktop);
    return desktop;
}

static void test_by_mouse(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_menu();
    g_auto(Image) start = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, NULL);
    screen_await_menu_over(&start);
    click_row(desktop, "Resume");
    screen_await_view(&start);
    // A key puts the helm away.
    desktop_tap(desktop, "Shift_L");
    screen_await(&start);
    right_click(desktop);
    click_row(desktop, "Quit");
    desktop_await_exit(desktop);
}

// The pointer has moved on by the time that a slow frame hears of each click.
static void test_clicks_land_where_they_were_made(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_menu();
    desktop_pause(desktop);
    click_row(desktop, "Quit");
    xdotool(desktop, "mousemove", "10", "10");
    desktop_resume(desktop);
    desktop_await_exit(desktop);
}

static void test_changes_last_to_the_next_start(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_menu();
    click_row(desktop, "Settings");
    click_setting(desktop, TAB_PICTURE, 1);
    click_setting(desktop, TAB_CONTROLS, 0);
    desktop_tap(desktop, "i");
    right_click(desktop);
    click_row(desktop, "Quit");
    desktop_await_exit(desktop);
    g_autofree char *path = settings_path();
    g_autofree char *text = read_text(path);
    assert_contains(text, "quality=\"medium\"");

    desktop_play(desktop, HALL);
    desktop_tap(desktop, "i");
    assert_next_pose(desktop, "1,1 north");
    desktop_tap(desktop, "w");
    desktop_quit(desktop);
}

static void test_size_is_remembered(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    g_autofree char *path = settings_path();
    scratch_write(path, "<settings quality='low' window-width='400' window-height='300'/>");
    scratch_write("world.xml", HALL);
    desktop_launch(desktop, NAMES("play", "--trace", "world.xml"));
    g_autofree char *geometry =
        desktop_output(desktop, "xdotool", NAMES("getwindowgeometry", desktop->window));
    assert_contains(geometry, "400x300");
    xdotool(desktop, "windowsize", "--sync", desktop->window, "500", "320");
    desktop_quit(desktop);
    g_autofree char *text = read_text(path);
    assert_contains(text, "window-width=\"500\"");
    assert_contains(text, "window-height=\"320\"");
}

void add_menu_tests(void) {
    g_test_add_func("/menu/size-is-remembered", test_size_is_remembered);
    g_test_add_func("/menu/by-mouse", test_by_mouse);
    g_test_add_func("/menu/clicks-land-where-they-were-made", test_clicks_land_where_they_were_made);
    g_test_add_func("/menu/changes-last-to-the-next-start", test_changes_last_to_the_next_start);
}
