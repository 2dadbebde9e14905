// What the player is told about a fighter, or about the part of it that the pointer is on.
#pragma once

#include "battle/cast.h"
#include "ui/pane.h"

void facts_of_fighter(Pane *pane, const Game *game, FighterId fighter);

// False, with nothing added, if the point is on no condition or gauge of its own.
bool facts_of_part(Pane *pane, const Game *game, const Cast *cast, FighterId fighter, vec2s point);

// Whether the bestiary tells all about a monster. Members have no secrets.
bool facts_are_known(const Game *game, FighterId fighter);
