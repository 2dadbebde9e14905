// Exploring with the mouse: the helm, and clicks on the view.
#include "player.h"
#include "topics.h"
#include "ui/helm.h"
#include "ui/hud.h"
#include "ui/prompts.h"

static const Rect AHEAD = {640, 360, 0, 0};

#define WITH_LEVER                                                                                           \
    "<maps><map name='Cell'><walls>\n....\n</walls><start at='0,0'/><switch at='0,0' side='north' "          \
    "toggles='bars'/><gate at='0,0' side='east' name='bars'/></map></maps>"

static Device device_of(const Player *player) {
    return player->session->interface->grip.device;
}

static Player *player_with_mouse(const char *world) {
    Player *player = player_create(world);
    player_point(player, (Rect){0});
    return player;
}

static void click(Player *player, Rect place) {
    player_point(player, place);
    player_tap(player, CONTROL_MOUSE_LEFT);
}

static Rect button(const Player *player, Action action) {
    return helm_button_place(player->screen, action);
}

static void test_helm_comes_and_goes(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    Rect forward = button(player, ACTION_FORWARD);
    g_assert_false(player_point(player, forward));
    forward.x += 5;
    g_assert_false(player_point(player, forward));
    g_assert_cmpint(device_of(player), ==, DEVICE_KEYBOARD);
    player_tap(player, CONTROL_MOUSE_LEFT);
    g_assert_cmpint(device_of(player), ==, DEVICE_MOUSE);
    g_assert_cmpstr(player_rest(player), ==, "0,0 north");
    g_assert_true(player_send(player, (InputEvent){.kind = INPUT_PRESS, .control = CONTROL_LEFT_SHIFT}));
    g_assert_cmpint(device_of(player), ==, DEVICE_KEYBOARD);
    player_point(player, forward);
    g_assert_true(player_point(player, AHEAD));
    g_assert_cmpint(device_of(player), ==, DEVICE_MOUSE);
    g_assert_false(player_point(player, (Rect){.x = 100, .y = 300}));
    g_assert_true(player_point(player, forward));
}

static void test_arrows_at_any_size(void) {
    static const struct {
        Action action;
        const char *rest;
    } moves[] = {{ACTION_FORWARD, "0,-1 north"},     {ACTION_BACK, "0,1 north"},
                 {ACTION_TURN_LEFT, "0,0 west"},     {ACTION_TURN_RIGHT, "0,0 east"},
                 {ACTION_STRAFE_LEFT, "-1,0 north"}, {ACTION_STRAFE_RIGHT, "1,0 north"}};
    const Screen screens[] = {screen_of_pixels(1280, 720), screen_of_pixels(1920, 1080),
                              screen_of_pixels(800, 1200)};
    for (size_t i = 0; i < G_N_ELEMENTS(moves) * G_N_ELEMENTS(screens); i++) {
        g_autoptr(Player) player = player_with_mouse(ENDLESS_PLAIN);
        player->screen = screens[i / G_N_ELEMENTS(moves)];
        click(player, button(player, moves[i % G_N_ELEMENTS(moves)].action));
        g_assert_cmpstr(player_rest(player), ==, moves[i % G_N_ELEMENTS(moves)].rest);
    }
}

static void test_every_deed_has_a_button(void) {
    Screen screen = screen_of_pixels(1280, 720);
    for (Action action = ACTION_FORWARD; action <= ACTION_MENU; action++)
        if (action != ACTION_TURN_AROUND)
            g_assert_cmpint(helm_button_at(screen, rect_centre(helm_button_place(screen, action))), ==,
                            action);
}

// It is half way through its third step.
static Player *player_holding_forward(void) {
    Player *player = player_with_mouse(ENDLESS_PLAIN);
    player_point(player, button(player, ACTION_FORWARD));
    player_press(player, CONTROL_MOUSE_LEFT);
    player_wait(player, 2.5 * CAMERA_STEP_SECONDS);
    return player;
}

static void test_hold_walks_until_let_go(void) {
    g_autoptr(Player) released = player_holding_forward();
    player_release(released, CONTROL_MOUSE_LEFT);
    g_assert_cmpstr(player_rest(released), ==, "0,-3 north");
    g_autoptr(Player) slid_off = player_holding_forward();
    player_point(slid_off, button(slid_off, ACTION_BACK));
    g_assert_cmpstr(player_rest(slid_off), ==, "0,-3 north");
    g_autoptr(Player) unfocused = player_holding_forward();
    player_send(unfocused, (InputEvent){.kind = INPUT_FOCUS_LOST});
    g_assert_cmpstr(player_rest(unfocused), ==, "0,-3 north");
}

