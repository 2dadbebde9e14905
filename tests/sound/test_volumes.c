#include "listener.h"
#include "studio.h"
#include "support/suite.h"
#include "topics.h"

// Of something that only `heard` governs, with `changed` set to that percentage.
static double level_with(Volume heard, Volume changed, int percent) {
    g_autoptr(Studio) studio = studio_create();
    studio->soundscape.volumes.percent[changed] = percent;
    studio_record(studio, 0.2);
    g_assert_cmpint(mixer_is_mute(studio->mixer), ==, changed == VOLUME_MASTER && percent == 0);
    studio->soundscape.music = heard == VOLUME_MUSIC ? "battle" : NULL;
    studio->soundscape.ambience = heard == VOLUME_AMBIENCE ? "gaol" : NULL;
    if (heard == VOLUME_EFFECTS)
        studio_play(studio, "bell", (Bearing){0});
    studio_record(studio, 1);
    return tape_level(studio, LEFT);
}

static void test_each_governs_its_own(void) {
    for (Volume heard = VOLUME_MUSIC; heard < VOLUME_COUNT; heard++) {
        double full = level_with(heard, heard, FULL_VOLUME);
        for (Volume changed = 0; changed < VOLUME_COUNT; changed++) {
            bool governs = changed == heard || changed == VOLUME_MASTER;
            g_assert_cmpfloat_with_epsilon(level_with(heard, changed, 50), governs ? full - 12 : full, 0.1);
            g_assert_cmpfloat(level_with(heard, changed, 0), ==, governs ? SILENCE : full);
        }
    }
}

static void test_menu(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player_go_to_setting(player, "Master");
    player_tap(player, CONTROL_RIGHT);
    player_go_to_setting(player, "Music");
    for (int i = 0; i < 12; i++)
        player_tap(player, CONTROL_LEFT);
    player_go_to_setting(player, "Effects");
    player_tap(player, CONTROL_LEFT);
    Volumes expected = {{100, 0, 100, 90}}, heard = soundtrack_soundscape(player->session).volumes;
    g_assert_cmpmem(&heard, sizeof heard, &expected, sizeof expected);
    player_tap(player, CONTROL_ESCAPE);
    g_assert_true(player->session->interface->menu->is_open);
}

static void test_file(void) {
    g_autofree char *path = scratch_path("settings.xml");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    Settings saved = settings_default();
    saved.volumes = (Volumes){{80, 0, 35, 100}};
    g_assert_true(settings_save(&saved, path, NULL));
    Settings loaded = settings_load(path, diagnostics);
    g_assert_cmpmem(&loaded.volumes, sizeof(Volumes), &saved.volumes, sizeof(Volumes));
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 0);

    scratch_write("settings.xml", "<settings><volume master='101' music='20'/></settings>");
    loaded = settings_load(path, diagnostics);
    Volumes expected = {{100, 20, 100, 100}};
    g_assert_cmpmem(&loaded.volumes, sizeof(Volumes), &expected, sizeof expected);
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 1);
}

void add_volume_tests(void) {
    g_test_add_func("/volumes/each-governs-its-own", test_each_governs_its_own);
    g_test_add_func("/volumes/menu", test_menu);
    g_test_add_func("/volumes/file", test_file);
}
