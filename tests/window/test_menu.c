#include "desktop.h"
#include "screen.h"
#include "support/suite.h"
#include "topics.h"
#include "ui/menu.h"

// The game's own layout says where the row is.
static void click_row(const Desktop *desktop, MenuPage page, const char *label) {
    Settings settings = settings_default();
    Form form = menu_form(&(Menu){.settings = &settings, .page = page});
    int index = 0;
    while (index < form.count && !g_str_equal(form.widgets[index].label, label))
        index++;
    g_assert_cmpint(index, <, form.count);
    Screen screen = screen_of_pixels(WINDOW_WIDTH, WINDOW_HEIGHT);
    Rect row = form_row(&form, screen, index);
    g_autofree char *x = g_strdup_printf("%d", (int)((row.x + row.width / 4) * screen.scale));
    g_autofree char *y = g_strdup_printf("%d", (int)((row.y + row.height / 2) * screen.scale));
    xdotool(desktop, "mousemove", x, y, "click", "1");
}

static void right_click(const Desktop *desktop) {
    xdotool(desktop, "mousemove", "10", "200", "click", "3");
}

static Desktop *desktop_in_the_menu(void) {
    Desktop *desktop = desktop_create();
    desktop_play(desktop, HALL);
    desktop_tap(desktop, "F1");
    right_click(desktop);
    return desktop;
}

static void test_by_mouse(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_menu();
    g_auto(Image) start = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, NULL);
    screen_await_menu_over(&start);
    click_row(desktop, PAGE_MAIN, "Resume");
    screen_await(&start);
    right_click(desktop);
    click_row(desktop, PAGE_MAIN, "Quit");
    desktop_await_exit(desktop);
}

// The pointer has moved on by the time that a slow frame hears of each click.
static void test_clicks_land_where_they_were_made(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_menu();
    desktop_pause(desktop);
    click_row(desktop, PAGE_MAIN, "Quit");
    xdotool(desktop, "mousemove", "10", "10");
    desktop_resume(desktop);
    desktop_await_exit(desktop);
}

static void test_changes_last_to_the_next_start(void) {
    g_autoptr(Desktop) desktop = desktop_in_the_menu();
    click_row(desktop, PAGE_MAIN, "Picture");
    click_row(desktop, PAGE_MAIN, "Controls");
    click_row(desktop, PAGE_CONTROLS, "Step forward");
    desktop_tap(desktop, "i");
    click_row(desktop, PAGE_CONTROLS, "Back");
    click_row(desktop, PAGE_MAIN, "Quit");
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

void add_menu_tests(void) {
    g_test_add_func("/menu/by-mouse", test_by_mouse);
    g_test_add_func("/menu/clicks-land-where-they-were-made", test_clicks_land_where_they_were_made);
    g_test_add_func("/menu/changes-last-to-the-next-start", test_changes_last_to_the_next_start);
}
