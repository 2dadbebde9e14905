#include "desktop.h"
#include "topics.h"
#include "ui/party_card.h"

#define HALL_WITH_GUILD                                                                                      \
    "<maps><map name='Hall'><walls>\n..\n</walls><house at='0,0' side='north' name='guild'/></map>"          \
    "<party gold='9999'><member name='Ada' class='blade'/></party></maps>"

// The name's letters are also the keys that move in a menu and change its tab, and must do none of that.
static void test_recruit_then_camp_by_a_click(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, HALL_WITH_GUILD);
    desktop_tap(desktop, "space");
    desktop_assert_next_has(desktop, "\"mode\":\"guild\"");
    xdotool(desktop, "key", "Return", "Return", "Return", "Return", "s", "e", "space", "w", "a", "BackSpace",
            "Return");
    desktop_assert_next_has(desktop, "\"name\":\"se w\"");
    xdotool(desktop, "mousemove", "9", "9", "click", "3");
    desktop_assert_next_has(desktop, "\"mode\":\"explore\"");
    Screen screen = screen_of_pixels(WINDOW_WIDTH, WINDOW_HEIGHT);
    vec2s card = rect_centre(party_card_place(screen, ROW_FRONT, 1));
    g_autofree char *x = g_strdup_printf("%d", (int)(card.x * screen.scale));
    g_autofree char *y = g_strdup_printf("%d", (int)(card.y * screen.scale));
    xdotool(desktop, "mousemove", x, y, "click", "1");
    desktop_assert_next_has(desktop, "\"mode\":\"camp\"");
    desktop_tap(desktop, "Escape");
    desktop_assert_next_has(desktop, "\"mode\":\"explore\"");
    desktop_quit(desktop);
}

// The layout has the letters. For one that it lacks, xdotool borrows a key for a moment, and a busy game
// looks the key up too late.
static void test_cyrillic_name_in_one_slow_frame(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_run(desktop, "setxkbmap", NAMES("ru"));
    desktop_play(desktop, HALL_WITH_GUILD);
    desktop_tap(desktop, "space");
    desktop_assert_next_has(desktop, "\"mode\":\"guild\"");
    desktop_pause(desktop);
    xdotool(desktop, "key", "Return", "Return", "Return", "Return", "Cyrillic_a", "Cyrillic_en",
            "Cyrillic_en", "Cyrillic_u", "Cyrillic_sha", "Cyrillic_ka", "Cyrillic_a", "Return");
    desktop_resume(desktop);
    desktop_assert_next_has(desktop, "\"name\":\"аннушка\"");
}

void add_camp_tests(void) {
    g_test_add_func("/camp/cyrillic-name-in-one-slow-frame", test_cyrillic_name_in_one_slow_frame);
    g_test_add_func("/camp/recruit-then-camp-by-a-click", test_recruit_then_camp_by_a_click);
}
