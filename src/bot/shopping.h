// What the bot buys and sells. For this folder only.
#pragma once

#include "bot/player.h"

// In a shop: sells what nobody would wear, and then buys supplies, and the gear that gains most while the
// gold lasts.
void shopping_do(Player *player);

// How many pieces of better gear the party's gold would buy there.
int shopping_count_affordable(const Player *player, const Service *shop);
