// The journal's screen, and the closing page.
#include "player.h"
#include "topics.h"
#include "ui/closing_screen.h"
#include "ui/journal_screen.h"
#include "ui/toast.h"

#define ERRAND(goal)                                                                                         \
    "<maps><map name='A'><walls>|_._._._</walls><start at='0,0' facing='e'/><key at='2,0' name='k'/>"        \
    "<goal at='3,0' " goal "/></map>"                                                                        \
    "<quest name='q' title='The Key'><step>Go.</step><step has='k'>On.</step></quest></maps>"

static const ScreenDef *play(Player *player, Control control) {
    player_tap(player, control);
    player_wait(player, 0.01);
    player_wait(player, 0.6);
    return interface_top_screen(player->session->interface, player->game);
}

static void test_journal_opens_and_closes(void) {
    g_autoptr(Player) player = player_create(ERRAND(""));
    g_assert_true(play(player, CONTROL_J) == &journal_screen);
    play(player, CONTROL_W);
    g_assert_null(play(player, CONTROL_J));
    g_assert_true(play(player, CONTROL_PAD_RIGHT_STICK_RIGHT) == &journal_screen);
    g_assert_null(play(player, CONTROL_PAD_B));
    g_assert_cmpstr(player_rest(player), ==, "0,0 east");
}

static void test_only_news_is_told(void) {
    g_autoptr(Player) player = player_create(ERRAND(""));
    play(player, CONTROL_W);
    g_assert_null(toast_text(player->session->interface));
    play(player, CONTROL_W);
    g_assert_cmpstr(toast_text(player->session->interface), ==, "Journal: The Key");
    player_wait(player, 5);
    g_assert_null(play(player, CONTROL_W));
    g_assert_true(player->game->won);
    g_assert_null(toast_text(player->session->interface));
}

static void test_closing_page_outlasts_a_hasty_press(void) {
    g_autoptr(Player) player = player_create(ERRAND("title='The End'"));
    play(player, CONTROL_W);
    play(player, CONTROL_W);
    g_assert_true(play(player, CONTROL_W) == &closing_screen);
    g_assert_true(play(player, CONTROL_SPACE) == &closing_screen);
    player_wait(player, 2);
    g_assert_null(play(player, CONTROL_SPACE));
    play(player, CONTROL_S);
    g_assert_null(play(player, CONTROL_W));
}

void add_story_tests(void) {
    g_test_add_func("/story/journal-opens-and-closes", test_journal_opens_and_closes);
    g_test_add_func("/story/only-news-is-told", test_only_news_is_told);
    g_test_add_func("/story/closing-page-outlasts-a-hasty-press", test_closing_page_outlasts_a_hasty_press);
}
