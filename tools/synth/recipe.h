// How to make each sound. A list of recipes ends with one of zeroes.
#pragma once

#include "band.h"
#include "body.h"
#include "breath.h"
#include "room.h"

typedef struct {
    const char *name;
    void (*make)(Track *track);
    double loudness; // see master.h
    Room room;
    double seconds; // of a loop
    int variants;   // if there are several, which differ by chance
} Recipe;

extern const Recipe STEPS[], DUNGEON_SOUNDS[], THING_SOUNDS[], BLOWS[], SPELLS[], BATTLE_SOUNDS[],
    MENU_SOUNDS[], STORY_SOUNDS[], JINGLES[], PRESENCES[], AMBIENCES[], MUSIC[];

#define PASSAGE                                                                                              \
    { 0.7, 0.3 }
#define VAULT                                                                                                \
    { 1.4, 0.4 }
#define NAVE                                                                                                 \
    { 2.8, 0.6 }

static inline Placing at(double seconds, double gain) {
    return (Placing){.at = seconds, .gain = gain};
}

// What is struck, and so has no attack.
static inline Envelope burst(double seconds) {
    return (Envelope){.seconds = seconds};
}

static inline Envelope rising(double attack, double seconds) {
    return (Envelope){.seconds = seconds, .attack = attack};
}
