// The ready-made party of a world that begins deep down.
#pragma once

#include "content/rules.h"

// Appends a <party>: the game's own, with the level and the gear that it would have won on the way.
void outfit_write_party(const Rules *rules, int depth, GString *text);
