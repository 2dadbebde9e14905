// The bot's dealings with the houses. For this folder only.
#pragma once

#include "bot/player.h"

// In a game that begins at the guild.
void town_found_party(Player *player);

// Whether a shop is near, and the party could buy much there or take a subclass.
bool town_is_worth_trip(Player *player);

// Goes to the nearest of each kind of house that it needs and knows of, by the short cuts.
void town_visit(Player *player);
