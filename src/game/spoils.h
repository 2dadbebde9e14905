// What the party gains from monsters. For this folder only.
#pragma once

#include "game/game.h"

// Tells of the victory, and hands out gold, loot, experience and levels.
void spoils_share(Game *game);

// The gold and items that a fight or an actor was placed with.
void spoils_take(Game *game, const Feature *feature);

void spoils_steal(Game *game, FighterId thief, FighterId foe);
void spoils_drop_stolen(Game *game);
