// A blow is heard as it lands, so none has more than a moment's wind-up.
#include "recipe.h"

static void slash(Track *track) {
    noise(track, at(0, 0.6), (Noise){rising(0.025, 0.2), between(track, 4200, 5400), 1100, .sharpness = 1.6});
    strike(track, at(0.025, 0.16), IRON, between(track, 1500, 1900), 0.35);
    thud(track, at(0.025, 0.6), 130, 0.14);
}

static void thrust(Track *track) {
    noise(track, at(0, 0.5), (Noise){rising(0.025, 0.08), 1400, 4200, .sharpness = 2.5});
    thud(track, at(0.03, 0.8), between(track, 140, 170), 0.14);
    noise(track, at(0.03, 0.5), (Noise){burst(0.16), 1300, 600, .sharpness = 2, .grit = 0.6});
}

static void crush(Track *track) {
    thud(track, at(0, 1), between(track, 72, 88), 0.36);
    strike(track, at(0, 0.5), WOOD, between(track, 150, 190), 0.2);
    scatter(track, at(0, 0.6), (Scatter){0.13, 16, .low = 600, .high = 2800, .ring = 0.025});
}

static void claw(Track *track) {
    for (int nail = 0; nail < 3; nail++)
        noise(track, at(0.04 * nail, 0.5),
              (Noise){rising(0.008, 0.15), between(track, 2400, 3600), 900, .sharpness = 1.5, .flutter = 70,
                      .grit = 0.6});
    thud(track, at(0.02, 0.6), 115, 0.17);
}

static void arrow(Track *track) {
    tone(track, at(0, 0.3), burst(0.12), 230, 170);
    noise(track, at(0, 0.35), (Noise){rising(0.04, 0.09), 5000, 2400, .sharpness = 4});
    strike(track, at(0.05, 0.7), WOOD, between(track, 260, 330), 0.11);
    noise(track, at(0.05, 0.3), (Noise){burst(0.32), 420, .sharpness = 6, .flutter = 34});
}

const Recipe BLOWS[] = {
    {"slash", slash, -20, PASSAGE, .variants = 3}, {"thrust", thrust, -20, PASSAGE, .variants = 2},
    {"crush", crush, -20, PASSAGE, .variants = 2}, {"claw", claw, -20, PASSAGE, .variants = 2},
    {"arrow", arrow, -21, PASSAGE, .variants = 2}, {0},
};

static void fire(Track *track) {
    thud(track, at(0, 0.6), 70, 0.35);
    noise(track, at(0, 0.9), (Noise){{0.85, 0.05, .hold = 0.08}, 900, 170, .sharpness = 0.5, .grit = 0.45});
    scatter(track, at(0.03, 0.5), (Scatter){0.75, 34, .low = 1400, .high = 6000, .ring = 0.012});
}

static void frost(Track *track) {
    scatter(track, at(0, 0.6), (Scatter){0.12, 14, .low = 1500, .high = 6000, .ring = 0.015});
    scatter(track, at(0.01, 0.22), (Scatter){0.5, 22, CHIME, 1700, 4600, .ring = 0.35});
    noise(track, at(0, 0.2), (Noise){rising(0.04, 0.8), 6000, 2400, .sharpness = 3});
    thud(track, at(0, 0.3), 150, 0.12);
}

static void storm(Track *track) {
    noise(track, at(0, 0.8), (Noise){burst(0.3), 3800, 1200, .sharpness = 0.4, .flutter = 90, .grit = 0.7});
    thud(track, at(0.01, 0.7), 80, 0.3);
    noise(track, at(0.05, 0.7), (Noise){rising(0.05, 1.3), 260, 70, .sharpness = 0.6, .grit = 0.7});
}

static void holy(Track *track) {
    strike(track, at(0, 0.5), BELL, 587.3, 1.6);
    play(track, (Player){choir, 0.3, .gain = 0.3}, 0, "D4+A4+D5");
    noise(track, at(0, 0.08), (Noise){rising(0.02, 0.6), 5000, 8000, .sharpness = 2});
}

static void shadow(Track *track) {
    cry(track, at(0, 0.8), (Cry){rising(0.06, 0.9), 98, 49, &VOWEL_AH, &VOWEL_OO, 1.3, 0.35});
    noise(track, at(0, 0.35), (Noise){rising(0.04, 0.7), 2200, 200, .sharpness = 3, .flutter = 11});
    thud(track, at(0.03, 0.5), 62, 0.5);
}

static void venom(Track *track) {
    noise(track, at(0, 0.3), (Noise){rising(0.02, 0.65), 3600, 5600, .grit = 0.5});
    scatter(track, at(0, 0.5), (Scatter){0.55, 20, .low = 220, .high = 900});
}

