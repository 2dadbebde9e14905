// What the game needs is missing or damaged: its own files, a display, or a driver.
#include "../sound/studio.h"
#include "../window/desktop.h"
#include "gfx/font.h"
#include "support/suite.h"
#include "trials.h"

#include <glib/gstdio.h>

#define FONT "share/fonts/EBGaramond12-Regular.otf"
#define WORLD                                                                                                \
    "<maps><map name='A'><walls>|_</walls></map><party><member name='Ann' class='blade' "                    \
    "portrait='face'/></party><portrait name='face' picture='antlers'/></maps>"

typedef enum { ABSENT, EMPTY, CUT_SHORT, GARBAGE, HARM_COUNT } Harm;

static GBytes *read_bytes(const char *path) {
    char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static void write_bytes(const char *path, const void *bytes, size_t size) {
    // With no flags nothing is synced, but some versions of GLib do not shorten a file either.
    g_unlink(path);
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void do_harm(const char *path, GBytes *whole, Harm harm, GRand *dice) {
    int size = (int)g_bytes_get_size(whole);
    g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(whole, NULL), size);
    for (int i = 0; harm == GARBAGE && i < size; i++)
        bytes[i] = (guint8)g_rand_int(dice);
    // The very end of a shader or a picture holds nothing that is missed.
    write_bytes(path, bytes,
                harm == GARBAGE     ? size
                : harm == CUT_SHORT ? g_rand_int_range(dice, 1, size * 9 / 10)
                                    : 0);
    if (harm == ABSENT)
        g_assert_no_errno(g_unlink(path));
}

static void copy_here(const char *path) {
    g_auto(Outcome) copied = call_run(&(Call){.program = "cp", .arguments = NAMES("-RL", path, ".")});
    assert_status(copied, 0);
}

// With a display it plays, and so must fail at once.
static void assert_says(const char *program, const char *display, int status, const char *words) {
    const char *const *shot = NAMES("shot", "world.xml", "--size=160x90", "--quality=low", "--out=shot.png");
    g_auto(Outcome) outcome =
        call_run(&(Call){.program = program,
                         .arguments = display ? NAMES("play", "world.xml", "--quality=low") : shot,
                         .display = display,
                         .loads_gl = true});
    assert_status(outcome, status);
    assert_contains(outcome.err, words);
}

// Twenty rounds give each file each harm.
static void test_files(void) {
    static const struct {
        const char *name;
        bool is_needed; // or else it has a stand-in
    } files[] = {{FONT, true},
                 {"share/shaders/dungeon.frag", true},
                 {"share/textures/portraits/antlers.png", false},
                 {"share/textures/surfaces/stone-ceiling.png", true},
                 {"share/textures/ui/panel.png", true}};
    if (!trial_has_desktop())
        return;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(Desktop) desktop = desktop_create();
    scratch_write("world.xml", WORLD);
    copy_here(GAME_PROGRAM);
    copy_here(BUILD_FOLDER "/share");
    g_autofree char *program = scratch_path("cadanam");
    for (int round = 0; round < trial_count(3); round++) {
        int file = round % (int)G_N_ELEMENTS(files);
        g_autofree char *path = scratch_path(files[file].name);
        g_autofree char *name = g_path_get_basename(path);
        g_autoptr(GBytes) whole = read_bytes(path);
        do_harm(path, whole, (round + 1) % HARM_COUNT, dice);
        assert_says(program, NULL, files[file].is_needed, name);
        if (files[file].is_needed)
            assert_says(program, desktop->display, 1, name);
        write_bytes(path, g_bytes_get_data(whole, NULL), g_bytes_get_size(whole));
    }
}

// A font with a sound beginning is the one that stb_truetype would follow out of bounds.
static void test_font(void) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    g_autoptr(GBytes) whole = read_bytes(BUILD_FOLDER "/" FONT);
    int size = (int)g_bytes_get_size(whole);
    g_autofree char *path = scratch_path("font.otf");
    for (int round = 0; round < trial_count(40); round++) {
        g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(whole, NULL), size);
        int at = g_rand_int_range(dice, 0, g_rand_boolean(dice) ? size : 256);
        bool is_cut = round % 2;
        for (int i = at, end = at + g_rand_int_range(dice, 1, round % 4 ? 4096 : 2); i < MIN(end, size); i++)
            bytes[i] ^= (guint8)g_rand_int_range(dice, 1, 256);
        // A last table is padded with up to three bytes.
        write_bytes(path, bytes, is_cut ? MIN(at, size - 4) : size);
        g_autoptr(GError) error = NULL;
        g_assert_null(font_load(path, &error));
        assert_contains(error->message, "font.otf is damaged");
    }
}

