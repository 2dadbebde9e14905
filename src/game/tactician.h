// What seems best for the member whose turn it is: the judgement behind auto-battle. It draws no chance.
#pragma once

#include "game/game.h"

// It spares MP the more as less is left and the fight is easier, and never uses an item or flees.
Command tactician_choose(const Game *game);

// The same, but it uses an item where the need is worth its price.
Command tactician_choose_freely(const Game *game);

// The same attack, skill or evocation, at its best target.
Command tactician_aim(const Game *game, Command command);
