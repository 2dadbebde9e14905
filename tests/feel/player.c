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
    pads_plug(&player->pads, 0);
    player->game = player->fixture.game;
    player->session = session_create(player->game, &player->settings, NULL);
    return player;
}

void player_destroy(Player *player) {
    session_destroy(player->session);
    fixture_clear(&player->fixture);
    g_free(player);
}

Player player_at(Session *session, Steward *steward) {
    Player player = {.game = session->game,
                     .settings = *session->interface->settings,
                     .session = session,
                     .steward = steward,
                     .screen = session->interface->screen};
    pads_plug(&player.pads, 0);
    return player;
}

bool player_send(Player *player, InputEvent event) {
    bool is_stale = session_handle(player->session, event, player->screen);
    if (event.kind <= INPUT_POINTER)
        player->devices_used |=
            1 << (event.kind == INPUT_POINTER ? DEVICE_MOUSE : control_device(event.control));
    if (player->steward) {
        steward_serve(player->steward);
        player->game = player->session->game;
    }
    return is_stale;
}

bool player_point(Player *player, Rect place) {
    float scale = player->screen.scale;
    vec2s point = rect_centre(place);
    return player_send(player, (InputEvent){INPUT_POINTER, .x = point.x * scale, .y = point.y * scale});
}

void player_poll(Player *player) {
    g_autoptr(GArray) events = pads_poll(&player->pads);
    for (guint i = 0; i < events->len; i++)
        player_send(player, g_array_index(events, InputEvent, i));
}

static void set_down(Player *player, Control control, bool is_down) {
    if (control_device(control) == DEVICE_PAD) {
        pads_set(&player->pads, 0, control, is_down);
        player_poll(player);
    } else {
        player_send(player, (InputEvent){.kind = is_down ? INPUT_PRESS : INPUT_RELEASE, .control = control});
    }
}

void player_press(Player *player, Control control) {
    set_down(player, control, true);
}

void player_release(Player *player, Control control) {
    set_down(player, control, false);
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
