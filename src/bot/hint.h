// The walkthrough, for when the party knows of nothing more to do. For this folder only.
#pragma once

#include "bot/player.h"

// Follows the prover's route from here until there is something new to explore, or the party is spent or goes
// astray. It gives up if there is no route. False if it went astray.
bool hint_follow(Player *player);
