#include "desktop.h"
#include "screen.h"
#include "support/suite.h"
#include "topics.h"

#define ROOM(rows) "<maps><map name='Hall'><walls>\n" rows "\n</walls><start at='1,2'/></map></maps>"

static void test_save_is_shown_with_the_party_in_place(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, HALL);
    desktop_tap(desktop, "w");
    assert_next_pose(desktop, "1,1 north");
    scratch_write("world.xml", ROOM("...+..\n......\n......"));
    assert_next_pose(desktop, "1,1 north");
    g_auto(Image) edited = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, "--at=1,1");
    screen_await_view(&edited);
    desktop_quit(desktop);
}

static void test_broken_save_leaves_the_game_running(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, HALL);
    desktop_tap(desktop, "w");
    assert_next_pose(desktop, "1,1 north");
    g_auto(Image) good = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, "--at=1,1");
    screen_await_view(&good);
    scratch_write("world.xml", ROOM("...#..\n......\n......"));
    screen_await_notice_over(&good);
    desktop_tap(desktop, "s");
    assert_next_pose(desktop, "1,2 north");
    scratch_write("world.xml", HALL);
    assert_next_pose(desktop, "1,2 north");
    g_auto(Image) mended = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, NULL);
    screen_await_view(&mended);
    desktop_quit(desktop);
}

static void test_route_prints_what_run_prints(void) {
    const char *route = "north\nface west\nuse\nwest\nwest\n";
    g_autoptr(Desktop) desktop = desktop_create();
    scratch_write("world.xml", HALL);
    scratch_write("route", route);
    desktop->game = process_start(&(Call){.arguments = NAMES("play", "world.xml", "--trace", "--quality=low",
                                                             "--size=320x180", "--route=route"),
                                          .display = desktop->display,
                                          .loads_gl = true});
    g_auto(Outcome) run = call_run(&(Call){.arguments = NAMES("run", "world.xml"), .input = route});
    g_auto(GStrv) states = g_strsplit(g_strchomp(run.out), "\n", -1);
    g_assert_cmpuint(g_strv_length(states), ==, 6);
    for (char **state = states; *state; state++) {
        g_autofree char *shown = process_read_line(&desktop->game);
        g_assert_cmpstr(shown, ==, *state);
    }
}

void add_reload_tests(void) {
    g_test_add_func("/reload/save-is-shown-with-the-party-in-place",
                    test_save_is_shown_with_the_party_in_place);
    g_test_add_func("/reload/broken-save-leaves-the-game-running", test_broken_save_leaves_the_game_running);
    g_test_add_func("/reload/route-prints-what-run-prints", test_route_prints_what_run_prints);
}
