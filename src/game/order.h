// What a kind of command needs and does. Each part of the game lists its own. For this folder only.
#pragma once

#include "game/game.h"

#define MODE_BIT(mode) (1U << (mode))
#define HOUSE_MODES (MODE_BIT(MODE_GUILD) | MODE_BIT(MODE_SHOP) | MODE_BIT(MODE_INN) | MODE_BIT(MODE_TEMPLE))

typedef struct {
    CommandKind kind;
    unsigned modes;                                            // in which it may be given
    const char *(*refusal)(const Game *game, Command command); // NULL if it is never refused in those
    void (*apply)(Game *game, Command command);
} Order;

// Each ends with one that has no modes.
extern const Order explore_orders[], hand_orders[], dialogue_orders[], battle_orders[], camp_orders[],
    house_orders[], guild_orders[];

// For `member`, and for its trading places with `target`.
const char *member_refusal(const Game *game, int member);
const char *swap_refusal(const Game *game, int member, FighterId target);

// For taking `item` out of the pack, for putting it in, and for using it up.
const char *unpacking_refusal(const Game *game, const Item *item);
const char *packing_refusal(const Game *game, const Item *item);
const char *item_refusal(const Game *game, const Item *item);

// For paying that much, and for gaining it or, if it is negative, paying it. `item` may be NULL.
const char *price_refusal(const Game *game, int price);
void trade(Game *game, int gold, const Item *item);
