#include "band.h"

#include "body.h"
#include "breath.h"
#include "filter.h"

#include <math.h>
#include <string.h>

static const double ROLL_SECONDS = 0.028;

// Nobody plays exactly in time.
static const double LOOSENESS = 0.012;

// A string plucked at that share of its length lacks the partials that have a node there. The high ones die
// first, and stiffness sharpens them.
static void pluck(Track *track, Placing placing, double pitch, double seconds, double place,
                  double softness) {
    for (int partial = 1; partial <= 24 && partial * pitch < 7000; partial++) {
        Placing part = placing;
        part.gain *= sin(G_PI * partial * place) / pow(partial, softness);
        double life = seconds / (1 + 0.22 * (partial - 1) + pow(partial * pitch / 2600, 2));
        tone(track, part, (Envelope){.seconds = life, .attack = 0.002},
             pitch * partial * sqrt(1 + 4e-5 * partial * partial), 0);
    }
    placing.gain *= 0.07;
    strike(track, placing, WOOD, 190, 0.09);
}

void harp(Track *track, Placing placing, double pitch, G_GNUC_UNUSED double seconds) {
    pluck(track, placing, pitch, 4.2 * sqrt(220 / pitch), 0.29, 1.55);
}

// Its strings are in pairs, which are never quite in tune.
void lute(Track *track, Placing placing, double pitch, double seconds) {
    double life = fmin(1 + 2 * seconds, 2.8);
    pluck(track, placing, pitch * 0.9992, life, 0.17, 1.25);
    placing.at += 0.004;
    placing.gain *= 0.5;
    pluck(track, placing, pitch * 1.0014, life, 0.21, 1.25);
}

// A bowed string moves as a sawtooth; the body picks out a few bands of it.
static void bow(Track *track, Placing placing, double pitch, Envelope envelope, double vibrato,
                double brightness) {
    static const struct {
        double pitch, gain, sharpness;
    } body[] = {{190, 0.9, 4}, {410, 1, 5}, {620, 0.5, 6}, {1150, 0.45, 4}, {2300, 0.35, 2}};
    Pen pen = pen_at(track, placing);
    Filter bands[G_N_ELEMENTS(body)] = {0}, pressure = {0}, hand = {0};
    double phase = 0, speed = between(track, 4.8, 5.5);
    for (int i = 0; i < envelope.seconds * RATE; i++) {
        double time = (double)i / RATE, level = envelope_at(envelope, time);
        filter_step(&hand, between(track, -1, 1), 3, 0.7);
        double bend = vibrato * fmin(time / 0.7, 1) * sin(2 * G_PI * speed * time) + 0.15 * hand.low;
        double string = saw(&phase, pitch * (1 + bend)) + 0.12 * between(track, -1, 1) * phase;
        filter_step(&pressure, string, brightness * (0.45 + 0.55 * level), 0.6);
        double sum = 0.3 * pressure.low;
        for (size_t band = 0; band < G_N_ELEMENTS(body); band++)
            sum += body[band].gain *
                   filter_step(&bands[band], pressure.low, body[band].pitch, body[band].sharpness);
        pen_write(&pen, sum * level * (1 + 9 * hand.low));
    }
}

static Envelope sustained(double seconds, double attack, double release) {
    attack = fmin(attack, seconds / 2);
    return (Envelope){seconds + release, attack, 0.8 * (seconds - attack), .swells = true};
}

void viol(Track *track, Placing placing, double pitch, double seconds) {
    bow(track, placing, pitch, sustained(seconds, 0.2, 0.1), 0.005, 2400);
}

void drone(Track *track, Placing placing, double pitch, double seconds) {
    for (int side = -1; side <= 1; side += 2) {
        Placing one = {placing.at, placing.gain * (0.6 + 0.2 * side), placing.pan + 0.35 * side};
        bow(track, one, pitch * (1 + 0.0015 * side), sustained(seconds, 1.8, 1.2), 0, 950);
    }
}

