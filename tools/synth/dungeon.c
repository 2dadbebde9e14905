// Doors, machinery and the ways between floors.
#include "recipe.h"

static void latch(Track *track, double time, double gain, double pitch) {
    strike(track, at(time, gain), IRON, pitch, 0.09);
    noise(track, at(time, 0.7 * gain), (Noise){burst(0.02), .from = 3 * pitch});
}

static void grind(Track *track, double time, double seconds) {
    noise(track, at(time, 0.5), (Noise){swell(seconds), 130, 100, .grit = 0.5});
    noise(track, at(time, 0.28), (Noise){swell(seconds), 620, 430, .sharpness = 1.5, .grit = 0.9});
    scatter(track, at(time, 0.12), (Scatter){seconds, 16, STONE, 900, 2600, 0.03, .is_steady = true});
}

static void bump(Track *track) {
    thud(track, at(0, 1), between(track, 75, 95), 0.2);
    scatter(track, at(0.02, 0.09), (Scatter){0.1, 5, IRON, 1500, 2600, .ring = 0.06});
}

static void door(Track *track) {
    latch(track, 0, 0.5, between(track, 650, 850));
    strike(track, at(0.01, 0.6), WOOD, 125, 0.18);
    creak(track, at(0.04, 0.22), between(track, 0.26, 0.36), 60, between(track, 130, 220),
          between(track, 420, 560));
    thud(track, at(0.42, 0.5), 80, 0.22);
    strike(track, at(0.42, 0.35), WOOD, 105, 0.2);
}

static void secret_door(Track *track) {
    grind(track, 0, 0.55);
    thud(track, at(0.5, 0.9), 65, 0.35);
}

static void gate(Track *track) {
    latch(track, 0, 0.5, 330);
    for (int tooth = 0; tooth < 8; tooth++)
        latch(track, 0.04 + 0.05 * tooth, 0.24, between(track, 520, 600));
    scatter(track, at(0.03, 0.16), (Scatter){0.42, 24, IRON, 900, 2200, 0.08, .is_steady = true});
    noise(track, at(0, 0.3), (Noise){swell(0.5), 140, 190, .grit = 0.5});
    thud(track, at(0.45, 1), 70, 0.35);
    strike(track, at(0.45, 0.55), IRON, 142, 0.9);
}

static void lever(Track *track) {
    creak(track, at(0, 0.18), 0.14, 110, 240, 900);
    latch(track, 0.02, 0.25, 900);
    latch(track, 0.13, 0.8, 410);
    thud(track, at(0.13, 0.6), 110, 0.16);
}

static void plate(Track *track) {
    noise(track, at(0, 0.3), (Noise){swell(0.12), 700, 450, .grit = 0.8});
    strike(track, at(0.1, 0.6), STONE, 310, 0.1);
    thud(track, at(0.1, 0.7), 90, 0.18);
}

static void locked(Track *track) {
    for (int shake = 0; shake < 3; shake++) {
        latch(track, 0.085 * shake, 0.5 - 0.1 * shake, between(track, 560, 720));
        strike(track, at(0.085 * shake, 0.5 - 0.12 * shake), WOOD, 135, 0.12);
    }
}

static void unlock(Track *track) {
    scatter(track, at(0, 0.2), (Scatter){0.12, 6, IRON, 1700, 2800, 0.05, .is_steady = true});
    latch(track, 0.15, 0.4, 1050);
    latch(track, 0.26, 0.8, 520);
    thud(track, at(0.26, 0.4), 130, 0.12);
}

static void key(Track *track) {
    scatter(track, at(0, 0.4), (Scatter){0.2, 7, IRON, 1800, 2900, .ring = 0.25});
    play(track, (Player){chime, 0.11, .gain = 0.3}, 1, "A5 D6");
}

static void stairs(Track *track) {
    for (int step = 0; step < 6; step++) {
        double time = 0.135 * step + between(track, 0, 0.015), gain = 1 - 0.14 * step;
        thud(track, at(time, 0.7 * gain), step % 2 ? 95 : 112, 0.11);
        noise(track, at(time, 0.4 * gain), (Noise){burst(0.08), 1300 - 110 * step, .grit = 0.5});
    }
}

static void pit(Track *track) {
    scatter(track, at(0, 0.5), (Scatter){0.2, 10, STONE, 300, 1200, .ring = 0.07});
    noise(track, at(0, 0.35), (Noise){swell(0.5), 1500, 350, .sharpness = 2});
    thud(track, at(0.46, 1.5), 65, 0.4);
    scatter(track, at(0.47, 0.3), (Scatter){0.5, 14, STONE, 600, 2400, .ring = 0.05});
}

static void teleport(Track *track) {
    noise(track, at(0, 0.3), (Noise){swell(0.55), 400, 4200, .sharpness = 5, .flutter = 19});
    tone(track, at(0, 0.2), swell(0.5), 294, 1175);
    play(track, (Player){chime, 0.05, .gain = 0.14}, 3, "D5 A5 E6 B6");
}

static void spinner(Track *track) {
    noise(track, at(0, 0.5), (Noise){swell(0.6), 900, 300, .sharpness = 3, .flutter = 9});
    grind(track, 0, 0.5);
}

static void trap(Track *track) {
    latch(track, 0, 0.5, 1300);
    noise(track, at(0.04, 0.5), (Noise){rising(0.04, 0.16), 2200, 6000, .sharpness = 3});
    scatter(track, at(0.08, 0.5), (Scatter){0.05, 4, IRON, 700, 1400, .ring = 0.4});
    thud(track, at(0.09, 0.9), 100, 0.2);
}

static void darkness(Track *track) {
    noise(track, at(0, 0.5), (Noise){rising(0.06, 0.7), 1100, 120, .flutter = 14});
    tone(track, at(0.05, 0.25), swell(1.1), 110, 73.4);
}

const Recipe DUNGEON_SOUNDS[] = {
    {"bump", bump, -26, PASSAGE, .variants = 2},
    {"door", door, -24, PASSAGE, .variants = 3},
    {"secret-door", secret_door, -23, .room = VAULT},
    {"gate", gate, -20, .room = VAULT},
    {"lever", lever, -22, .room = PASSAGE},
    {"plate", plate, -24, .room = PASSAGE},
    {"locked", locked, -24, .room = PASSAGE},
    {"unlock", unlock, -23, .room = PASSAGE},
    {"key", key, -23, .room = PASSAGE},
    {"stairs", stairs, -26, .room = VAULT},
    {"pit", pit, -20, .room = VAULT},
    {"teleport", teleport, -22, .room = VAULT},
    {"spinner", spinner, -25, .room = PASSAGE},
    {"trap", trap, -20, .room = PASSAGE},
    {"darkness", darkness, -27, .room = VAULT},
    {0},
};
