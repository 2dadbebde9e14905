#include "studio.h"

#include "load/sound_files.h"

#include <math.h>

enum { BLOCK = RATE / 50 };

Studio *studio_create_with(ALCint channels) {
    const ALCint attributes[] = {ALC_FORMAT_CHANNELS_SOFT, channels,      ALC_FORMAT_TYPE_SOFT,
                                 ALC_FLOAT_SOFT,           ALC_FREQUENCY, RATE,
                                 ALC_OUTPUT_LIMITER_SOFT,  ALC_FALSE,     0};
    Studio *studio = g_new(Studio, 1);
    *studio = (Studio){.device = alcLoopbackOpenDeviceSOFT(NULL),
                       .faults = g_async_queue_new_full(g_free),
                       .soundscape.volumes = {{FULL_VOLUME, FULL_VOLUME, FULL_VOLUME, FULL_VOLUME}},
                       .tape = g_array_new(FALSE, FALSE, sizeof(float))};
    studio->context = alcCreateContext(studio->device, attributes);
    g_assert_nonnull(studio->context);
    alcMakeContextCurrent(studio->context);
    studio->mixer = mixer_create(SOUND_FOLDER, studio->faults);
    studio_record(studio, 0.2);
    return studio;
}

Studio *studio_create(void) {
    return studio_create_with(ALC_STEREO_SOFT);
}

void studio_destroy(Studio *studio) {
    mixer_destroy(studio->mixer);
    g_assert_cmphex(alGetError(), ==, AL_NO_ERROR);
    g_assert_cmpstr(g_async_queue_try_pop(studio->faults), ==, NULL);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(studio->context);
    alcCloseDevice(studio->device);
    g_async_queue_unref(studio->faults);
    g_array_unref(studio->tape);
    g_free(studio);
}

void studio_play(Studio *studio, const char *name, Bearing bearing) {
    g_autoptr(GArray) sounds = sounds_create();
    Sound sound = {g_strdup(name), .bearing = bearing, .may_be_unknown = !sound_is_file(name)};
    g_array_append_val(sounds, sound);
    mixer_play(studio->mixer, sounds);
}

void studio_record_on(Studio *studio, double seconds) {
    mixer_set(studio->mixer, &studio->soundscape);
    mixer_advance(studio->mixer, 0);
    for (long blocks = lround(seconds * RATE / BLOCK); blocks > 0; blocks--) {
        float block[2 * BLOCK] = {0};
        alcRenderSamplesSOFT(studio->device, block, BLOCK);
        g_array_append_vals(studio->tape, block, 2 * BLOCK);
        mixer_advance(studio->mixer, (double)BLOCK / RATE);
    }
}

void studio_record(Studio *studio, double seconds) {
    g_array_set_size(studio->tape, 0);
    studio_record_on(studio, seconds);
}

double decibels(double gain) {
    return fmax(20 * log10(fabs(gain) + DBL_MIN), SILENCE);
}

static int frame_count(const Studio *studio) {
    return (int)studio->tape->len / 2;
}

double tape_sample(const Studio *studio, int frame, Ear ear) {
    return g_array_index(studio->tape, float, 2 * frame + (int)ear);
}

double tape_peak(const Studio *studio) {
    float peak = 0;
    for (guint i = 0; i < studio->tape->len; i++)
        peak = MAX(peak, fabsf(g_array_index(studio->tape, float, i)));
    return decibels(peak);
}

double tape_offset(const Studio *studio) {
    double sum = 0;
    for (guint i = 0; i < studio->tape->len; i++)
        sum += g_array_index(studio->tape, float, i);
    return decibels(sum / studio->tape->len);
}

static double power_of(const Studio *studio, int first, int count, Ear ear) {
    double sum = 0;
    for (int i = first; i < MIN(first + count, frame_count(studio)); i++)
        sum += tape_sample(studio, i, ear) * tape_sample(studio, i, ear);
    return sum / count;
}

double tape_level(const Studio *studio, Ear ear) {
    return decibels(sqrt(power_of(studio, 0, frame_count(studio), ear)));
}

double tape_loudest(const Studio *studio) {
    double most = 0;
    for (int i = 0; i < frame_count(studio); i += RATE / 10)
        most = fmax(most, power_of(studio, i, RATE / 5, LEFT) + power_of(studio, i, RATE / 5, RIGHT));
    return decibels(sqrt(most / 2));
}

double tape_treble(const Studio *studio) {
    double sum = 0;
    for (int i = 1; i < frame_count(studio); i++)
        sum += pow(tape_sample(studio, i, LEFT) - tape_sample(studio, i - 1, LEFT), 2);
    return decibels(sqrt(sum / frame_count(studio)));
}
