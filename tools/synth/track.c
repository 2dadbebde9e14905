#include "track.h"

#include <math.h>

// Anything quicker would click.
static const double SHORTEST_ATTACK = 0.0004;

// To a thousandth.
static const double DECAY = 6.9;

Track track_create(double seconds, bool loops, const char *seed) {
    int length = (int)lround(seconds * RATE);
    return (Track){{g_new0(float, length), g_new0(float, length)}, length, loops, {g_str_hash(seed)}};
}

void track_clear(Track *track) {
    g_free(track->channels[0]);
    g_free(track->channels[1]);
}

double track_seconds(const Track *track) {
    return (double)track->length / RATE;
}

double between(Track *track, double low, double high) {
    enum { STEPS = 1 << 24 };
    return low + (high - low) * rng_below(&track->rng, STEPS) / (STEPS - 1);
}

double pitch_between(Track *track, double low, double high) {
    return glide(low, high, between(track, 0, 1));
}

double glide(double from, double to, double share) {
    return to > 0 ? from * pow(to / from, share) : from;
}

Pen pen_at(Track *track, Placing placing) {
    double angle = (placing.pan + 1) * G_PI / 4;
    return (Pen){track,
                 (int)lround(fmax(placing.at, 0) * RATE),
                 {placing.gain * cos(angle), placing.gain * sin(angle)}};
}

void pen_write(Pen *pen, double sample) {
    Track *track = pen->track;
    int index = track->loops ? pen->next % track->length : pen->next;
    for (int channel = 0; channel < 2 && index < track->length; channel++)
        track->channels[channel][index] += (float)(sample * pen->gains[channel]);
    pen->next++;
}

double envelope_at(Envelope envelope, double time) {
    double attack = fmax(envelope.attack, SHORTEST_ATTACK);
    if (time < attack)
        return pow(sin(G_PI_2 * time / attack), envelope.swells ? 1 : 2);
    double fallen = fmax(time - attack - envelope.hold, 0) / (envelope.seconds - attack - envelope.hold);
    return envelope.swells ? cos(G_PI_2 * fallen) : exp(-DECAY * fallen) - exp(-DECAY) * fallen;
}

Envelope swell(double seconds) {
    return (Envelope){seconds, seconds / 2, .swells = true};
}
