#include "desktop.h"
#include "screen.h"
#include "topics.h"

// The fight leaves the party's cards as they were.
#define HALL_WITH_RAT                                                                                        \
    "<maps><map name='Hall'><walls>\n..\n..\n..\n</walls><fight at='0,1' front='sump-rat'/></map>"           \
    "<monster name='sump-rat'><traits hp='1'/></monster>"                                                    \
    "<class name='hero' portrait='red-hair'><first hp='9' might='9' speed='9'/><last hp='9'/></class>"       \
    "<party><member name='Ann' class='hero'/></party></maps>"

// The key that walked into the fight is still down when it is over.
static void test_fight_with_a_key_held(void) {
    g_autoptr(Desktop) desktop = desktop_create();
    desktop_play(desktop, HALL_WITH_RAT);
    xdotool(desktop, "keydown", "w");
    desktop_assert_next_has(desktop, "\"mode\":\"battle\"");
    desktop_tap(desktop, "f");
    assert_next_pose(desktop, "0,1 north");
    g_auto(Image) beyond = shot_of(WINDOW_WIDTH, WINDOW_HEIGHT, "--at=0,1");
    screen_await_view(&beyond);
    xdotool(desktop, "keyup", "w");
    desktop_quit(desktop);
}

void add_battle_tests(void) {
    g_test_add_func("/battle/fight-with-a-key-held", test_fight_with_a_key_held);
}
