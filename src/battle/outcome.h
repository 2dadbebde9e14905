// How a battle ended, and the panel that tells of it.
#pragma once

#include "battle/cast.h"

enum { OUTCOME_MAX_LOOT = 8, OUTCOME_MAX_LESSONS = 8 };

typedef enum { ENDING_NONE, ENDING_VICTORY, ENDING_DEFEAT, ENDING_FLIGHT } Ending;

typedef struct {
    int levels; // gained
    const Ability *lessons[OUTCOME_MAX_LESSONS];
    int lesson_count;
} Growth;

// All zeroes is a battle that goes on.
typedef struct {
    Ending ending;
    int experience, gold; // after a defeat, the gold that was lost
    Bundle loot[OUTCOME_MAX_LOOT];
    int loot_count, loot_left_out;
    Growth growth[PARTY_SIZE];
} BattleOutcome;

void outcome_note(BattleOutcome *outcome, const Event *event);

// How long it takes to read.
float outcome_seconds(const BattleOutcome *outcome);

// `home` is the name of the place where a defeated party wakes, or NULL if it never will.
void outcome_draw(const BattleOutcome *outcome, Canvas *canvas, const Cast *cast, const char *home,
                  float age);
