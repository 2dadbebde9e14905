// Runs the scripts that a turn has set off. For this folder only.
#pragma once

#include "game/game.h"

// Goes on with any that was waiting, and then takes the cues in order, for as long as the party is exploring.
void performance_settle(Game *game);
