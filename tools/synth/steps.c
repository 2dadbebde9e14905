// A held key makes six steps in a second, so each is short and soft.
#include "recipe.h"

// Returns when the toe lands.
static double heel(Track *track, double gain) {
    thud(track, at(0, gain), between(track, 85, 115), 0.11);
    return between(track, 0.035, 0.06);
}

static void stone(Track *track) {
    double toe = heel(track, 0.7);
    noise(track, at(0, 0.5), (Noise){burst(0.05), .from = between(track, 800, 1200)});
    noise(track, at(toe, 0.25), (Noise){rising(0.008, 0.13), between(track, 1700, 2500), 1300, .grit = 0.7});
}

static void wet(Track *track) {
    double toe = heel(track, 0.5);
    noise(track, at(0.005, 0.5), (Noise){rising(0.012, 0.2), between(track, 1100, 1600), 3600, .grit = 0.6});
    scatter(track, at(toe, 0.22), (Scatter){0.17, 9, .low = 600, .high = 2300});
}

static void leaves(Track *track) {
    double toe = heel(track, 0.45);
    noise(track, at(0, 0.25),
          (Noise){rising(0.03, 0.26), between(track, 2600, 3600), 2200, .sharpness = 0.6, .grit = 1});
    scatter(track, at(toe / 2, 0.4), (Scatter){0.16, 22, .low = 1200, .high = 6000, .ring = 0.012});
}

static void salt(Track *track) {
    double toe = heel(track, 0.55);
    scatter(track, at(0, 0.5), (Scatter){0.13, 45, .low = 700, .high = 3200, .ring = 0.012});
    scatter(track, at(toe, 0.1), (Scatter){0.11, 9, STONE, 2600, 5000, .ring = 0.03});
}

static void metal(Track *track) {
    double toe = heel(track, 0.7), pitch = between(track, 190, 260);
    strike(track, at(0, 0.4), IRON, pitch, 0.26);
    strike(track, at(toe, 0.16), IRON, 2.3 * pitch, 0.16);
    noise(track, at(0, 0.25), (Noise){burst(0.025), .from = 2600});
}

static void marble(Track *track) {
    double toe = heel(track, 0.4);
    strike(track, at(0, 0.45), STONE, between(track, 750, 1000), 0.05);
    noise(track, at(0, 0.4), (Noise){burst(0.025), .from = 2400});
    noise(track, at(toe, 0.22), (Noise){burst(0.04), .from = 1500});
}

const Recipe STEPS[] = {
    {"step-stone", stone, -30, PASSAGE, .variants = 4},
    {"step-wet", wet, -30, {0.9, 0.35}, .variants = 4},
    {"step-leaves", leaves, -31, .variants = 4},
    {"step-salt", salt, -31, PASSAGE, .variants = 4},
    {"step-metal", metal, -30, PASSAGE, .variants = 4},
    {"step-marble", marble, -31, {1.1, 0.5}, .variants = 4},
    {0},
};
