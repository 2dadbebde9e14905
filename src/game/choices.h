// What the party may do now.
#pragma once

#include "game/game.h"

// What an attack, skill, evocation, spell or item would do.
const Ability *command_ability(const Game *game, Command command);

// Each Command that the game would take, for the caller to unref. There is always one, but while exploring,
// when the moves and `camp` go without saying. Of the ways to create a character, each class's usual one.
GArray *game_choices(const Game *game);
