// Every screen of the game.
#pragma once

#include "ui/screen.h"

// From the lowest to the highest, and ended by NULL.
extern const ScreenDef *const all_screens[];
