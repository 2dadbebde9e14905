#include "content/ability.h"
#include "studio.h"
#include "topics.h"

#include <math.h>
#include <string.h>

static Studio *record_gate(Bearing bearing) {
    Studio *studio = studio_create();
    studio_play(studio, "gate", bearing);
    studio_record(studio, 1);
    return studio;
}

static void test_left_and_right(void) {
    for (int side = -1; side <= 1; side++) {
        g_autoptr(Studio) studio = record_gate((Bearing){.pan = (float)side});
        double lean = tape_level(studio, RIGHT) - tape_level(studio, LEFT);
        if (side == 0)
            g_assert_cmpfloat_with_epsilon(lean, 0, 0.1);
        else
            g_assert_cmpfloat(side * lean, >, 9);
    }
}

// As on a headset that is in a call.
static void test_stereo_music_is_heard_in_mono(void) {
    double peaks[2];
    for (int is_mono = 0; is_mono < 2; is_mono++) {
        g_autoptr(Studio) studio = studio_create_with(is_mono ? ALC_MONO_SOFT : ALC_STEREO_SOFT);
        studio->soundscape.music = "boss";
        studio_record(studio, 1);
        peaks[is_mono] = tape_peak(studio);
    }
    g_assert_cmpfloat(peaks[0], >, -30);
    g_assert_cmpfloat_with_epsilon(peaks[1], peaks[0], 7);
}

static void test_far_and_muffled(void) {
    Studio *studio = record_gate((Bearing){0});
    double level = tape_level(studio, LEFT), treble = tape_treble(studio);
    studio_destroy(studio);
    studio = record_gate((Bearing){.loss = 0.5F});
    g_assert_cmpfloat_with_epsilon(tape_level(studio, LEFT), level - 6, 0.1);
    studio_destroy(studio);
    studio = record_gate((Bearing){.is_muffled = true});
    g_assert_cmpfloat(tape_treble(studio), <, treble - 9);
    g_assert_cmpfloat(tape_level(studio, LEFT), >, level - 3);
    studio_destroy(studio);
}

static void test_unknown_name_is_silent(void) {
    g_autoptr(Studio) studio = studio_create();
    studio_play(studio, "gong", (Bearing){0});
    studio_play(studio, "../music/title", (Bearing){0});
    studio_record(studio, 0.5);
    g_assert_cmpfloat(tape_peak(studio), ==, SILENCE);
    g_assert_true(isinf(mixer_advance(studio->mixer, 0)));
}

static void test_delay(void) {
    g_autoptr(Studio) studio = studio_create();
    g_autoptr(GArray) sounds = sounds_create();
    Sound sound = {g_strdup("bump"), .delay = 0.29};
    g_array_append_val(sounds, sound);
    mixer_play(studio->mixer, sounds);
    g_assert_cmpfloat(mixer_advance(studio->mixer, 0), ==, 0.29);
    studio_record(studio, 0.3);
    g_assert_cmpfloat(tape_peak(studio), ==, SILENCE);
    studio_record(studio, 0.04);
    g_assert_cmpfloat(tape_peak(studio), >, -20);
}

static void test_steps_differ(void) {
    g_autoptr(Studio) studio = studio_create();
    double last = 0;
    for (int step = 0; step < 12; step++) {
        studio_play(studio, "step-stone", (Bearing){0});
        studio_record(studio, 0.8);
        g_assert_cmpfloat(fabs(tape_treble(studio) - last), >, 0.001);
        last = tape_treble(studio);
    }
}

static void test_many_at_once_are_one(void) {
    Studio *studio = record_gate((Bearing){0});
    double one = tape_peak(studio);
    studio_destroy(studio);
    studio = studio_create();
    for (int i = 0; i < 1000; i++)
        studio_play(studio, "gate", (Bearing){0});
    studio_record(studio, 1);
    g_assert_cmpfloat(tape_peak(studio), ==, one);
    studio_destroy(studio);
}

// All that can go on at once, and the loudest effects on one side, a hundred in a second.
static void test_busiest_mix(void) {
    static const char *const loudest[] = {"critical", "evocation", "roar", "bell", "fall", "gate", "fanfare"};
    g_autoptr(Studio) studio = studio_create();
    studio->soundscape.music = "boss";
    studio->soundscape.ambience = "mint";
    for (int i = 0; i < MOST_PRESENCES; i++)
        studio->soundscape.presences[i] = (Presence){i % 2 ? "torch" : "roamer", i, .bearing.pan = 1};
    for (int i = 0; i < 1000; i++) {
        studio_play(studio, flourish_names[i % FLOURISH_COUNT], (Bearing){.pan = 0.6F});
        studio_play(studio, loudest[i % G_N_ELEMENTS(loudest)], (Bearing){.pan = 0.6F});
        studio_record_on(studio, 0.02);
    }
    g_test_message("peak %.1f, loudest %.1f", tape_peak(studio), tape_loudest(studio));
    g_assert_cmpfloat(tape_peak(studio), <, 0);
    g_assert_cmpfloat(tape_loudest(studio), <, -12);
}

static void test_ambience_crosses_over(void) {
    g_autoptr(Studio) studio = studio_create();
    studio->soundscape.ambience = "salt";
    studio_record(studio, 0.1);
    g_assert_cmpfloat(tape_level(studio, LEFT), <, -55);
    studio_record(studio, 3);
    studio->soundscape.ambience = "cisterns";
    for (int tenth = 0; tenth < 10; tenth++) {
        studio_record(studio, 0.2);
        g_assert_cmpfloat_with_epsilon(tape_loudest(studio), -38, 6);
    }
    studio->soundscape.ambience = NULL;
    studio_record(studio, 1.6);
    studio_record(studio, 0.2);
    g_assert_cmpfloat(tape_peak(studio), ==, SILENCE);
    g_assert_true(isinf(mixer_advance(studio->mixer, 0)));
}

static void test_presence_comes_moves_and_goes(void) {
    g_autoptr(Studio) studio = studio_create();
    studio->soundscape.presences[2] = (Presence){"torch", 7, .bearing.pan = -1};
    studio_record(studio, 9);
    studio_record(studio, 1);
    g_assert_cmpfloat(tape_level(studio, LEFT), >, MAX(tape_level(studio, RIGHT) + 9, -45));
    studio->soundscape.presences[2].bearing.pan = 1;
    studio_record(studio, 1);
    g_assert_cmpfloat(tape_level(studio, RIGHT), >, tape_level(studio, LEFT) + 9);
    studio->soundscape.presences[2].name = NULL;
    studio_record(studio, 0.4);
    studio_record(studio, 0.2);
    g_assert_cmpfloat(tape_peak(studio), ==, SILENCE);
}

void add_mixer_tests(void) {
    g_test_add_func("/mixer/stereo-music-is-heard-in-mono", test_stereo_music_is_heard_in_mono);
    g_test_add_func("/mixer/left-and-right", test_left_and_right);
    g_test_add_func("/mixer/far-and-muffled", test_far_and_muffled);
    g_test_add_func("/mixer/unknown-name-is-silent", test_unknown_name_is_silent);
    g_test_add_func("/mixer/delay", test_delay);
    g_test_add_func("/mixer/steps-differ", test_steps_differ);
    g_test_add_func("/mixer/many-at-once-are-one", test_many_at_once_are_one);
    g_test_add_func("/mixer/busiest-mix", test_busiest_mix);
    g_test_add_func("/mixer/ambience-crosses-over", test_ambience_crosses_over);
    g_test_add_func("/mixer/presence-comes-moves-and-goes", test_presence_comes_moves_and_goes);
}
