#include "desktop.h"
#include "support/json.h"
#include "support/suite.h"
#include "topics.h"

static const char *next_mode(const Desktop *desktop) {
    g_autofree char *line = process_read_line(&desktop->game);
    g_autoptr(cJSON) state = json_parse(line);
    return g_intern_string(json_string(state, "mode"));
}

#define OPENING "\"scene\":\"The Old Gods\""

static void test_new_game_is_continued(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_start(desktop, NULL);
    desktop_tap(desktop, "Return");
    desktop_tap(desktop, "Return");
    g_assert_cmpstr(next_mode(desktop), ==, "guild");
    desktop_tap(desktop, "Return");
    g_assert_cmpstr(next_mode(desktop), ==, "guild");
    desktop_assert_next_has(desktop, OPENING);
    desktop_quit(desktop);

    desktop_start(desktop, NULL);
    desktop_tap(desktop, "Return");
    desktop_assert_next_has(desktop, OPENING);
    desktop_quit(desktop);
}

void add_title_tests(void) {
    g_test_add_func("/title/new-game-is-continued", test_new_game_is_continued);
}
