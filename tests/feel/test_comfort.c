#include "player.h"
#include "topics.h"

#include <math.h>

#define AHEAD(features)                                                                                      \
    "<maps><map name='A'><walls>|_._._._._._._._._</walls><start at='0,0' facing='east'/>" features          \
    "</map></maps>"

// The most of each that is seen as the party walks east.
typedef struct {
    float sway; // of the eye: up, down, round, or from its place behind the party
    float redness, grace_change;
} Worst;

static Worst worst_of(Player *player, Control control) {
    Worst worst = {0};
    float grace = 0;
    player_tap(player, control);
    for (int frame = 0; frame < 200; frame++) {
        player_wait(player, 0.01);
        Scene scene = session_scene(player->session);
        double lean = fabs(hypot(scene.eye.x - scene.party.x, scene.eye.z - scene.party.z) - CAMERA_SETBACK);
        double turn = fabs(remainder(scene.eye.yaw, 90));
        double sway = lean + turn + fabs(scene.party.z) + fabsf(scene.lift) + fabsf(scene.veil.slide) +
                      scene.veil.curtain_end;
        worst.sway = MAX(worst.sway, (float)sway);
        worst.redness = MAX(worst.redness, scene.veil.wash.x);
        if (grace > 0 && scene.veil.grace > 0)
            worst.grace_change = MAX(worst.grace_change, fabsf(scene.veil.grace - grace));
        grace = scene.veil.grace;
    }
    return worst;
}

// Grace is shown only where some danger remains, so a second flies the other way.
#define FIREBALL                                                                                             \
    AHEAD("<actor is='fireball' at='2,0' facing='west'/><actor is='fireball' at='3,0' facing='east'/>")

static void test_head_bob_can_be_turned_off(void) {
    static const struct {
        const char *world;
        Control control;
    } jolts[] = {{AHEAD("<stairs at='1,0' to='2,0'/>"), CONTROL_W},
                 {AHEAD("<pit at='1,0' to='2,0'/>"), CONTROL_W},
                 {AHEAD("<teleporter at='1,0' to='2,0' transition='slide'/>"), CONTROL_W},
                 {AHEAD("<teleporter at='1,0' to='2,0' transition='wipe'/>"), CONTROL_W},
                 {AHEAD("<spinner at='1,0'/>"), CONTROL_W},
                 {AHEAD("<trap at='1,0'/>"), CONTROL_W},
                 {FIREBALL, CONTROL_W},
                 {AHEAD(""), CONTROL_A}};
    for (size_t i = 0; i < G_N_ELEMENTS(jolts); i++) {
        g_test_message("%s", jolts[i].world);
        g_autoptr(Player) usual = player_create(jolts[i].world);
        g_autoptr(Player) calm = player_create(jolts[i].world);
        calm->settings.reduced_motion = true;
        g_assert_cmpfloat(worst_of(usual, jolts[i].control).sway, >, 0.005);
        assert_near(worst_of(calm, jolts[i].control).sway, 0);
        g_assert_cmpstr(player_rest(calm), ==, player_rest(usual));
    }
}

static void test_flashes_and_grace_can_be_stilled(void) {
    for (int flickers = 0; flickers <= 1; flickers++) {
        g_autoptr(Player) trapped = player_create(AHEAD("<trap at='1,0'/>"));
        g_autoptr(Player) burnt = player_create(FIREBALL);
        trapped->settings.flicker = burnt->settings.flicker = flickers;
        Worst worst = worst_of(burnt, CONTROL_W);
        g_assert_cmpint(worst_of(trapped, CONTROL_W).redness > 0, ==, flickers);
        g_assert_cmpint(worst.redness > 0, ==, flickers);
        g_assert_cmpint(worst.grace_change > 0, ==, flickers);
        g_assert_cmpfloat(session_scene(burnt->session).veil.grace, >, 0);
    }
}

static void test_speed_is_the_settings_and_not_the_refresh_rates(void) {
    static const int rates[] = {30, 60, 144, 360};
    const SettingDef *def = setting_def(SETTING_STEP_SPEED);
    for (int speed = def->least; speed <= def->most; speed += def->step) {
        for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
            g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
            player->settings.step_speed = speed;
            player_press(player, CONTROL_W);
            for (int frame = 0; frame < rates[i]; frame++)
                player_wait(player, 1.0 / rates[i]);
            assert_near(-player_place(player).z, speed / 100.0 / CAMERA_STEP_SECONDS);
        }
    }
}

// Every screen is laid out to be whole in that many units.
static void test_every_scale_has_room_for_the_layout(void) {
    static const int sizes[][2] = {{1280, 720}, {1024, 768}, {2560, 1080}, {600, 900}};
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    setting_set(&player->settings, SETTING_INTERFACE_SCALE, G_MAXINT);
    do {
        for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
            Screen screen = session_screen(player->session, screen_of_pixels(sizes[i][0], sizes[i][1]));
            g_assert_cmpfloat(screen_roominess(screen), >, 0.9999);
            g_assert_cmpfloat_with_epsilon(screen_roominess(screen) * player->settings.interface_scale, 100,
                                           0.01);
            g_assert_cmpfloat_with_epsilon(screen.width * screen.scale, sizes[i][0], 0.01);
        }
    } while (setting_step(&player->settings, SETTING_INTERFACE_SCALE, -1));
}

void add_comfort_tests(void) {
    g_test_add_func("/comfort/head-bob-can-be-turned-off", test_head_bob_can_be_turned_off);
    g_test_add_func("/comfort/flashes-and-grace-can-be-stilled", test_flashes_and_grace_can_be_stilled);
    g_test_add_func("/comfort/speed-is-the-settings-and-not-the-refresh-rates",
                    test_speed_is_the_settings_and_not_the_refresh_rates);
    g_test_add_func("/comfort/every-scale-has-room-for-the-layout", test_every_scale_has_room_for_the_layout);
}
