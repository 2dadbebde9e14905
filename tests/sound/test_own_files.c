// A modder's own sounds.
#include "listener.h"
#include "load/sound_files.h"
#include "studio.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

#include <unistd.h>

#define WITH_AMBIENCE(name) SOUND_MAP("<theme name='t' ambience='" name "'/>", "theme='t'", "|_", "")
#define WITH_SOUND(name) SOUND_MAP("", "", "|_", "<script on='use' at='0,0'>sound('" name "')</script>")

// A copy, with `damage` bytes of its middle overwritten, and cut to at most `length`.
static char *write_spoilt(const char *original, const char *name, size_t damage, size_t length) {
    g_autofree char *bytes = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(original, &bytes, &size, NULL));
    memset(bytes + size / 2, 'x', damage);
    scratch_write(name, "");
    char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, bytes, (gssize)MIN(size, length), NULL));
    return path;
}

static char *write_bell(const char *name, size_t damage, size_t length) {
    return write_spoilt(SOUND_FOLDER "/effects/bell.ogg", name, damage, length);
}

static void test_are_heard(void) {
    g_free(write_bell("my sounds/gong.OGG", 0, SIZE_MAX));
    g_autoptr(Studio) studio = studio_create();
    g_autoptr(Player) ringer = player_with_scripts(WITH_SOUND("my sounds/gong.OGG"));
    player_tap(ringer, CONTROL_SPACE);
    mixer_play(studio->mixer, ringer->session->foley.sounds);
    studio_record(studio, 8);
    g_assert_cmpfloat(tape_peak(studio), >, -20);

    g_autoptr(Player) dweller = player_with_scripts(WITH_AMBIENCE("my sounds/gong.OGG"));
    studio->soundscape = soundtrack_soundscape(dweller->session);
    studio_record(studio, 8);
    studio_record(studio, 8);
    g_assert_cmpfloat(tape_peak(studio), >, -20);
}

static void assert_both_refuse(const char *ambience_world, const char *script_world, const char *says) {
    scratch_write("world.xml", ambience_world);
    g_auto(Outcome) outcome = run_game("check", "world.xml");
    assert_status(outcome, 1);
    assert_contains(outcome.out, says);
    g_autoptr(Player) player = player_with_scripts(script_world);
    assert_hears(player, CONTROL_SPACE, "");
    assert_contains(player->session->foley.fault, says);
}
#define assert_refused(name, says) assert_both_refuse(WITH_AMBIENCE(name), WITH_SOUND(name), says)

static void test_path_rules(void) {
    assert_refused("../gong.ogg", "is not a path down from the world's folder");
    assert_refused("/gong.ogg", "is not a path down from the world's folder");
    g_autofree char *link = scratch_path("link.ogg");
    g_assert_no_errno(symlink(SOUND_FOLDER "/music/town.ogg", link));
    assert_refused("link.ogg", "does not lead to a file inside the world's folder");
    scratch_write("folder.ogg/inside", "");
    assert_refused("folder.ogg", "is not an ordinary file");
    g_autofree char *huge = write_bell("huge.ogg", 0, SIZE_MAX);
    g_assert_no_errno(truncate(huge, (SOUND_MAX_MIB << 20) + 1));
    assert_refused("huge.ogg", "is over the limit of 16 MiB");
}

static void test_missing(void) {
    scratch_write("a.xml", WITH_AMBIENCE("gong.ogg"));
    scratch_write("b.xml", WITH_AMBIENCE("cistern"));
    g_auto(Outcome) outcome = run_game("check", "a.xml", "b.xml");
    assert_contains(outcome.out, "there is no file \"gong.ogg\"");
    assert_contains(outcome.out, "cisterns");
    g_autoptr(Player) player = player_with_scripts(WITH_SOUND("gong.ogg"));
    assert_hears(player, CONTROL_SPACE, "");
    g_assert_null(player->session->foley.fault);
}

static void assert_told(const Studio *studio) {
    g_autofree char *fault = g_async_queue_try_pop(studio->faults);
    g_assert_cmpstr(fault, ==,
                    "\"bad.ogg\" cannot be read as Ogg Vorbis: export it again from a sound editor");
}

