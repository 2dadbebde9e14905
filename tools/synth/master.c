#include "master.h"

#include "filter.h"

#include <math.h>

static const double HIGHEST_PEAK = 0.4;
static const double MOST_SQUEEZE = 2.4;
static const double SILENCE = 0.002; // of the peak
enum { WINDOW = RATE / 5, FADE = RATE / 40 };

// A loop is run through once beforehand, so that the filter comes to its start as it leaves its end.
static void cut_rumble(const Track *track, float *samples) {
    Filter filter = {0};
    for (int i = 0; track->loops && i < track->length; i++)
        filter_step(&filter, samples[i], 32, 0.7);
    for (int i = 0; i < track->length; i++) {
        filter_step(&filter, samples[i], 32, 0.7);
        samples[i] = (float)filter.high;
    }
}

// The ear makes little of the bass and much of the treble.
static double power_heard(const Track *track, const float *samples) {
    double *sums = g_new0(double, track->length + 1);
    Filter bass = {0}, treble = {0};
    int window = track->loops ? track->length : MIN(WINDOW, track->length);
    double most = 0;
    for (int i = 0; i < track->length; i++) {
        filter_step(&bass, samples[i], 90, 0.5);
        filter_step(&treble, bass.high, 1500, 0.5);
        sums[i + 1] = sums[i] + pow(bass.high, 2) + 1.5 * pow(treble.high, 2);
        most = fmax(most, sums[i + 1] - sums[MAX(i + 1 - window, 0)]);
    }
    g_free(sums);
    return most / window;
}

static void cut_tail(Track *track, double threshold) {
    int end = track->length;
    while (end > 1 &&
           fmaxf(fabsf(track->channels[0][end - 1]), fabsf(track->channels[1][end - 1])) < threshold)
        end--;
    track->length = MIN(end + FADE, track->length);
    for (int channel = 0; channel < 2; channel++)
        for (int i = 0; i < FADE; i++)
            track->channels[channel][track->length - 1 - i] *= (float)i / FADE;
}

static double rounded_off(double sample) {
    double knee = HIGHEST_PEAK / 2, excess = fabs(sample) - knee;
    return excess > 0 ? copysign(knee + knee * tanh(excess / knee), sample) : sample;
}

void master(Track *track, double loudness, int channels) {
    for (int i = 0; channels == 1 && i < track->length; i++)
        track->channels[0][i] += track->channels[1][i];
    double power = 0, peak = 0;
    for (int channel = 0; channel < channels; channel++) {
        cut_rumble(track, track->channels[channel]);
        power += power_heard(track, track->channels[channel]) / channels;
        for (int i = 0; i < track->length; i++)
            peak = fmax(peak, fabsf(track->channels[channel][i]));
    }
    if (!track->loops)
        cut_tail(track, SILENCE * peak);
    // The first instant of a blow would hold down all the rest of it, and is not missed if it is rounded off.
    double gain = pow(10, loudness / 20) / sqrt(power);
    bool is_squeezed = channels == 1 && !track->loops && gain * peak > HIGHEST_PEAK;
    gain = fmin(gain, (is_squeezed ? MOST_SQUEEZE : 1) * HIGHEST_PEAK / peak);
    for (int channel = 0; channel < channels; channel++)
        for (float *sample = track->channels[channel]; sample < track->channels[channel] + track->length;
             sample++)
            *sample = (float)(is_squeezed ? rounded_off(*sample * gain) : *sample * gain);
}
