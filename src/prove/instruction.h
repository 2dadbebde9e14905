// One move of a route, and the commands that make it in a real game: for the rehearsal of a proof, and for
// whoever follows a walkthrough.
#pragma once

#include "game/game.h"

typedef enum { ARC_STEP, ARC_USE, ARC_THROW, ARC_DEED } ArcKind;

typedef struct {
    ArcKind kind;
    Direction direction; // of the step, or to face for the `use` or `throw`
    Place from, to;
    const Feature *deed; // the script or chest that it sets off; or NULL
} Instruction;

// Whoever gives the commands.
typedef struct {
    const Dungeon *dungeon;
    const Game *game; // that they are given to; NULL if they are only written down
    void (*say)(void *data, const char *command);
    void *data;
} Voice;

// It smashes what blocks a step, and gives a script's `solve`.
void instruction_say(const Instruction *instruction, const Voice *voice);

// Whether it answers what arriving in its cell sets off, which must then be left waiting for it.
bool instruction_answers_arrival(const Instruction *instruction);

// Whether the party stands where it should be left, with its deed done.
bool instruction_is_done(const Instruction *instruction, const Game *game);

// Gives the first answer to whoever speaks.
void voice_hear_out(const Voice *voice);
