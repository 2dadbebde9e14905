// The thread, and the card. OpenAL chooses its driver once, so a test of one has a process to itself.
#include "listener.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/stat.h>

static void wake(void) {
}

static void test_fault_is_shown(void) {
    scratch_write("bad.ogg", "OggS, but no more");
    g_autoptr(Player) player =
        player_with_scripts(SOUND_MAP("<theme name='t' ambience='bad.ogg'/>", "theme='t'", "|_", ""));
    g_autoptr(Speaker) speaker = speaker_create(SOURCE_FOLDER, wake);
    for (int tries = 0; !soundtrack_play(player->session, speaker, true); tries++) {
        g_assert_cmpint(tries, <, 100 * PATIENCE_SECONDS);
        g_usleep(G_USEC_PER_SEC / 100);
    }
    assert_contains(notices_text(session_notices(player->session), 0), "\"bad.ogg\" cannot be read");
}

static void play_for_a_moment(const char *drivers, bool has_focus) {
    g_setenv("ALSOFT_DRIVERS", drivers, TRUE);
    speaker_hush();
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    g_autoptr(Speaker) speaker = speaker_create(SOURCE_FOLDER, wake);
    for (int step = 0; step < 200; step++) {
        player_hear(player, CONTROL_W);
        player_tap(player, CONTROL_W);
        g_assert_false(soundtrack_play(player->session, speaker, has_focus));
    }
}

// With no file to write, the wave driver has no device.
static void test_no_card(void) {
    if (g_test_subprocess()) {
        play_for_a_moment("wave", true);
        return;
    }
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("");
}

// Returns the file that opening the wave driver will now make.
static char *set_wave_file(void) {
    char *wave = scratch_path("heard.wav");
    g_autofree char *text = g_strdup_printf("[wave]\nfile=%s\n", wave);
    g_autofree char *configuration = scratch_path("alsoft.conf");
    scratch_write("alsoft.conf", text);
    g_setenv("ALSOFT_CONF", configuration, TRUE);
    return wave;
}

static void test_only_play_opens_the_card(void) {
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    g_autofree char *wave = set_wave_file();
    scratch_write("world.xml", SOUND_MAP("", "", "|_._", "<goal at='1,0'/>"));
    const char *const *calls[] = {NAMES("check", "world.xml"), NAMES("run", "world.xml"),
                                  NAMES("shot", "--size=160x90", "--out=shot.png", "world.xml")};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_auto(Outcome) outcome = call_run(
            &(Call){.arguments = calls[i], .input = "forward\n", .sound_drivers = "wave", .loads_gl = true});
        assert_status(outcome, 0);
    }
    play_for_a_moment("wave", false);
    g_assert_false(g_file_test(wave, G_FILE_TEST_EXISTS));
    play_for_a_moment("wave", true);
    g_assert_true(g_file_test(wave, G_FILE_TEST_EXISTS));
}

static void walk_until_written(Player *player, Speaker *speaker, const char *path) {
    for (int tries = 0; !g_file_test(path, G_FILE_TEST_IS_REGULAR); tries++) {
        g_assert_cmpint(tries, <, 100 * PATIENCE_SECONDS);
        player_hear(player, CONTROL_W);
        player_tap(player, CONTROL_W);
        soundtrack_play(player->session, speaker, true);
        g_usleep(G_USEC_PER_SEC / 100);
    }
}

// The wave driver loses its device when a write fails, as one to a pipe does once the reader has gone.
static void test_lost_card_is_replaced(void) {
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    g_autofree char *wave = set_wave_file();
    g_assert_no_errno(mkfifo(wave, 0600));
    signal(SIGPIPE, SIG_IGN);
    g_setenv("ALSOFT_DRIVERS", "wave", TRUE);
    speaker_hush();
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    g_autoptr(Speaker) speaker = speaker_create(SOURCE_FOLDER, wake);
    soundtrack_play(player->session, speaker, true);
    FILE *card = fopen(wave, "rb");
    char heard[16384];
    g_assert_cmpuint(fread(heard, sizeof heard, 1, card), ==, 1);
    g_assert_no_errno(g_unlink(wave));
    fclose(card);
    walk_until_written(player, speaker, wave);
}

void add_speaker_tests(void) {
    g_test_add_func("/speaker/lost-card-is-replaced", test_lost_card_is_replaced);
    g_test_add_func("/speaker/fault-is-shown", test_fault_is_shown);
    g_test_add_func("/speaker/no-card", test_no_card);
    g_test_add_func("/speaker/only-play-opens-the-card", test_only_play_opens_the_card);
}
