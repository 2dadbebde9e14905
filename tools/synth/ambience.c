// Each place is a bed of moving air or water, with a few things heard now and then.
#include "recipe.h"

typedef struct {
    double gain;
    double low, high, sharpness; // of the band in which it wanders
    double gust;                 // how long one lasts
    double calm;                 // the least of them, as a share of the greatest
    double grit;
} Bed;

// Gusts that overlap, with their own noise on either side.
static void bed(Track *track, Bed shape) {
    int count = (int)(2 * track_seconds(track) / shape.gust);
    double interval = track_seconds(track) / count;
    for (int i = 0; i < count; i++) {
        double gain = shape.gain * between(track, shape.calm, 1);
        double from = pitch_between(track, shape.low, shape.high);
        double to = pitch_between(track, shape.low, shape.high);
        for (int side = -1; side <= 1; side += 2)
            noise(track, (Placing){(i + 0.15 * (side + 1)) * interval, gain, 0.7 * side},
                  (Noise){swell(2 * interval), from, to, shape.sharpness, .grit = shape.grit});
    }
}

static void throughout(Track *track, double gain, Scatter shape) {
    shape.seconds = track_seconds(track);
    shape.is_steady = true;
    shape.spread = 0.8;
    scatter(track, at(0, gain), shape);
}

static void gaol(Track *track) {
    bed(track, (Bed){0.16, 70, 130, 0.8, 9, .calm = 0.6});
    bed(track, (Bed){0.07, 280, 520, 7, 8, .calm = 0.1});
    throughout(track, 0.4, (Scatter){.count = 11, .low = 800, .high = 1700});
    scatter(track, (Placing){7, 0.2, -0.6}, (Scatter){1.1, 16, IRON, 600, 1400, .ring = 0.2});
    scatter(track, (Placing){29, 0.14, 0.5}, (Scatter){0.7, 9, IRON, 600, 1400, .ring = 0.2});
    creak(track, (Placing){17, 0.04, 0.6}, 1.3, 30, 85, 380);
    thud(track, (Placing){18.4, 0.6, 0.6}, 60, 0.6);
}

static void cricket(Track *track, Placing placing, double pitch, int chirps) {
    for (int chirp = 0; chirp < chirps; chirp++) {
        for (int pulse = 0; pulse < 3; pulse++)
            tone(track, (Placing){placing.at + 0.034 * pulse, placing.gain, placing.pan}, swell(0.022), pitch,
                 0.98 * pitch);
        placing.at += between(track, 0.42, 0.5);
    }
}

static void town(Track *track) {
    bed(track, (Bed){0.11, 160, 480, 0.9, 8, .calm = 0.35});
    bed(track, (Bed){0.02, 620, 950, 9, 7, .calm = 0});
    cricket(track, (Placing){1, 0.022, -0.7}, 4300, 22);
    cricket(track, (Placing){8, 0.014, 0.6}, 3900, 17);
    cricket(track, (Placing){23, 0.02, -0.5}, 4250, 19);
    tone(track, (Placing){18, 0.13, 0.5}, swell(0.4), 410, 380);
    tone(track, (Placing){19.3, 0.07, 0.5}, swell(0.12), 380, 400);
    tone(track, (Placing){19.55, 0.12, 0.5}, swell(0.85), 415, 355);
    creak(track, (Placing){32, 0.025, -0.3}, 0.6, 90, 210, 760);
    creak(track, (Placing){33, 0.02, -0.3}, 0.5, 190, 80, 700);
}

static void cisterns(Track *track) {
    bed(track, (Bed){0.11, 80, 170, 0.8, 7, .calm = 0.6});
    bed(track, (Bed){0.03, 700, 1500, 0.7, 5, 0.7, 0.6});
    throughout(track, 0.075, (Scatter){.count = 1300, .low = 380, .high = 1900});
    throughout(track, 0.5, (Scatter){.count = 24, .low = 600, .high = 1600});
    throughout(track, 0.3, (Scatter){.count = 9, .low = 130, .high = 260});
}

static void crow(Track *track, Placing placing, int caws) {
    for (int caw = 0; caw < caws; caw++, placing.at += 0.48)
        cry(track, placing, (Cry){{0.36, 0.04, .hold = 0.14}, 480, 370, &VOWEL_AH, &VOWEL_AH, 0.62, 0.7});
}

