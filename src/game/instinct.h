// How a monster chooses what to do. For this folder only.
#pragma once

#include "game/act.h"

// Its move for this turn, which is counted as made.
Act instinct_choose(Game *game, FighterId foe);

// Whom anyone would aim that at, left to chance. There must be someone.
FighterId instinct_aim(Game *game, FighterId user, const Ability *ability);
