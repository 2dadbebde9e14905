#include "desktop.h"
#include "topics.h"
#include "ui/map_screen.h"

// The map opens with the party in its middle. The game's own layout says where the cell is from there.
static void point_at_cell(const Desktop *desktop, int east, int south) {
    Screen screen = screen_of_pixels(WINDOW_WIDTH, WINDOW_HEIGHT);
    ChartView view = map_screen_view(&(MapScreen){0}, screen);
    vec2s point = chart_view_middle(&view, (Cell){east, south});
    g_autofree char *x = g_strdup_printf("%d", (int)(point.x * screen.scale));
    g_autofree char *y = g_strdup_printf("%d", (int)(point.y * screen.scale));
    xdotool(desktop, "mousemove", x, y);
}

// The note's letters are also the keys that move, close the map and walk, and must do none of that.
static void test_note_then_click_to_walk(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, HALL);
    xdotool(desktop, "key", "m", "n", "w", "m", "space", "s", "Return");
    point_at_cell(desktop, 0, -2);
    xdotool(desktop, "click", "1");
    assert_next_pose(desktop, "1,1 north");
    assert_next_pose(desktop, "1,0 north");
    desktop_quit(desktop);
}

void add_map_tests(void) {
    g_test_add_func("/map/note-then-click-to-walk", test_note_then_click_to_walk);
}
