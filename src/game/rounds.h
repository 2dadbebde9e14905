// The course of a battle: its rounds, its turns and its end. For this folder only.
#pragma once

#include "game/act.h"

typedef struct {
    const Band *band;
    Surprise surprise;
    const Feature *fight; // may be NULL
    Command interrupted;  // by the fight
    const Actor *roamer;  // may be NULL
    bool is_boss;         // even with no `fight` that is
} BattleDesc;

// These two run on until a member has a choice to make, or the battle is over.
void rounds_begin(Game *game, const BattleDesc *desc);

// True if the same round of the same battle goes on.
bool rounds_end_turn(Game *game);

// Begins the act, or winds it up. True if that takes up its user's turn.
bool rounds_act(Act act);
