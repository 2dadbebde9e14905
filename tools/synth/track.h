// A sound being made. Instruments add to it. Times are in seconds, and pitches in hertz.
#pragma once

#include "base/rng.h"

#include <glib.h>

enum { RATE = 44100 };

typedef struct {
    float *channels[2];
    int length;
    bool loops; // what runs past its end is added to its start, so there is no seam
    Rng rng;
} Track;

Track track_create(double seconds, bool loops, const char *seed);
void track_clear(Track *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Track, track_clear)

double track_seconds(const Track *track);

// Evenly from `low` to `high`.
double between(Track *track, double low, double high);

// Evenly in pitch.
double pitch_between(Track *track, double low, double high);

// From `from` to `to`, evenly in pitch, as `share` goes from 0 to 1. With a `to` of 0 it stays.
double glide(double from, double to, double share);

// Where and how loud something is. `pan` is from -1 at the left to 1 at the right.
typedef struct {
    double at, gain, pan;
} Placing;

// Writes one sample after another.
typedef struct {
    Track *track;
    int next;
    double gains[2];
} Pen;

Pen pen_at(Track *track, Placing placing);
void pen_write(Pen *pen, double sample);

// It rises, holds, and in what is left of its `seconds` dies away as a struck thing does.
typedef struct {
    double seconds, attack, hold;
    bool swells; // it dies away as it rose instead, so that two which overlap keep their power
} Envelope;

double envelope_at(Envelope envelope, double time);

// Half of it is its rise.
Envelope swell(double seconds);
