#include "body.h"

#include "breath.h"

#include <math.h>

// Hum, prime, minor third, fifth and nominal. The close pairs beat, as those of a cast bell do.
const Mode BELL[] = {{0.5, 0.3, 1},     {0.5015, 0.12, 0.9}, {1, 0.42, 0.7},    {1.003, 0.2, 0.6},
                     {1.19, 0.36, 0.5}, {1.5, 0.12, 0.35},   {2, 0.5, 0.4},     {2.005, 0.2, 0.36},
                     {2.51, 0.13, 0.2}, {2.67, 0.11, 0.18},  {3.01, 0.24, 0.2}, {4.1, 0.14, 0.12},
                     {5.4, 0.08, 0.07}, {6.8, 0.04, 0.04},   {.ratio = 0}};

// A free bar.
const Mode CHIME[] = {{1, 0.8, 1},        {1.002, 0.2, 0.9},   {2.756, 0.3, 0.4},
                      {5.404, 0.1, 0.16}, {8.933, 0.04, 0.07}, {.ratio = 0}};

const Mode IRON[] = {{1, 0.4, 1},       {1.41, 0.36, 0.8}, {1.93, 0.3, 0.85}, {2.47, 0.3, 0.6},
                     {2.83, 0.22, 0.5}, {3.61, 0.2, 0.45}, {4.37, 0.16, 0.3}, {5.52, 0.1, 0.25},
                     {7.1, 0.07, 0.15}, {.ratio = 0}};

// A free disc.
const Mode COIN[] = {{1, 0.5, 1},      {1.012, 0.3, 0.9}, {1.73, 0.3, 0.5},
                     {2.33, 0.4, 0.7}, {3.91, 0.15, 0.3}, {.ratio = 0}};

const Mode WOOD[] = {{1, 0.7, 1},     {1.58, 0.5, 0.7}, {2.4, 0.42, 0.55}, {3.3, 0.3, 0.4},
                     {4.7, 0.2, 0.3}, {6.9, 0.12, 0.2}, {.ratio = 0}};
const Mode STONE[] = {{1, 0.5, 1},     {1.31, 0.45, 0.8}, {1.87, 0.4, 0.7},
                      {2.6, 0.3, 0.5}, {3.9, 0.2, 0.3},   {.ratio = 0}};
const Mode CLAY[] = {{1, 0.6, 1}, {2.21, 0.45, 0.7}, {3.43, 0.3, 0.5}, {4.96, 0.2, 0.3}, {.ratio = 0}};

// A round membrane.
const Mode SKIN[] = {{1, 0.9, 1},        {1.594, 0.55, 0.7}, {2.136, 0.4, 0.55},
                     {2.296, 0.25, 0.4}, {2.653, 0.25, 0.4}, {2.918, 0.18, 0.3},
                     {3.5, 0.14, 0.25},  {4.06, 0.1, 0.2},   {.ratio = 0}};

static const double HIGHEST_PITCH = 15000;

void strike(Track *track, Placing placing, const Mode *body, double pitch, double seconds) {
    for (; body->ratio > 0 && pitch * body->ratio < HIGHEST_PITCH; body++) {
        Placing part = placing;
        // No two blows land on the same spot.
        part.gain *= body->gain * between(track, 0.75, 1.1);
        part.at += between(track, 0, 0.001);
        tone(track, part, (Envelope){.seconds = seconds * body->life}, pitch * body->ratio, 0);
    }
}

void thud(Track *track, Placing placing, double pitch, double seconds) {
    tone(track, placing, (Envelope){.seconds = seconds, .attack = 0.003}, 1.5 * pitch, 0.5 * pitch);
    placing.gain *= 0.8;
    noise(track, placing,
          (Noise){{.seconds = 0.7 * seconds, .attack = 0.002}, 4 * pitch, 1.5 * pitch, .sharpness = 0.7});
}

void drip(Track *track, Placing placing, double pitch) {
    tone(track, placing, (Envelope){.seconds = 0.025 + 70 / pitch, .attack = 0.001}, pitch, 2.1 * pitch);
}

void scatter(Track *track, Placing placing, Scatter shape) {
    for (int i = 0; i < shape.count; i++) {
        double share = between(track, i, i + 1) / shape.count;
        Placing one = placing;
        one.at += shape.seconds * (shape.is_steady ? between(track, 0, 1) : share * share);
        one.gain *= pow(between(track, 0.45, 1), 2) * (shape.is_steady ? 1 : 1 - 0.85 * share);
        one.pan += between(track, -shape.spread, shape.spread);
        double pitch = pitch_between(track, shape.low, shape.high);
        double ring = shape.ring * between(track, 0.6, 1.2);
        if (shape.body)
            strike(track, one, shape.body, pitch, ring);
        else if (ring > 0)
            noise(track, one, (Noise){{.seconds = ring}, .from = pitch});
        else
            drip(track, one, pitch);
    }
}
