// What the player asks of the app rather than of the game. A screen leaves one in the interface, and the
// app runs it before the next picture.
#pragma once

#include "content/difficulty.h"
#include "content/monster.h"

typedef enum {
    ERRAND_NONE,
    ERRAND_NEW_GAME,   // at `difficulty` and `combat`
    ERRAND_NEW_RUN,    // of the endless mode, likewise
    ERRAND_DIFFICULTY, // likewise
    ERRAND_SAVE,       // over `path`, or in a new slot if that is NULL
    ERRAND_LOAD,       // from `path`
    ERRAND_QUICK_SAVE,
    ERRAND_QUICK_LOAD,
    ERRAND_END_RUN,
    ERRAND_TITLE,
    ERRAND_WORLD, // the title of the mod whose name is `path`, or if that is NULL of the campaign
} ErrandKind;

typedef struct {
    ErrandKind kind;
    const char *path; // interned
    Difficulty difficulty;
    Combat combat;
} Errand;
