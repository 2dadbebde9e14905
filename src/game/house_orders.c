#include "game/fortune.h"
#include "game/order.h"
#include "game/prices.h"

const char *price_refusal(const Game *game, int price) {
    return game->party.gold < price ? "There is not enough gold." : NULL;
}

void trade(Game *game, int gold, const Item *item) {
    party_gain_gold(&game->party, gold);
    game_emit(game, (Event){.kind = EVENT_TRADE, .gold = gold, .item = item});
}

static const char *refuse_buy(const Game *game, Command command) {
    const Service *shop = game->service;
    if (packing_refusal(game, command.item))
        return packing_refusal(game, command.item);
    for (int i = 0; i < shop->ware_count; i++) {
        const Ware *ware = &shop->wares[i];
        if (ware->item == command.item && ware_is_offered(game, ware))
            return price_refusal(game, command.item->price);
    }
    return "It is not sold here.";
}

static void buy(Game *game, Command command) {
    party_gain_item(&game->party, command.item, 1);
    trade(game, -command.item->price, command.item);
}

static const char *refuse_sell(const Game *game, Command command) {
    if (unpacking_refusal(game, command.item))
        return unpacking_refusal(game, command.item);
    return price_of_sale(game, command.item) == 0 ? "No shop will pay for it." : NULL;
}

static void sell(Game *game, Command command) {
    party_gain_item(&game->party, command.item, -1);
    trade(game, price_of_sale(game, command.item), command.item);
}

static bool is_rested(const Character *character) {
    Traits traits = character_traits(character);
    return character->vitals.hp == traits.of[TRAIT_HP] && character->vitals.mp == traits.of[TRAIT_MP] &&
           vitals_count(&character->vitals, true) == 0;
}

static const char *refuse_rest(const Game *game, G_GNUC_UNUSED Command command) {
    for (int i = 0; i < game->party.member_count; i++)
        if (character_stands(&game->party.members[i]) && !is_rested(&game->party.members[i]))
            return NULL;
    return "Nobody needs a bed.";
}

static void rest(Game *game, G_GNUC_UNUSED Command command) {
    trade(game, -price_of_rest(game), NULL);
    for (int i = 0; i < game->party.member_count; i++)
        if (character_stands(&game->party.members[i]))
            character_restore(&game->party.members[i]);
    game->danger = 0;
    game_emit(game, (Event){.kind = EVENT_REST});
}

static const char *refuse_tend(const Game *game, Command command) {
    if (member_refusal(game, command.member))
        return member_refusal(game, command.member);
    const Vitals *vitals = fighter_vitals(game, command.member);
    if (vitals->hp > 0 && vitals_count(vitals, true) == 0)
        return "There is nothing here for a priest to mend.";
    return price_refusal(game, price_of_tending(game, command.member));
}

static void tend(Game *game, Command command) {
    trade(game, -price_of_tending(game, command.member), NULL);
    Vitals *vitals = fortune_vitals(game, command.member);
    for (int i = vitals->condition_count - 1; i >= 0; i--)
        if (vitals->conditions[i].status->harmful)
            fortune_recover(game, NOBODY, command.member, i);
    if (vitals->hp > 0)
        return;
    vitals->hp = fighter_trait(game, command.member, TRAIT_HP);
    fortune_tell(
        game, (Event){.kind = EVENT_REVIVE, .actor = NOBODY, .target = command.member, .amount = vitals->hp});
}

const Order house_orders[] = {
    {COMMAND_BUY, MODE_BIT(MODE_SHOP), refuse_buy, buy},
    {COMMAND_SELL, MODE_BIT(MODE_SHOP), refuse_sell, sell},
    {COMMAND_REST, MODE_BIT(MODE_INN), refuse_rest, rest},
    {COMMAND_TEND, MODE_BIT(MODE_TEMPLE), refuse_tend, tend},
    {0},
};
