// What the player is told of gates, in words that suit how each looks.
#pragma once

#include "game/game.h"

// For a party that walks into it.
const char *narrate_shut_gate(const Feature *gate);

// For an EVENT_GATE. It says which way the nearest of them lies, if that is on the party's map.
char *narrate_moved_gate(const Game *game, Event event);