static void heal(Track *track) {
    play(track, (Player){harp, 0.06, .gain = 0.5}, 0, "D5 G5 A5 D6");
    noise(track, at(0, 0.03), (Noise){swell(0.6), 3000, 7000, .sharpness = 3});
}

static void shield(Track *track) {
    strike(track, at(0, 0.5), IRON, 293.7, 0.8);
    tone(track, at(0, 0.25), rising(0.06, 0.8), 146.8, 0);
    noise(track, at(0, 0.2), (Noise){rising(0.05, 0.45), 700, 2400, .sharpness = 6});
}

static void boon(Track *track) {
    play(track, (Player){chime, 0.08, .gain = 0.4}, 0, "G5 D6");
    noise(track, at(0, 0.14), (Noise){swell(0.35), 600, 2800, .sharpness = 4});
}

static void hex(Track *track) {
    tone(track, at(0, 0.3), rising(0.03, 0.9), 415, 300);
    tone(track, at(0, 0.3), rising(0.03, 0.9), 294, 220);
    tone(track, at(0, 0.2), rising(0.03, 0.9), 303, 224);
    cry(track, at(0, 0.3), (Cry){rising(0.05, 0.7), .first = &VOWEL_EE, .last = &VOWEL_OO, .size = 1});
}

const Recipe SPELLS[] = {
    {"fire", fire, -20, .room = PASSAGE},
    {"frost", frost, -21, .room = VAULT},
    {"storm", storm, -19, .room = VAULT},
    {"holy", holy, -21, .room = VAULT},
    {"shadow", shadow, -20, .room = VAULT},
    {"venom", venom, -22, .room = PASSAGE},
    {"heal", heal, -23, .room = VAULT},
    {"shield", shield, -23, .room = PASSAGE},
    {"boon", boon, -24, .room = PASSAGE},
    {"hex", hex, -23, .room = VAULT},
    {0},
};

// A drum, and a blade drawn.
static void battle(Track *track) {
    drum(track, (Player){.beat = 0.11, .gain = 1}, 0, "dD");
    noise(track, at(0.05, 0.16), (Noise){swell(0.3), 2600, 6000, .sharpness = 5, .grit = 0.4});
    strike(track, at(0.3, 0.12), IRON, 1760, 0.8);
}

static void miss(Track *track) {
    noise(track, at(0, 1), (Noise){rising(0.05, 0.24), between(track, 2000, 2600), 600, .sharpness = 2.5});
}

static void critical(Track *track) {
    thud(track, at(0, 1), 62, 0.45);
    strike(track, at(0, 0.5), IRON, 880, 0.7);
    noise(track, at(0, 0.5), (Noise){burst(0.1), 3200, .sharpness = 0.5});
}

static void fall(Track *track) {
    noise(track, at(0, 0.2), (Noise){rising(0.05, 0.6), 1200, 200, .sharpness = 2});
    thud(track, at(0.1, 1), between(track, 66, 80), 0.32);
    thud(track, at(0.23, 0.5), 92, 0.2);
    scatter(track, at(0.1, 0.2), (Scatter){0.4, 10, WOOD, 400, 1300, .ring = 0.07});
}

static void wind_up(Track *track) {
    noise(track, at(0, 0.4), (Noise){{0.95, .attack = 0.7}, 140, 900, .sharpness = 3, .flutter = 13});
    cry(track, at(0, 0.4), (Cry){{0.95, .attack = 0.7}, 55, 104, &VOWEL_OO, &VOWEL_AH, 1.3, 0.3});
}

// It lasts as long as the cut-in.
static void evocation(Track *track) {
    drum(track, (Player){.beat = 1, .gain = 0.8}, 0, "D");
    play(track, (Player){chime, 0.07, .gain = 0.16}, 0, "D5 A5 D6 E6 A6");
    play(track, (Player){choir, 0.7, .gain = 0.4}, 0, "D3+A3+E4");
    noise(track, at(0.1, 0.16), (Noise){{1.1, .attack = 0.85}, 400, 5000, .sharpness = 3});
}

static void flee(Track *track) {
    for (int step = 0; step < 7; step++) {
        thud(track, at(0.085 * step, 1 - 0.13 * step), between(track, 95, 130), 0.09);
        noise(track, at(0.085 * step, 0.5 - 0.065 * step), (Noise){burst(0.07), 1600, .grit = 0.6});
    }
}

const Recipe BATTLE_SOUNDS[] = {
    {"battle", battle, -20, .room = VAULT},     {"miss", miss, -26, PASSAGE, .variants = 2},
    {"critical", critical, -19, .room = VAULT}, {"fall", fall, -22, PASSAGE, .variants = 2},
    {"wind-up", wind_up, -22, .room = VAULT},   {"evocation", evocation, -19, .room = VAULT},
    {"flee", flee, -24, .room = VAULT},         {0},
};
