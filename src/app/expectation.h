// The `expect` lines of a world's tests. See docs/scripts.md.
#pragma once

#include "game/game.h"

// `text` is what follows the word. NULL if it holds; or else what was expected and what was found, or what is
// wrong with the line. The caller frees it.
char *expectation_check(const Game *game, const char *text);