static void test_corrupt(void) {
    static const size_t spoilings[][2] = {{0, 0}, {0, 40}, {0, 3000}, {100, SIZE_MAX}};
    for (size_t i = 0; i < G_N_ELEMENTS(spoilings); i++) {
        g_autofree char *path = write_bell("bad.ogg", spoilings[i][0], spoilings[i][1]);
        g_autoptr(Studio) studio = studio_create();
        studio_play(studio, path, (Bearing){0});
        studio_record(studio, 0.5);
        g_assert_cmpfloat(tape_peak(studio), ==, SILENCE);
        assert_told(studio);
        studio->soundscape.ambience = path;
        studio_record(studio, 8);
        studio_record(studio, 1);
        g_assert_cmpfloat(tape_peak(studio), ==, SILENCE);
        assert_told(studio);
    }
}

static void assert_check_says(const char *world, int status, const char *says) {
    scratch_write("world.xml", world);
    g_auto(Outcome) outcome = run_game("check", "world.xml");
    assert_status(outcome, status);
    assert_contains(outcome.out, says);
}

static void test_check(void) {
    g_free(write_bell("good.ogg", 0, SIZE_MAX));
    g_free(write_bell("bad.ogg", 100, SIZE_MAX));
    scratch_write("mill.wav", "RIFF");
    assert_check_says(WITH_AMBIENCE("good.ogg"), 0, "0 errors, 0 warnings");
    assert_check_says(WITH_AMBIENCE("bad.ogg"), 1, "error: \"bad.ogg\" cannot be read as Ogg Vorbis");
    assert_check_says(WITH_AMBIENCE("mill.wav"), 1, "error: \"mill.wav\" is not an .ogg file");
    assert_check_says(WITH_SOUND("bad.ogg"), 0, "warning: \"bad.ogg\" cannot be read as Ogg Vorbis");
    assert_check_says(WITH_SOUND("mill.wav"), 0, "warning: \"mill.wav\" is not an .ogg file");
    assert_check_says(WITH_SOUND("gone.ogg"), 0, "warning: there is no file \"gone.ogg\"");
    assert_check_says(WITH_SOUND("good.ogg') sound('door.open') sound(roll(3) .. '.ogg"), 0, "0 warnings");
}

static void test_saved_loop_begins_again(void) {
    g_autoptr(Studio) studio = studio_create();
    for (int save = 0; save < 2; save++) {
        g_free(write_bell("bad.ogg", 0, save == 0 ? 40 : SIZE_MAX));
        g_autoptr(Player) player = player_with_scripts(WITH_AMBIENCE("bad.ogg"));
        studio->soundscape = soundtrack_soundscape(player->session);
        memset(studio->soundscape.presences, 0, sizeof studio->soundscape.presences);
        studio_record(studio, 1);
        g_assert_cmpint(tape_peak(studio) > SILENCE, ==, save);
    }
    assert_told(studio);
}

static void test_short_loop(void) {
    g_autofree char *path =
        write_spoilt(SOURCE_FOLDER "/tests/sound/two-samples.ogg", "blip.ogg", 0, SIZE_MAX);
    assert_check_says(WITH_SOUND("blip.ogg"), 0, "0 warnings");
    assert_check_says(WITH_AMBIENCE("blip.ogg"), 1, "\"blip.ogg\" is too short to loop");
    g_autoptr(Studio) studio = studio_create();
    studio->soundscape.ambience = path;
    studio_record(studio, 0.1);
    g_autofree char *fault = g_async_queue_try_pop(studio->faults);
    assert_contains(fault, "too short to loop");
}

// Each that is opened gives a fault.
static void test_crowd_is_not_decoded_in_vain(void) {
    g_autoptr(Studio) studio = studio_create();
    for (const char *const *name = NAMES("bell", "chime", "rumble", "splash", "creak"); *name; name++)
        studio_play(studio, *name, (Bearing){0});
    g_autofree char *path = write_bell("bad.ogg", 0, 40);
    studio_play(studio, path, (Bearing){0});
    studio_record(studio, 0.1);
    g_assert_cmpint(g_async_queue_length(studio->faults), ==, 0);
}

void add_own_file_tests(void) {
    g_test_add_func("/own-files/are-heard", test_are_heard);
    g_test_add_func("/own-files/path-rules", test_path_rules);
    g_test_add_func("/own-files/missing", test_missing);
    g_test_add_func("/own-files/corrupt", test_corrupt);
    g_test_add_func("/own-files/check", test_check);
    g_test_add_func("/own-files/short-loop", test_short_loop);
    g_test_add_func("/own-files/saved-loop-begins-again", test_saved_loop_begins_again);
    g_test_add_func("/own-files/crowd-is-not-decoded-in-vain", test_crowd_is_not_decoded_in_vain);
}
