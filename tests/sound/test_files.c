// Each of the game's files, as it comes out of the mixer. docs/sound.md states these bounds.
#include "base/text.h"
#include "content/ability.h"
#include "content/theme.h"
#include "studio.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

#include <glib/gstdio.h>
#include <math.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

static const double HIGHEST_PEAK = -6, HIGHEST_OFFSET = -60;

static GPtrArray *files_in(const char *name) {
    g_autofree char *folder = g_build_filename(SOUND_FOLDER, name, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *file; (file = g_dir_read_name(listing));)
        g_ptr_array_add(paths, g_build_filename(folder, file, NULL));
    g_assert_cmpuint(paths->len, >, 0);
    return paths;
}

static int frames_in(const char *path) {
    OggVorbis_File file;
    g_assert_cmpint(ov_fopen(path, &file), ==, 0);
    g_assert_cmpint(ov_info(&file, -1)->rate, ==, RATE);
    int frames = (int)ov_pcm_total(&file, -1);
    ov_clear(&file);
    return frames;
}

static void assert_levels(const Studio *studio, const char *path, double level, double least, double most) {
    g_test_message("%s: peak %.1f, level %.1f, offset %.1f", path, tape_peak(studio), level,
                   tape_offset(studio));
    g_assert_cmpfloat(tape_peak(studio), <, HIGHEST_PEAK);
    g_assert_cmpfloat(tape_offset(studio), <, HIGHEST_OFFSET);
    g_assert_cmpfloat(level, >, least);
    g_assert_cmpfloat(level, <, most);
}

static void test_effects(void) {
    g_autoptr(Studio) studio = studio_create();
    g_autoptr(GPtrArray) paths = files_in("effects");
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        studio_play(studio, path, (Bearing){0});
        studio_record(studio, (double)frames_in(path) / RATE + 0.1);
        assert_levels(studio, path, tape_loudest(studio), -44, -18);
    }
}

// The height of any jump in the ten samples up to that frame. The files hold nothing near the top of the
// spectrum, and a jump does; a ninth difference leaves only that, and makes a jump 70 times as high.
static double jump_at(const Studio *studio, int frame, Ear ear) {
    static const int weights[] = {1, -9, 36, -84, 126, -126, 84, -36, 9, -1};
    double sum = 0;
    for (int i = 0; i < (int)G_N_ELEMENTS(weights); i++)
        sum += weights[i] * tape_sample(studio, frame - i, ear);
    return fabs(sum) / 70;
}

static double jump_near(const Studio *studio, int frame) {
    double most = 0;
    for (int i = frame - 64; i < frame + 64; i++)
        most = fmax(most, fmax(jump_at(studio, i, LEFT), jump_at(studio, i, RIGHT)));
    return decibels(most);
}

static void test_a_click_would_be_found(void) {
    g_autoptr(Studio) studio = studio_create();
    studio->soundscape.music = "title";
    studio_record(studio, 6);
    g_assert_cmpfloat(jump_near(studio, 5 * RATE), <, -70);
    g_array_remove_range(studio->tape, 2 * 5 * RATE, 2 * 300);
    g_assert_cmpfloat(jump_near(studio, 5 * RATE), >, -40);
}

// It is streamed, unless it is named as a presence.
static void assert_loops(const char *path, const char *presence, double least, double most) {
    g_autoptr(Studio) studio = studio_create();
    int frames = frames_in(path);
    studio->soundscape.music = presence ? NULL : path;
    studio->soundscape.presences[0].name = presence;
    studio_record(studio, (double)frames / RATE + 1);
    assert_levels(studio, path, tape_level(studio, LEFT), least, most);
    g_assert_cmpfloat_with_epsilon(tape_level(studio, LEFT), tape_level(studio, RIGHT), 3);
    g_test_message("seam %.1f", jump_near(studio, frames));
    g_assert_cmpfloat(jump_near(studio, frames), <, -70);
    // Not a sample is lost or gained.
    for (int i = RATE / 2; i < RATE / 2 + 100; i++)
        g_assert_cmpfloat_with_epsilon(tape_sample(studio, frames + i, LEFT), tape_sample(studio, i, LEFT),
                                       1e-5);
}

