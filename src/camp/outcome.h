// A line that tells the player what a choice in the folio has done. Each result is the caller's to g_free.
#pragma once

#include "game/game.h"

// Before the command is carried out, while its people are still where it says. NULL if there is nothing to
// tell.
char *outcome_foretell(const Game *game, Command command);

// After it: what an item or a spell did. May be empty.
char *outcome_tell(const Game *game);
