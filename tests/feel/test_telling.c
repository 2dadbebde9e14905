// The message band, and routes that are shown in the window.
#include "player.h"
#include "topics.h"

static GArray *route_north(int length) {
    GArray *route = g_array_new(FALSE, FALSE, sizeof(RouteStep));
    for (RouteStep north = {.kind = COMMAND_GO, .direction = DIRECTION_NORTH}; length > 0; length--)
        g_array_append_val(route, north);
    return route;
}

static void test_a_route_holds_every_move(void) {
    for (int i = 0; command_spelling(i); i++) {
        Command move;
        g_assert_true(command_parse(command_spelling(i), &move));
        Command kept = route_step_command(route_step_of(move));
        g_assert_true(kept.kind == move.kind && kept.direction == move.direction &&
                      kept.quarter_turns == move.quarter_turns);
    }
}

static void wait_in_frames(Player *player, double seconds) {
    for (int frame = 0; frame < seconds * 100; frame++)
        player_wait(player, 0.01);
}

static void test_route_is_walked_to_its_end(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    g_autoptr(GArray) route = route_north(20);
    session_begin(player->session, route);
    wait_in_frames(player, 1);
    double before = player_place(player).z;
    wait_in_frames(player, 1.6);
    g_assert_cmpfloat_with_epsilon(before - player_place(player).z, 1.6 / CAMERA_STEP_SECONDS, 0.5);
    wait_in_frames(player, 4);
    g_assert_false(session_is_moving(player->session));
    g_assert_cmpstr(player_rest(player), ==, "0,-20 north");
}

static void test_any_key_takes_over(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    g_autoptr(GArray) route = route_north(100);
    session_begin(player->session, route);
    wait_in_frames(player, 1);
    player_tap(player, CONTROL_K);
    wait_in_frames(player, 4);
    g_assert_cmpstr(player_rest(player), ==, "0,-2 north");
    player_tap(player, CONTROL_S);
    g_assert_cmpstr(player_rest(player), ==, "0,-1 north");
}

static void test_start_is_told(void) {
    g_autoptr(Player) player =
        player_create("<maps><map name='A'><walls>..</walls><sign at='0,0' text='Welcome.'/></map></maps>");
    session_begin(player->session, NULL);
    g_assert_cmpstr(messages_saying(player->session->interface->messages), ==, "“Welcome.”");
}

static void test_long_story_is_told_whole_and_slowly(void) {
    enum { CHARACTERS_READ_IN_A_SECOND = 17 };
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    Messages *messages = player->session->interface->messages;
    g_autoptr(GString) story = g_string_new(NULL);
    for (int i = 0; i < 40; i++)
        g_string_append_printf(story, "Stèle number %d is cracked. ", i);
    messages_say(messages, story->str);
    g_autoptr(GString) told = g_string_new(NULL);
    for (const char *page; (page = messages_saying(messages));) {
        g_assert_cmpint(g_utf8_strlen(page, -1), <=, 310);
        g_assert_cmpfloat(messages_rest(messages) * CHARACTERS_READ_IN_A_SECOND, >, g_utf8_strlen(page, -1));
        g_string_append_printf(told, "%s ", page);
        g_assert_true(messages_advance(messages, messages_rest(messages) + 1));
    }
    g_assert_cmpstr(told->str, ==, story->str);
}

void add_telling_tests(void) {
    g_test_add_func("/telling/a-route-holds-every-move", test_a_route_holds_every_move);
    g_test_add_func("/telling/route-is-walked-to-its-end", test_route_is_walked_to_its_end);
    g_test_add_func("/telling/any-key-takes-over", test_any_key_takes_over);
    g_test_add_func("/telling/start-is-told", test_start_is_told);
    g_test_add_func("/telling/long-story-is-told-whole-and-slowly", test_long_story_is_told_whole_and_slowly);
}
