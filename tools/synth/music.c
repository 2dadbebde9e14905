// It is in D, mostly in the Dorian mode, and grows from one motif: a leap of a fifth, and a slow count back
// down that overshoots by one. Bal's servants flatten its second and sixth; a victory turns it upward.
#include "recipe.h"

// Two bars of four beats.
#define MOTIF "D4:1 A4:1.5 G4:0.5 F4:1 | E4:1 C4 D4:2"

#define TITLE_BEAT (60.0 / 58)
#define TOWN_BEAT (60.0 / 84)
#define BATTLE_BEAT (60.0 / 104)
#define BOSS_BEAT (60.0 / 216)

// The harp has the motif and its answer; the viol takes them up over moving chords; a bell is left.
static void title(Track *track) {
    Player melody = {harp, TITLE_BEAT, 0.6, 0.2}, chords = {harp, TITLE_BEAT, 0.3, -0.3};
    play(track, (Player){drone, TITLE_BEAT, .gain = 0.13}, 0,
         "D2+A2:12 G2+D3:4 A2+E3 D2+A2 | D2+A2:4 C2+G2:2 D2+A2 F2+C3:4 G2+D3 F2+C3:2 C2+G2 A2+E3:4 D2+A2:10");
    play(track, (Player){bell, TITLE_BEAT, 0.2, -0.4}, 0, "D4:24 D4:24 D4:6 A3");
    play(track, melody, 4, MOTIF " | D4:1 G4 B4:1.5 A4:0.5 | G4:1 E4 A4:2 | F4:1 E4 D4:2");
    play(track, (Player){viol, TITLE_BEAT, 0.32, 0.15}, 24,
         MOTIF " | F4:1 C5:1.5 B4:0.5 A4:1 | B4:1.5 A4:0.5 G4:2 | A4:1 F4 G4 E4 | E4:3 C4:1 | D4:4");
    play(track, chords, 24,
         "D3:1 A3 F4:2 | C3+G3:2 D3+A3 | F3:1 C4 A4:2 | G3:1 D4 B3:2 | F3+C4:2 C3+G3 | A2:1 E3 A3:2 | "
         "D3+A3+D4:4");
    play(track, (Player){chime, TITLE_BEAT, 0.07, 0.5}, 53, "D5:1 A5:1.5 G5:0.5 F5:1 E5");
}

// A lullaby in three, which begins the motif on F and only finds D at the end. Then the wind has a turn.
static void town(Track *track) {
    play(track, (Player){lute, TOWN_BEAT, 0.5, 0.2}, 6,
         "F4:1 C5:1.5 Bb4:0.5 | A4:2 G4:1 | E4:1 F4:2 | -:3 | F4:1 A4 C5 | D5:2 C5:1 | A4:1 G4:2 | -:3 | "
         "D4:1 A4:1.5 G4:0.5 | F4:2 E4:1 | G4:1 B4:1.5 A4:0.5 | A4:3 | D4:1 A4:1.5 G4:0.5 | F4:2 E4:1 | C4:3 "
         "| D4:3");
    play(track, (Player){harp, TOWN_BEAT, 0.3, -0.3}, 0,
         "F3:1 C4:2 | F3:1 A3:2 | F3:1 A3:2 | F3:1 C4:2 | C3:1 A3:2 | F3:1 A3 C4 | F3:1 C4:2 | Bb2:1 F3:2 | "
         "C3:1 G3:2 | C3:1 G3 E4 | D3:1 A3:2 | D3:1 A3:2 | G2:1 D3:2 | A2:1 E3 C4 | D3:1 F3:2 | Bb2:1 F3:2 | "
         "A2:1 E3:2 | D3:1 A3 D4 | D3+A3+E4:3");
    play(track, (Player){viol, TOWN_BEAT, 0.08, -0.1}, 30, "F3:6 G3:3 E3 F3 D3 E3 D3:6");
    play(track, (Player){bell, TOWN_BEAT, 0.07, 0.6}, 63, "D4");
}

// Sixteen bars over a plucked ground, with the drum in threes and twos.
static void battle(Track *track) {
    static const char *const grounds[] = {"D3:0.5 - D3 A2 - D3 C3 A2", "C3:0.5 - C3 G2 - C3 E3 C3",
                                          "G2:0.5 - G2 D3 - G2 B2 D3", "A2:0.5 - A2 E3 - A2 C3 E3"};
    static const int bars[] = {0, 0, 0, 0, 0, 0, 2, 3, 0, 0, 1, 1, 2, 2, 3, 3};
    for (int bar = 0; bar < 16; bar++) {
        play(track, (Player){lute, BATTLE_BEAT, 0.36, -0.3}, 4 * bar, grounds[bars[bar]]);
        drum(track, (Player){NULL, BATTLE_BEAT / 2, 0.6, 0.1}, 8 * bar,
             bar % 4 == 3 ? "D.tD.tTt" : "D..d..T.");
    }
    play(track, (Player){drone, BATTLE_BEAT, .gain = 0.1}, 0, "D2+A2:24 G2:4 A2 D2+A2:8 C2+G2 G2+D3 A2+E3");
    play(track, (Player){viol, BATTLE_BEAT, 0.34, 0.3}, 16,
         MOTIF " | D4:1 G4 B4:1.5 A4:0.5 | A4:4 | -:8 | C4:1 G4:1.5 F4:0.5 E4:1 | D4:1 E4 C4:2 | "
               "G4:1 D5:1.5 C5:0.5 B4:1 | A4:1 B4 G4:2 | A4:4 E4:3");
    play(track, (Player){harp, BATTLE_BEAT, 0.26, 0.4}, 32, "D5:0.5 A5 G5 F5 E5 C5 D5:1");
}

