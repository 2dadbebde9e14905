// Sounds that are driven: by air, by friction, or by a throat.
#pragma once

#include "track.h"

// A band of noise, whose power does not depend on its width.
typedef struct {
    Envelope envelope;
    double from, to;  // its centre; `to` may be left out
    double sharpness; // 1, if left out
    double flutter;   // beats in a second
    double grit;      // from 0 to 1: how much it is broken into grains
} Noise;

void noise(Track *track, Placing placing, Noise shape);

// A sine that slides.
void tone(Track *track, Placing placing, Envelope envelope, double from, double to);

// Sticking and slipping, from so many times in a second to so many, in a body that rings at `pitch`.
void creak(Track *track, Placing placing, double seconds, double from, double to, double pitch);

typedef struct {
    double formants[3];
} Vowel;

extern const Vowel VOWEL_AH, VOWEL_OH, VOWEL_OO, VOWEL_EE;

typedef struct {
    Envelope envelope;
    double from, to; // its pitch; with none, it whispers
    const Vowel *first, *last;
    double size;  // of the throat, against a man's
    double growl; // from 0 to 1
} Cry;

void cry(Track *track, Placing placing, Cry shape);

// A sawtooth with no aliasing. It moves `phase`, which starts at 0, on by one sample.
double saw(double *phase, double pitch);
