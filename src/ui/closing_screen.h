// The page that ends a game: shown on winning at a goal that has a title, with the party and what it did.
#pragma once

#include "ui/screen.h"

extern const ScreenDef closing_screen;