// Twenty-four bars of seven, in the Phrygian mode.
static void boss(Track *track) {
    for (int bar = 0; bar < 24; bar++) {
        bool is_turning = bar % 4 == 3;
        play(track, (Player){lute, BOSS_BEAT, 0.38, -0.3}, 7 * bar,
             is_turning ? "D3:1 Eb3 D3 C3 Bb2 A2 Eb3" : "D2+D3:2 D3 Eb3:1 D3 A2");
        drum(track, (Player){NULL, BOSS_BEAT, 0.7, 0.1}, 7 * bar, is_turning ? "DtDtDTT" : "D.d.Dtt");
    }
    play(track, (Player){bell, BOSS_BEAT, 0.26, 0.4}, 0, "D3:28 D3 D3 D3 Eb3 D3");
    play(track, (Player){drone, BOSS_BEAT, .gain = 0.12}, 0, "D2+A2:56 D2+A2:28 D2+Bb2 Eb2+Bb2 D2+A2");
    play(track, (Player){horn, BOSS_BEAT, 0.22, 0.2}, 28, "D3:4 A3:6 G3:1 F3:3 Eb3:4 C3:3 D3:7");
    play(track, (Player){choir, BOSS_BEAT, .gain = 0.13}, 56, "D3+A3:28 D3+Bb3:14 G3+D4 G3+Eb4:28 A3+D4:21");
    play(track, (Player){viol, BOSS_BEAT, 0.36, 0.3}, 84,
         "D4:4 A4:6 G4:1 F4:3 Eb4:4 C4:3 D4:7 | Eb4:4 Bb4:6 A4:1 G4:3 F4:4 G4:3 Eb4:7 | D4:14");
}

const Recipe MUSIC[] = {
    {"title", title, -27, {3.4, 0.7}, .seconds = 64 * TITLE_BEAT},
    {"town", town, -31, {2.2, 0.5}, .seconds = 84 * TOWN_BEAT},
    {"battle", battle, -31, {1.7, 0.4}, .seconds = 64 * BATTLE_BEAT},
    {"boss", boss, -29, {2.4, 0.5}, .seconds = 168 * BOSS_BEAT},
    {0},
};

static void victory(Track *track) {
    play(track, (Player){lute, 0.19, 0.6, 0.2}, 0, "D4:1 A4:1.5 G4:0.5 A4:1 B4 C5 D5:4");
    play(track, (Player){harp, 0.19, 0.35, -0.3}, 0, "D3+A3:4 G3+D4:2 D3+A3+F#4+A4");
    drum(track, (Player){.beat = 0.19, .gain = 0.5}, 0, "D...ttD");
}

static void defeat(Track *track) {
    play(track, (Player){viol, 0.5, .gain = 0.4}, 0, "A3:1.5 G3:0.5 F3:1 Eb3:1.5 D3:3");
    play(track, (Player){bell, 0.5, 0.3, -0.3}, 0, "D3");
    play(track, (Player){drone, 0.5, .gain = 0.15}, 0, "D2:7");
}

static void level(Track *track) {
    play(track, (Player){harp, 0.07, 0.5, -0.2}, 0, "D4 A4 D5 E5 F#5 A5");
    play(track, (Player){chime, 0.07, 0.3, 0.3}, 6, "D6:2 A6");
}

static void fanfare(Track *track) {
    play(track, (Player){horn, 0.3, 0.4, 0.2}, 0, "D4:1 A4:1.5 G4:0.5 A4:1 B4 D5:5");
    play(track, (Player){horn, 0.3, 0.26, -0.3}, 0, "D3+A3:3 G3+D4:2 D3+A3+F#4:5");
    drum(track, (Player){.beat = 0.15, .gain = 0.7}, 0, "D.....d.ttD");
}

static void rite(Track *track) {
    play(track, (Player){bell, 0.5, 0.25, -0.3}, 0, "D4");
    play(track, (Player){choir, 0.5, .gain = 0.4}, 0, "D3+A3:3 G3+B3+D4:2 D3+A3+E4:3");
    play(track, (Player){chime, 0.4, 0.16, 0.4}, 1, "D5:1 A5:1.5 G5:0.5 F5:1 E5 C5 D5");
}

static void rest(Track *track) {
    play(track, (Player){harp, 0.3, 0.5, 0.2}, 0, "A4:1 G4 F4 E4 D3+A3+D4");
}

const Recipe JINGLES[] = {
    {"victory", victory, -22, .room = VAULT},
    {"defeat", defeat, -23, .room = NAVE},
    {"level", level, -22, .room = VAULT},
    {"fanfare", fanfare, -20, .room = NAVE},
    {"rite", rite, -21, .room = NAVE},
    {"rest", rest, -25, .room = VAULT},
    {0},
};
