#include "player.h"

#include <math.h>

Player *player_create(const char *xml) {
    return player_in(world_from(xml));
}

Player *player_in(World *world) {
    Player *player = g_new(Player, 1);
    *player = (Player){.fixture = fixture_of(world, NORMAL_DIFFICULTY, NULL),
                       .settings = settings_default(),
                       .screen = screen_of_pixels(1280, 720)};
    player->game = player->fixture.game;
    player->session = session_create(player->game, &player->settings, NULL);
    return player;
}

void player_destroy(Player *player) {
    session_destroy(player->session);
    fixture_clear(&player->fixture);
    g_free(player);
}

bool player_send(Player *player, InputEvent event) {
    return session_handle(player->session, event, player->screen);
}

void player_press(Player *player, Control control) {
    player_send(player, (InputEvent){.kind = INPUT_PRESS, .control = control});
}

void player_release(Player *player, Control control) {
    player_send(player, (InputEvent){.kind = INPUT_RELEASE, .control = control});
}

void player_tap(Player *player, Control control) {
    player_press(player, control);
    player_release(player, control);
}

SettingsScreen *player_settings_screen(const Player *player) {
    return interface_state(player->session->interface, &settings_screen);
}

static void open_settings(Player *player) {
    const Menu *menu = player->session->interface->menu;
    if (!menu->is_open)
        player_tap(player, CONTROL_ESCAPE);
    for (int i = 0; !g_str_equal(menu_form(menu).widgets[menu->focus].label, "Settings"); i++) {
        g_assert_cmpint(i, <, FORM_MAX_WIDGETS);
        player_tap(player, CONTROL_DOWN);
    }
    player_tap(player, CONTROL_ENTER);
}

void player_go_to_setting(Player *player, const char *label) {
    const SettingsScreen *screen = player_settings_screen(player);
    if (!screen->is_open)
        open_settings(player);
    for (int tab = 0; tab < SETTINGS_TAB_COUNT; tab++) {
        SettingsPage page = settings_page(screen->tab, &player->settings);
        for (int row = 0; row < page.count; row++) {
            if (g_str_equal(page.rows[screen->list.focus].label, label))
                return;
            player_tap(player, CONTROL_DOWN);
        }
        player_tap(player, CONTROL_PAGE_DOWN);
    }
    g_error("there is no setting called %s", label);
}

void player_wait(Player *player, double seconds) {
    interface_advance(player->session->interface, player->game, seconds);
    session_advance(player->session, seconds);
}

Viewpoint player_place(const Player *player) {
    return camera_place(walk_camera(player->session->walk));
}

const char *player_rest(Player *player) {
    player_wait(player, 10);
    g_assert_false(walk_is_busy(player->session->walk));
    Viewpoint place = player_place(player);
    Direction facing = player->game->pose.facing;
    assert_near(remainder(place.yaw - direction_angle(facing), 360), 0);
    g_autofree char *text = g_strdup_printf("%g,%g %s", place.x, place.z, direction_name(facing));
    return g_intern_string(text);
}
