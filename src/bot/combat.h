// The bot in battle. For this folder only.
#pragma once

#include "bot/player.h"

// Fights the present battle to its end, and remembers it if it is lost or fled.
void combat_fight(Player *player);
