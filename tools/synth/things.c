// Actors, and what the party does to them.
#include "recipe.h"

static void chest(Track *track) {
    strike(track, at(0, 0.4), IRON, 950, 0.1);
    creak(track, at(0.04, 0.25), 0.32, 45, 150, 640);
    strike(track, at(0.36, 0.7), WOOD, 160, 0.18);
}

static void loot(Track *track) {
    noise(track, at(0, 0.2), (Noise){swell(0.16), 1400, 2600, .grit = 0.8});
    play(track, (Player){harp, 0.08, .gain = 0.5}, 1, "A4 E5");
}

static void lift(Track *track) {
    noise(track, at(0, 0.3), (Noise){swell(0.15), 700, 1500, .sharpness = 2, .grit = 0.7});
    strike(track, at(0.02, 0.3), CLAY, 330, 0.16);
}

static void swing(Track *track) {
    noise(track, at(0, 1), (Noise){rising(0.07, 0.26), between(track, 1300, 1700), 380, .sharpness = 1.8});
}

static void boomerang(Track *track) {
    noise(track, at(0, 1), (Noise){rising(0.04, 0.9), 1100, 520, .sharpness = 3, .flutter = 16});
    noise(track, at(0.2, 0.25), (Noise){swell(0.55), 600, 950, .sharpness = 3, .flutter = 16});
}

static void grasp(Track *track) {
    strike(track, at(0, 0.6), WOOD, 420, 0.07);
    noise(track, at(0, 0.6), (Noise){burst(0.05), .from = 1100});
    thud(track, at(0, 0.4), 140, 0.08);
}

static void pot(Track *track) {
    strike(track, at(0, 0.7), CLAY, between(track, 330, 420), 0.12);
    noise(track, at(0, 0.6), (Noise){burst(0.12), 2400, .sharpness = 0.6, .grit = 0.5});
    scatter(track, at(0.01, 0.42), (Scatter){0.45, 24, CLAY, 900, 3400, .ring = 0.08});
}

static void crate(Track *track) {
    thud(track, at(0, 0.8), 95, 0.2);
    scatter(track, at(0, 0.8), (Scatter){0.1, 16, .low = 900, .high = 3800, .ring = 0.02});
    scatter(track, at(0.01, 0.55), (Scatter){0.42, 11, WOOD, 170, 560, .ring = 0.13});
}

static void tear(Track *track) {
    noise(track, at(0, 0.5), (Noise){rising(0.05, 0.4), 1500, 4200, .flutter = 48, .grit = 0.9});
}

static void fireball(Track *track) {
    noise(track, at(0, 1), (Noise){rising(0.05, 0.55), 520, 160, .sharpness = 0.7, .grit = 0.4});
    scatter(track, at(0.03, 0.3), (Scatter){0.4, 12, .low = 1500, .high = 5000, .ring = 0.01});
}

static void snarl(Track *track) {
    cry(track, at(0, 1), (Cry){{0.55, 0.06, .hold = 0.16}, 85, 135, &VOWEL_OH, &VOWEL_AH, 1.25, 0.8});
    scatter(track, at(0, 0.15), (Scatter){0.2, 6, IRON, 1100, 2200, .ring = 0.09});
}

static void hurt(Track *track) {
    thud(track, at(0, 1), between(track, 95, 120), 0.2);
    noise(track, at(0, 0.7), (Noise){burst(0.08), 1400, 700, .grit = 0.4});
}

const Recipe THING_SOUNDS[] = {
    {"chest", chest, -23, .room = PASSAGE},
    {"loot", loot, -25, .room = PASSAGE},
    {"lift", lift, -28, .room = PASSAGE},
    {"swing", swing, -26, PASSAGE, .variants = 2},
    {"boomerang", boomerang, -24, .room = PASSAGE},
    {"catch", grasp, -26, .room = PASSAGE},
    {"pot", pot, -21, PASSAGE, .variants = 2},
    {"crate", crate, -21, .room = PASSAGE},
    {"tear", tear, -25, .room = PASSAGE},
    {"fireball", fireball, -25, PASSAGE, .variants = 2},
    {"alarm", snarl, -20, .room = VAULT},
    {"hurt", hurt, -22, PASSAGE, .variants = 2},
    {0},
};

static void torch(Track *track) {
    double seconds = track_seconds(track);
    for (int lick = 0; lick < 28; lick++)
        noise(track, at(lick * seconds / 28, between(track, 0.12, 0.22)),
              (Noise){swell(seconds / 10), pitch_between(track, 150, 330), .sharpness = 0.6, .grit = 0.35});
    scatter(track, at(0, 0.16),
            (Scatter){seconds, 170, .low = 1800, .high = 7000, .ring = 0.007, .is_steady = true});
    scatter(track, at(0, 0.7),
            (Scatter){seconds, 15, .low = 900, .high = 3200, .ring = 0.014, .is_steady = true});
}

// It breathes, and shifts its weight.
static void roamer(Track *track) {
    for (int breath = 0; breath < 2; breath++) {
        double time = breath * track_seconds(track) / 2;
        cry(track, at(time, 0.35), (Cry){swell(1), .first = &VOWEL_OO, .last = &VOWEL_AH, .size = 1.2});
        cry(track, at(time + 1.05, 0.7),
            (Cry){swell(1.5), between(track, 54, 66), 44, &VOWEL_OH, &VOWEL_OO, 1.4, 0.7});
        thud(track, at(time + 2.3, 0.5), 70, 0.25);
        scatter(track, at(time + 2.3, 0.14), (Scatter){0.4, 7, IRON, 800, 1900, .ring = 0.12});
    }
}

const Recipe PRESENCES[] = {
    {"torch", torch, -35, .seconds = 7},
    {"roamer", roamer, -27, PASSAGE, .seconds = 5.8},
    {0},
};