static void hear_each_kind_twice(Studio *studio) {
    studio->soundscape.music = "boss";
    studio->soundscape.ambience = "gaol";
    studio->soundscape.presences[0] = (Presence){.name = "torch"};
    for (int i = 0; i < 2; i++) {
        g_autoptr(GArray) sounds = sounds_create();
        g_array_append_vals(sounds, &(Sound){.name = g_strdup("gate")}, 1);
        mixer_play(studio->mixer, sounds);
        studio_record(studio, 0.1);
    }
}

// Sixteen rounds give each file each harm. It is told once, and the rest is heard.
static void test_sounds(void) {
    const char *const names[] = {"sounds/effects/gate.ogg", "sounds/effects/torch.ogg",
                                 "sounds/music/boss.ogg", "sounds/ambience/gaol.ogg"};
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    copy_here(SOUND_FOLDER);
    g_autofree char *folder = scratch_path("sounds");
    for (int round = 0; round < trial_count(16); round++) {
        g_autofree char *path = scratch_path(names[round % G_N_ELEMENTS(names)]);
        g_autoptr(GBytes) whole = read_bytes(path);
        Harm harm = round / G_N_ELEMENTS(names) % HARM_COUNT;
        do_harm(path, whole, harm, dice);
        g_autoptr(Studio) studio = studio_create();
        mixer_destroy(studio->mixer);
        studio->mixer = mixer_create(folder, studio->faults);
        hear_each_kind_twice(studio);
        g_assert_cmpfloat(tape_peak(studio), >, SILENCE);
        g_assert_cmpint(g_async_queue_length(studio->faults), ==, 1);
        g_autofree char *fault = g_async_queue_pop(studio->faults);
        assert_contains(fault, path);
        assert_contains(fault, harm == ABSENT ? "is missing" : "is damaged");
        write_bytes(path, g_bytes_get_data(whole, NULL), g_bytes_get_size(whole));
    }
}

static void test_data_folder(void) {
    copy_here(GAME_PROGRAM);
    g_autofree char *program = scratch_path("bin/cadanam");
    g_autofree char *copy = scratch_path("cadanam");
    scratch_write(program, "");
    g_assert_no_errno(g_rename(copy, program));
    assert_says(program, NULL, 1, "the game's data is missing");
    assert_says(program, "", 1, "the game's data is missing");
}

static void test_display(void) {
    scratch_write("world.xml", WORLD);
    assert_says(NULL, "", 1, "there is no display");
}

static void test_old_driver(void) {
    if (!trial_has_desktop())
        return;
    g_autoptr(Desktop) desktop = desktop_create();
    scratch_write("world.xml", WORLD);
    g_setenv("MESA_GL_VERSION_OVERRIDE", "3.1", TRUE);
    assert_says(NULL, NULL, 1, "lacks OpenGL 3.3");
    assert_says(NULL, desktop->display, 1, "OpenGL 3.3");
    g_unsetenv("MESA_GL_VERSION_OVERRIDE");
}

void add_lost_file_tests(void) {
    g_test_add_func("/lost/files", test_files);
    g_test_add_func("/lost/font", test_font);
    g_test_add_func("/lost/sounds", test_sounds);
    g_test_add_func("/lost/data-folder", test_data_folder);
    g_test_add_func("/lost/display", test_display);
    g_test_add_func("/lost/driver", test_old_driver);
}
