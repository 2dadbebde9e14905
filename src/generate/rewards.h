// Sees that no walk to a dead end is for nothing.
#pragma once

#include "generate/floor.h"

// A chest in each room that has one doorway. One of those rooms may be barred, with its lever elsewhere.
void rewards_put_in_end_rooms(Floor *floor);

// Something in each corridor that stops, and in most cells and niches that are still empty.
void rewards_put_in_dead_ends(Floor *floor);
