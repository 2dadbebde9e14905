// What the member whose turn it is can be told to do, sheet by sheet.
#pragma once

#include "game/fighter.h"

typedef enum { SHEET_FIRST, SHEET_SKILLS, SHEET_EVOCATIONS, SHEET_ITEMS, SHEET_COUNT } BattleSheet;

typedef struct {
    const char *label, *icon;
    const char *meaning; // where it has no ability to describe
    const char *refusal; // NULL if it can be chosen
    BattleSheet opens;   // SHEET_FIRST for one that gives its command
    bool has_ready;      // something on that sheet can be chosen
    Command command;     // with no target
    const Ability *ability;
    Fighters aims; // to pick from, left to right and front to back; none if it needs no target
} BattleOption;

// Each BattleOption, for the caller to unref.
GArray *battle_options(const Game *game, BattleSheet sheet);

// "3 MP", "×2", or an empty string. For the caller to g_free.
char *option_cost(const BattleOption *option, const Game *game);
