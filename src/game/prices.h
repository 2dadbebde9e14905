// What things cost, in gold.
#pragma once

#include "game/game.h"

enum { RETREAT_PERCENT = 20, WIPE_PERCENT = 50 }; // of the party's gold

// That much of the party's gold.
int price_in_percent(const Game *game, int percent);

int price_of_retreat(const Game *game);

// That of its kit; nothing while the party is being founded.
int price_of_recruit(const Game *game, const Class *class);

// At the house that the party is in. An inn takes what a poor party has.
int price_of_sale(const Game *game, const Item *item);
int price_of_rest(const Game *game);
int price_of_tending(const Game *game, int member);

// Whether a shop shows it yet.
bool ware_is_offered(const Game *game, const Ware *ware);
