// What is said to the member who is choosing. The caller frees each.
#pragma once

#include "battle/menu.h"

// It follows the member's name.
char *prompt_heading(const BattleMenu *menu);

// What the row with the focus does.
char *prompt_detail(const BattleMenu *menu, const Game *game);

// Why that row cannot be chosen, or else that this may be the last turn in which to guard. May be NULL.
char *prompt_warning(const BattleMenu *menu, const Game *game);

// What a heal of that size would do for the target.
char *prompt_healing(const Game *game, FighterId target, int size);
