#include "room.h"

#include "filter.h"

#include <complex.h>
#include <math.h>

static const double FIRST_ECHO_SECONDS = 0.016;

// Decimation in frequency leaves the bins out of order, which the inverse undoes and a product does not mind.
static void transform(double complex *values, int count, bool is_inverse) {
    if (count == 1)
        return;
    int half = count / 2;
    for (int part = 0; is_inverse && part < 2; part++)
        transform(values + part * half, half, true);
    double complex turn = 1, step = cexp((is_inverse ? I : -I) * G_PI / half);
    for (int i = 0; i < half; i++, turn *= step) {
        double complex first = values[i], second = is_inverse ? values[half + i] * turn : values[half + i];
        values[i] = first + second;
        values[half + i] = is_inverse ? first - second : (first - second) * turn;
    }
    for (int part = 0; !is_inverse && part < 2; part++)
        transform(values + part * half, half, false);
}

// The left ear's is the real part, and the right's the imaginary. Each has a power of 1.
static void fill_response(Track *track, double complex *response, double seconds) {
    Filter air[2] = {0};
    double power = 0;
    int length = (int)(seconds * RATE);
    for (int i = 0; i < length; i++) {
        double share = (double)i / length, time = (double)i / RATE;
        for (int ear = 0; ear < 2; ear++)
            filter_step(&air[ear], between(track, -1, 1), glide(6000, 900, share), 0.5);
        double level = envelope_at((Envelope){.seconds = seconds, .attack = 2 * FIRST_ECHO_SECONDS}, time);
        response[i] = level * (air[0].low + I * air[1].low);
        power += pow(cabs(response[i]), 2) / 2;
    }
    // Against a plain sound of the band that the air lets by.
    for (int i = 0; i < length; i++)
        response[i] *= sqrt(0.16 / power);
}

void room_apply(Track *track, Room room) {
    if (room.seconds == 0)
        return;
    int reach = track->length + (int)(room.seconds * RATE);
    int count = 1 << g_bit_storage((gulong)reach);
    double complex *sound = g_new0(double complex, count);
    double complex *response = g_new0(double complex, count);
    for (int i = 0; i < track->length; i++)
        sound[i] = (track->channels[0][i] + track->channels[1][i]) / 2;
    fill_response(track, response, room.seconds);
    transform(sound, count, false);
    transform(response, count, false);
    for (int i = 0; i < count; i++)
        sound[i] *= response[i] * room.wetness / count;
    transform(sound, count, true);
    Pen left = pen_at(track, (Placing){FIRST_ECHO_SECONDS, 1, -1});
    Pen right = pen_at(track, (Placing){FIRST_ECHO_SECONDS, 1, 1});
    for (int i = 0; i < reach; i++) {
        pen_write(&left, creal(sound[i]));
        pen_write(&right, cimag(sound[i]));
    }
    g_free(response);
    g_free(sound);
}
