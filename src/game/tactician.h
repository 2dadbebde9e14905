// What seems best for the member whose turn it is: the judgement behind auto-battle. It draws no chance.
#pragma once

#include "game/game.h"

// It spares MP where plain attacks will soon win, and never uses an item or flees.
Command tactician_choose(const Game *game);

// The same attack, skill or evocation, at its best target.
Command tactician_aim(const Game *game, Command command);