// Brass grows brighter as it grows louder, and starts a little flat.
void horn(Track *track, Placing placing, double pitch, double seconds) {
    Envelope envelope = sustained(seconds, 0.06, 0.12);
    Pen pen = pen_at(track, placing);
    Filter flare = {0};
    double phase = 0;
    for (int i = 0; i < envelope.seconds * RATE; i++) {
        double time = (double)i / RATE, level = envelope_at(envelope, time);
        double lips = saw(&phase, pitch * (1 - 0.025 * exp(-time / 0.03) + 0.0015 * sin(31 * time)));
        filter_step(&flare, lips, pitch + 900 * level * level, 0.9);
        pen_write(&pen, flare.low * level);
    }
}

void choir(Track *track, Placing placing, double pitch, double seconds) {
    for (int singer = -2; singer <= 2; singer++) {
        Placing one = {placing.at + between(track, 0, 0.08), 0.5 * placing.gain, placing.pan + 0.2 * singer};
        cry(track, one,
            (Cry){sustained(seconds, 0.7, 0.6), pitch * (1 + 0.002 * singer), .first = &VOWEL_OO,
                  .last = &VOWEL_OH, .size = between(track, 0.9, 1.08)});
    }
}

void bell(Track *track, Placing placing, double pitch, G_GNUC_UNUSED double seconds) {
    strike(track, placing, BELL, pitch, 7.5 * sqrt(220 / pitch));
}

void chime(Track *track, Placing placing, double pitch, G_GNUC_UNUSED double seconds) {
    strike(track, placing, CHIME, pitch, 2.2 * sqrt(880 / pitch));
}

static double pitch_of(const char *note) {
    static const char scale[] = "C.D.EF.G.A.B";
    int sharps = (note[1] == '#') - (note[1] == 'b');
    int semitones = (int)(strchr(scale, note[0]) - scale) + sharps + 12 * (note[1 + (sharps != 0)] - '4');
    return 440 * pow(2, (semitones - 9) / 12.0);
}

static Placing placing_of(Track *track, Player player, double beat) {
    double at = beat * player.beat + between(track, 0, LOOSENESS);
    return (Placing){at, player.gain * between(track, 0.82, 1), player.pan};
}

static void play_chord(Track *track, Player player, double start, const char *chord, double beats) {
    g_auto(GStrv) notes = g_strsplit(chord, "+", -1);
    for (int i = 0; notes[i]; i++) {
        Placing placing = placing_of(track, player, start);
        placing.at += i * ROLL_SECONDS;
        player.instrument(track, placing, pitch_of(notes[i]), beats * player.beat);
    }
}

void play(Track *track, Player player, double start, const char *notes) {
    g_auto(GStrv) words = g_strsplit(notes, " ", -1);
    double beats = 1;
    for (char **word = words; *word; word++) {
        if (**word == '|')
            continue;
        if (strchr(*word, ':'))
            beats = g_ascii_strtod(strchr(*word, ':') + 1, NULL);
        if (**word != '-')
            play_chord(track, player, start, *word, beats);
        start += beats;
    }
}

void drum(Track *track, Player player, double start, const char *strokes) {
    for (int i = 0; strokes[i]; i++) {
        if (strokes[i] == '.')
            continue;
        Placing placing = placing_of(track, player, start + i);
        bool is_rim = g_ascii_tolower(strokes[i]) == 't';
        placing.gain *= (g_ascii_isupper(strokes[i]) ? 1 : 0.45) * (is_rim ? 0.4 : 1);
        // It is tuned to D.
        strike(track, placing, SKIN, is_rim ? 220 : 73.4, is_rim ? 0.17 : 0.75);
        placing.gain *= is_rim ? 0.55 : 0.25;
        noise(track, placing, (Noise){{.seconds = 0.06}, is_rim ? 2200 : 600, .sharpness = 0.6});
    }
}
