// How a battle stands, as the member whose turn it is sees it, and what a stroke would be worth. For this
// folder only.
#pragma once

#include "game/forecast.h"

// It is measured in hundredths of a monster's hit point.
typedef int64_t Worth;

typedef struct {
    const Game *game;
    FighterId user;
    Traits traits[FIGHTER_COUNT]; // of those who exist
    Worth blows[FIGHTER_COUNT];   // what each does in a turn with no effort
    Worth volley, threat;         // what the whole party does so; and the monsters
    int rounds;                   // that it would take to win
    int looming[PARTY_SIZE];      // the damage that is being wound up against each
    int hardest;                  // the damage of the worst plain blow that a monster has
} Outlook;

Outlook outlook_survey(const Game *game);

// Of a member's going from one number of HP to another. It is the greater the nearer it is to falling.
Worth outlook_hp_worth(const Outlook *outlook, int member, int from, int to);

// If it lands `hits_percent` times in a hundred.
Worth outlook_stroke_worth(const Outlook *outlook, const Stroke *stroke, int hits_percent);
