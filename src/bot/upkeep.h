// What the party does for itself in camp. For this folder only.
#pragma once

#include "bot/player.h"

// After a battle or a find: raises, cures, heals, and puts on what is better.
void upkeep_tend(Player *player);

// The same, sparing nothing: for the threshold of a boss.
void upkeep_prepare(Player *player);

// In camp or in a house.
void upkeep_equip(Player *player);

// Whether it is spent, and has fought since it last looked for a bed.
bool upkeep_is_due_home(Player *player);

// Whether it has all its members, and most of its MP.
bool upkeep_is_fresh(const Game *game);

// By a spell or an item; or else, if it `must`, by a retreat.
void upkeep_leave_for_home(Player *player, bool must);
