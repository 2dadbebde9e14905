#include "breath.h"

#include "filter.h"

#include <math.h>

const Vowel VOWEL_AH = {{730, 1090, 2440}}, VOWEL_OH = {{500, 840, 2410}}, VOWEL_OO = {{320, 800, 2240}},
            VOWEL_EE = {{300, 2200, 2950}};

// Noise of unit power, which changes about `rate` times in a second.
static double wander(Track *track, Filter *filter, double rate) {
    filter_step(filter, between(track, -1, 1), rate, 0.7);
    return filter->low * sqrt(1.35 * RATE / rate);
}

void noise(Track *track, Placing placing, Noise shape) {
    Pen pen = pen_at(track, placing);
    Filter first = {0}, second = {0}, grains = {0};
    double sharpness = shape.sharpness > 0 ? shape.sharpness : 1;
    for (int i = 0; i < shape.envelope.seconds * RATE; i++) {
        double time = (double)i / RATE, pitch = glide(shape.from, shape.to, time / shape.envelope.seconds);
        double band = filter_step(&first, between(track, -1, 1), pitch, sharpness);
        band = filter_step(&second, band, pitch, sharpness) * sqrt(RATE * sharpness / pitch) * 0.6;
        double grain = wander(track, &grains, 70);
        double level = 1 + shape.grit * (0.6 * grain * grain - 1);
        level *= 0.6 + 0.4 * cos(2 * G_PI * shape.flutter * time);
        pen_write(&pen, band * level * envelope_at(shape.envelope, time));
    }
}

void tone(Track *track, Placing placing, Envelope envelope, double from, double to) {
    Pen pen = pen_at(track, placing);
    double phase = 0;
    for (int i = 0; i < envelope.seconds * RATE; i++) {
        double time = (double)i / RATE;
        pen_write(&pen, sin(phase) * envelope_at(envelope, time));
        phase += 2 * G_PI * glide(from, to, time / envelope.seconds) / RATE;
    }
}

void creak(Track *track, Placing placing, double seconds, double from, double to, double pitch) {
    static const double ratios[] = {1, 1.47, 2.31, 3.37, 4.9};
    Pen pen = pen_at(track, placing);
    Filter body[G_N_ELEMENTS(ratios)] = {0}, unevenness = {0}, air = {0};
    double strain = 0;
    for (int i = 0; i < seconds * RATE; i++) {
        double time = (double)i / RATE, sum = 0;
        double rate = glide(from, to, time / seconds);
        strain += rate * (1 + 0.14 * wander(track, &unevenness, 9)) / RATE;
        double slip = strain >= 1 ? between(track, 0.6, 1) * RATE / sqrt(rate * pitch) : 0;
        strain -= floor(strain);
        for (size_t mode = 0; mode < G_N_ELEMENTS(ratios); mode++)
            sum += filter_step(&body[mode], slip, pitch * ratios[mode], 16) / ratios[mode];
        filter_step(&air, sum, 6 * pitch, 0.7);
        pen_write(&pen, air.low * envelope_at(swell(seconds), time));
    }
}

double saw(double *phase, double pitch) {
    double step = pitch / RATE, value = 2 * *phase - 1;
    if (*phase < step)
        value += pow(1 - *phase / step, 2);
    else if (*phase > 1 - step)
        value -= pow(1 - (1 - *phase) / step, 2);
    *phase = fmod(*phase + step, 1);
    return value;
}

void cry(Track *track, Placing placing, Cry shape) {
    static const double strengths[] = {2.4, -1.8, 0.8};
    Pen pen = pen_at(track, placing);
    Filter throat[3] = {0}, drift = {0}, rasp = {0};
    double phase = 0;
    for (int i = 0; i < shape.envelope.seconds * RATE; i++) {
        double time = (double)i / RATE, share = time / shape.envelope.seconds, sum = 0;
        double rough = shape.growl * wander(track, &rasp, 45);
        double source = between(track, -1, 1) * (shape.from > 0 ? 0.08 + shape.growl : 2.5);
        double waver = exp(0.005 * wander(track, &drift, 5) + 0.09 * rough);
        if (shape.from > 0)
            source += saw(&phase, glide(shape.from, shape.to, share) * waver) * (1 + 0.6 * rough);
        for (int formant = 0; formant < 3; formant++) {
            double pitch = glide(shape.first->formants[formant], shape.last->formants[formant], share);
            sum += strengths[formant] *
                   filter_step(&throat[formant], source, pitch / shape.size, 6 + 3 * formant);
        }
        pen_write(&pen, sum * envelope_at(shape.envelope, time));
    }
}