static void test_ambience(void) {
    g_autoptr(GPtrArray) paths = files_in("ambience");
    g_assert_cmpuint(paths->len, ==, g_strv_length((char **)ambience_names));
    for (const char *const *name = ambience_names; *name; name++) {
        g_autofree char *path = g_strdup_printf(SOUND_FOLDER "/ambience/%s.ogg", *name);
        assert_loops(path, NULL, -43, -32);
    }
    assert_loops(SOUND_FOLDER "/effects/torch.ogg", "torch", -43, -30);
    assert_loops(SOUND_FOLDER "/effects/roamer.ogg", "roamer", -43, -30);
}

static void test_music(void) {
    g_autoptr(GPtrArray) paths = files_in("music");
    for (guint i = 0; i < paths->len; i++)
        assert_loops(g_ptr_array_index(paths, i), NULL, -32, -24);
}

static void test_size(void) {
    gint64 size = 0;
    for (const char *const *folder = NAMES("effects", "ambience", "music"); *folder; folder++) {
        g_autoptr(GPtrArray) paths = files_in(*folder);
        GStatBuf status;
        for (guint i = 0; i < paths->len && g_stat(g_ptr_array_index(paths, i), &status) == 0; i++)
            size += status.st_size;
    }
    g_assert_cmpint(size, <=, 4000000);
}

static void assert_is_heard(const char *name) {
    g_autoptr(Studio) studio = studio_create();
    studio_play(studio, name, (Bearing){0});
    studio_record(studio, 0.6);
    if (tape_peak(studio) < -36)
        g_error("%s is not heard", name);
}

static void test_each_flourish_and_footing(void) {
    for (int flourish = 0; flourish < FLOURISH_COUNT; flourish++)
        assert_is_heard(flourish_names[flourish]);
    for (int footing = 0; footing < FOOTING_COUNT; footing++) {
        g_autofree char *name = g_strconcat("step-", footing_names[footing], NULL);
        assert_is_heard(name);
    }
}

static void test_each_that_the_manual_lists(void) {
    g_autofree char *manual = read_text(SOURCE_FOLDER "/docs/sound.md");
    char *table = strstr(manual, "| For | Names |");
    *strstr(table, "\n\n") = '\0';
    g_auto(GStrv) pieces = g_strsplit(table, "`", -1);
    g_assert_cmpuint(g_strv_length(pieces), >, 100);
    for (guint i = 1; i < g_strv_length(pieces); i += 2)
        assert_is_heard(pieces[i]);
}

// A slip in a name is no error, so nothing else would find one.
static void test_each_that_the_campaign_names(void) {
    g_auto(Outcome) found =
        call_run(&(Call){.program = "grep",
                         .arguments = NAMES("-rhoP", "sound\\(\"\\K[^\"]+", SOURCE_FOLDER "/maps/campaign")});
    assert_status(found, 0);
    g_auto(GStrv) names = g_strsplit(g_strchomp(found.out), "\n", -1);
    for (char **name = names; *name; name++)
        if (!g_strv_contains((const char *const *)name + 1, *name))
            assert_is_heard(*name);
}

void add_file_tests(void) {
    g_test_add_func("/files/effects", test_effects);
    g_test_add_func("/files/a-click-would-be-found", test_a_click_would_be_found);
    g_test_add_func("/files/ambience", test_ambience);
    g_test_add_func("/files/music", test_music);
    g_test_add_func("/files/size", test_size);
    g_test_add_func("/files/each-flourish-and-footing", test_each_flourish_and_footing);
    g_test_add_func("/files/each-that-the-manual-lists", test_each_that_the_manual_lists);
    g_test_add_func("/files/each-that-the-campaign-names", test_each_that_the_campaign_names);
}