static void thornwood(Track *track) {
    bed(track, (Bed){0.11, 140, 400, 1, 7, .calm = 0.3});
    bed(track, (Bed){0.035, 1900, 3800, 0.7, 6, 0.1, 0.5});
    creak(track, (Placing){4, 0.16, -0.6}, 1.8, 14, 42, 210);
    creak(track, (Placing){21, 0.13, 0.7}, 1.3, 48, 17, 270);
    creak(track, (Placing){30, 0.1, -0.2}, 1.1, 20, 60, 330);
    crow(track, (Placing){12, 0.09, 0.6}, 3);
    crow(track, (Placing){26, 0.05, -0.7}, 2);
    throughout(track, 0.2, (Scatter){.count = 7, .body = WOOD, .low = 700, .high = 1500, .ring = 0.04});
}

static void salt(Track *track) {
    bed(track, (Bed){0.13, 55, 95, 1.5, 10, .calm = 0.6});
    bed(track, (Bed){0.06, 218, 222, 30, 11, .calm = 0.2});
    bed(track, (Bed){0.05, 308, 314, 40, 8, .calm = 0});
    throughout(track, 0.07, (Scatter){.count = 12, .body = CHIME, .low = 1500, .high = 3600, .ring = 1.6});
    throughout(track, 0.16, (Scatter){.count = 30, .body = STONE, .low = 1600, .high = 4200, .ring = 0.025});
    for (int fall = 0; fall < 2; fall++)
        scatter(track, (Placing){9 + 17 * fall, 0.13, fall - 0.5},
                (Scatter){2.2, 110, .low = 2200, .high = 6500, .ring = 0.01});
}

static void mint(Track *track) {
    bed(track, (Bed){0.12, 70, 150, 0.7, 4, 0.7, 0.3});
    bed(track, (Bed){0.035, 300, 650, 0.7, 6, 0.3, 0.4});
    throughout(track, 0.13, (Scatter){.count = 90, .low = 1200, .high = 4500, .ring = 0.01});
    for (int stamp = 0; stamp < 8; stamp++) {
        double time = 1.5 + stamp * track_seconds(track) / 8;
        for (int tooth = 0; tooth < 5; tooth++)
            strike(track, (Placing){time - 1.1 + 0.17 * tooth, 0.04, -0.5}, IRON, 520, 0.1);
        thud(track, (Placing){time, 0.7, -0.4}, 58, 0.5);
        strike(track, (Placing){time, 0.2, -0.4}, IRON, 110, 1.2);
        if (stamp % 3 == 1)
            noise(track, (Placing){time + 1, 0.08, 0.6},
                  (Noise){{2, 0.12, .hold = 0.4}, .from = 4200, .to = 3000});
    }
}

static void counting(Track *track) {
    bed(track, (Bed){0.07, 72, 75, 14, 12, .calm = 0.7});
    bed(track, (Bed){0.03, 150, 320, 1, 9, .calm = 0.5});
    // Two clocks that disagree.
    for (int tick = 0; tick < 36; tick++)
        strike(track, (Placing){0.4 + tick * track_seconds(track) / 36, 0.14, -0.5}, WOOD,
               tick % 2 ? 620 : 760, 0.06);
    for (int tick = 0; tick < 26; tick++)
        strike(track, (Placing){0.8 + tick * track_seconds(track) / 26, 0.08, 0.6}, WOOD,
               tick % 2 ? 330 : 390, 0.09);
    for (int coin = 0; coin < 7; coin++)
        strike(track, (Placing){12 + 0.62 * coin, 0.05, 0.3}, COIN, 2700 + 45 * coin, 0.25);
    for (int leaf = 0; leaf < 3; leaf++)
        noise(track, (Placing){5 + 13.5 * leaf, 0.022, 0.7 - 0.6 * leaf},
              (Noise){swell(0.45), 1700, 4000, .grit = 0.8});
    for (int word = 0; word < 9; word++)
        cry(track, (Placing){22 + 0.37 * word + between(track, 0, 0.12), 0.04, -0.6},
            (Cry){swell(0.3), .first = word % 2 ? &VOWEL_EE : &VOWEL_OH,
                  .last = word % 3 ? &VOWEL_AH : &VOWEL_OO, .size = 0.9});
}

const Recipe AMBIENCES[] = {
    {"gaol", gaol, -40, {2.6, 0.9}, .seconds = 38},
    {"town", town, -41, {1.1, 0.35}, .seconds = 38},
    {"cisterns", cisterns, -38, {3.8, 1.1}, .seconds = 32},
    {"thornwood", thornwood, -39, {1.2, 0.4}, .seconds = 36},
    {"salt", salt, -40, {4.5, 1}, .seconds = 36},
    {"mint", mint, -38, {2.4, 0.8}, .seconds = 32},
    {"counting", counting, -42, {3.4, 1}, .seconds = 36},
    {0},
};
