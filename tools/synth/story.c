// The menus' sounds, and those that scripts ask for. What has a pitch is in the music's mode.
#include "recipe.h"

static void move(Track *track) {
    strike(track, at(0, 1), WOOD, 880, 0.045);
}

static void accept_choice(Track *track) {
    strike(track, at(0, 0.3), WOOD, 587.3, 0.05);
    strike(track, at(0, 0.5), CHIME, 587.3, 0.2);
    strike(track, at(0.05, 0.5), CHIME, 880, 0.28);
}

static void back(Track *track) {
    strike(track, at(0, 0.6), WOOD, 587.3, 0.08);
    strike(track, at(0.055, 0.6), WOOD, 440, 0.12);
}

static void refused(Track *track) {
    strike(track, at(0, 1), WOOD, 155.6, 0.14);
    strike(track, at(0.1, 0.9), WOOD, 146.8, 0.18);
}

static void page(Track *track) {
    noise(track, at(0, 0.5), (Noise){swell(0.14), 1800, 4200, .sharpness = 0.7, .grit = 0.7});
    noise(track, at(0.12, 0.6), (Noise){burst(0.07), .from = 1100});
}

const Recipe MENU_SOUNDS[] = {
    {"move", move, .loudness = -37}, {"accept", accept_choice, .loudness = -30},
    {"back", back, .loudness = -32}, {"refused", refused, .loudness = -27},
    {"page", page, .loudness = -32}, {0},
};

static void toll(Track *track) {
    strike(track, at(0, 1), BELL, 293.7, 8);
    noise(track, at(0, 0.3), (Noise){burst(0.03), .from = 2000});
}

static void chimes(Track *track) {
    play(track, (Player){chime, 0.13, .gain = 1}, 0, "A5 E6 D6");
}

static void rumble(Track *track) {
    noise(track, at(0, 1), (Noise){{2.8, 0.3, .hold = 0.7}, 95, 55, .sharpness = 0.7, .grit = 0.5});
    noise(track, at(0, 0.3), (Noise){{2.4, 0.3, .hold = 0.5}, 380, 180, .grit = 0.9});
    scatter(track, at(0.3, 0.14), (Scatter){1.8, 26, STONE, 400, 2200, .ring = 0.06});
}

static void splash(Track *track) {
    drip(track, at(0.03, 0.8), 170);
    noise(track, at(0, 0.7), (Noise){rising(0.015, 0.7), 1100, 3800, .sharpness = 0.5, .grit = 0.6});
    scatter(track, at(0.08, 0.35), (Scatter){0.9, 44, .low = 400, .high = 2600});
}

static void one_drip(Track *track) {
    drip(track, at(0, 1), between(track, 850, 1250));
}

static void timber(Track *track) {
    creak(track, at(0, 1), 0.75, 24, 95, 340);
    creak(track, at(0.62, 0.7), 0.5, 130, 38, 410);
}

// Syllables, some with a hiss before them.
static void whisper(Track *track) {
    static const Vowel *const vowels[] = {&VOWEL_AH, &VOWEL_EE, &VOWEL_OH, &VOWEL_EE, &VOWEL_AH, &VOWEL_OO};
    double time = 0;
    for (int i = 0; i < 5; i++) {
        double seconds = between(track, 0.18, 0.36);
        if (i % 2 == 0)
            noise(track, at(time, 0.25), (Noise){swell(0.17), i == 2 ? 3200 : 6200, .sharpness = 2.5});
        time += i % 2 == 0 ? 0.11 : 0.03;
        cry(track, at(time, 0.6),
            (Cry){swell(seconds), .first = vowels[i], .last = vowels[i + 1], .size = 0.85});
        time += seconds;
    }
}

static void roar(Track *track) {
    cry(track, at(0, 1), (Cry){{1.9, 0.15, .hold = 0.65}, 125, 58, &VOWEL_AH, &VOWEL_OH, 1.35, 1});
    cry(track, at(0.03, 0.8), (Cry){{1.9, 0.2, .hold = 0.6}, 62, 38, &VOWEL_OH, &VOWEL_OO, 1.9, 0.7});
}

static void coins(Track *track) {
    scatter(track, at(0, 1), (Scatter){0.36, 13, COIN, 2300, 4100, .ring = 0.24});
    thud(track, at(0, 0.25), 170, 0.07);
}

static void secret(Track *track) {
    play(track, (Player){harp, 0.1, .gain = 0.6}, 0, "D5 A5 G5 B5");
    play(track, (Player){chime, 0.1, .gain = 0.25}, 4, "E6");
}

const Recipe STORY_SOUNDS[] = {
    {"bell", toll, -19, .room = NAVE},
    {"chime", chimes, -23, .room = VAULT},
    {"rumble", rumble, -21, .room = VAULT},
    {"splash", splash, -21, .room = VAULT},
    {"drip", one_drip, -28, NAVE, .variants = 2},
    {"creak", timber, -24, .room = VAULT},
    {"whisper", whisper, -26, .room = NAVE},
    {"roar", roar, -18, .room = NAVE},
    {"coins", coins, -25, PASSAGE, .variants = 2},
    {"secret", secret, -23, .room = VAULT},
    {0},
};