static void test_click_opens_a_door_but_no_secret_one(void) {
    g_autoptr(Player) holder = player_with_mouse(WORLD_XML("", "..\n.+\n.."));
    player_point(holder, AHEAD);
    player_press(holder, CONTROL_MOUSE_LEFT);
    g_assert_cmpstr(player_rest(holder), ==, "0,1 north");
    g_autoptr(Player) seeker = player_with_mouse(WORLD_XML("", ".?\n.."));
    click(seeker, AHEAD);
    g_assert_cmpstr(player_rest(seeker), ==, "0,1 north");
}

static void test_lever_by_view_prompt_and_button(void) {
    g_autoptr(Player) player = player_with_mouse(WITH_LEVER);
    Prompts prompts = prompts_of(player->game);
    const Rect places[] = {AHEAD, prompt_place(&prompts, player->screen, 0), button(player, ACTION_USE)};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        click(player, places[i]);
        player_rest(player);
        g_assert_cmpint(player->game->flags[0], ==, i % 2 == 0);
    }
    player_tap(player, CONTROL_F1);
    click(player, AHEAD);
    player_rest(player);
    g_assert_true(player->game->flags[0]);
}

static void test_click_takes_no_stairs_that_are_behind(void) {
    g_autoptr(Player) player =
        player_with_mouse("<maps><map name='Below'><walls>\n..\n..\n</walls><stairs at='0,1' side='south' "
                          "map='Above' to='0,0'/>"
                          "</map><map name='Above'><walls>\n..\n</walls></map></maps>");
    click(player, AHEAD);
    g_assert_cmpstr(player_rest(player), ==, "0,1 north");
    for (int turns = 0; turns < 2; turns++) {
        click(player, button(player, ACTION_TURN_LEFT));
        player_rest(player);
    }
    click(player, AHEAD);
    g_assert_cmpstr(player->game->map->name, ==, "Above");
}

static void test_compass_opens_the_map(void) {
    for (int minimap = 0; minimap < AUTOMAP_COUNT; minimap++) {
        g_autoptr(Player) player = player_with_mouse(ENDLESS_PLAIN);
        player->settings.minimap = minimap;
        click(player, hud_bearings_place(player->screen, minimap));
        g_assert_true(player->session->interface->map->is_open);
    }
}

static void test_faults_are_put_away_by_mouse_and_pad(void) {
    g_autoptr(Player) player = player_with_mouse(ENDLESS_PLAIN);
    Notices *notices = session_notices(player->session);
    notices_add(notices, "A fault", "Mend it.");
    click(player, AHEAD);
    g_assert_nonnull(notices_text(notices, 0));
    click(player, (Rect){.x = 1030, .y = 38});
    g_assert_null(notices_text(notices, 0));
    notices_add(notices, "A fault", "Mend it.");
    player_tap(player, CONTROL_PAD_BACK);
    g_assert_null(notices_text(notices, 0));
    g_assert_false(player->session->interface->showing_keys);
}

void add_mouse_tests(void) {
    g_test_add_func("/mouse/helm-comes-and-goes", test_helm_comes_and_goes);
    g_test_add_func("/mouse/arrows-at-any-size", test_arrows_at_any_size);
    g_test_add_func("/mouse/every-deed-has-a-button", test_every_deed_has_a_button);
    g_test_add_func("/mouse/hold-walks-until-let-go", test_hold_walks_until_let_go);
    g_test_add_func("/mouse/click-opens-a-door-but-no-secret-one", test_click_opens_a_door_but_no_secret_one);
    g_test_add_func("/mouse/lever-by-view-prompt-and-button", test_lever_by_view_prompt_and_button);
    g_test_add_func("/mouse/click-takes-no-stairs-that-are-behind",
                    test_click_takes_no_stairs_that_are_behind);
    g_test_add_func("/mouse/compass-opens-the-map", test_compass_opens_the_map);
    g_test_add_func("/mouse/faults-are-put-away-by-mouse-and-pad", test_faults_are_put_away_by_mouse_and_pad);
}
