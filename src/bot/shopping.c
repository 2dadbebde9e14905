#include "bot/shopping.h"

#include "bot/appraisal.h"
#include "bot/upkeep.h"
#include "game/prices.h"

// It pays only for a gain of so many thousandths.
enum { GAIN_WORTH_BUYING = 12 };

// For the inn and the temple, for each level of each member.
enum { GOLD_KEPT_BACK = 4 };

enum { MOST_PURCHASES = 60 };

static const struct {
    EffectKind effect;
    int count;
    int percent; // of the gold, that it will pay for one
} supplies[] = {{EFFECT_REVIVE, 2, 20},
                {EFFECT_HEAL, 4, 8},
                {EFFECT_CURE, 2, 5},
                {EFFECT_HOME, 1, 12},
                {EFFECT_MP, 2, 6}};

static int gold_to_spend(const Party *party) {
    int gold = party->gold;
    for (int member = 0; member < party->member_count; member++)
        gold -= GOLD_KEPT_BACK * party->members[member].level;
    return gold;
}

static Upgrade best_ware(const Player *player, const Service *shop, const Party *party, int gold) {
    Upgrade best = {.gain = GAIN_WORTH_BUYING};
    for (int i = 0; i < shop->ware_count; i++) {
        const Ware *ware = &shop->wares[i];
        if (ware_is_offered(player->game, ware) && ware->item->price <= gold)
            appraise_item(party, player->wardrobe, ware->item, &best);
    }
    return best;
}

// What it would buy with that gold, worked out on paper.
static int64_t price_of_wishes(const Player *player, const Service *shop, int gold, int *count) {
    Party party = player->game->party;
    int64_t price = 0;
    for (*count = 0; *count < MOST_PURCHASES; ++*count) {
        Upgrade upgrade = best_ware(player, shop, &party, (int)(gold - price));
        if (!upgrade.item)
            break;
        const Item *removed[2];
        character_wear(&party.members[upgrade.member], upgrade.item, removed);
        price += upgrade.item->price;
    }
    return price;
}

int shopping_count_affordable(const Player *player, const Service *shop) {
    int count;
    price_of_wishes(player, shop, gold_to_spend(&player->game->party), &count);
    return count;
}

static void sell_spares(Player *player) {
    const Rules *rules = game_rules(player->game);
    for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++) {
        const Item *item = rules_get(rules, DEFINES_ITEM, i);
        while (!item->use && party_count_of(&player->game->party, item) > 0 &&
               price_of_sale(player->game, item) > 0 &&
               player_order(player, (Command){.kind = COMMAND_SELL, .item = item}))
            continue;
    }
}

static bool supplies_effect(const Item *item, EffectKind effect) {
    return item->use && item->use->effect_count > 0 && item->use->effects[0].kind == effect &&
           (item->use->in_battle || effect == EFFECT_HOME);
}

// The dearest that it can well afford is taken for the best; those that are far cheaper no longer count.
static void stock_up(Player *player, EffectKind effect, int count, int percent) {
    const Game *game = player->game;
    const Service *shop = game->service;
    const Item *best = NULL;
    for (int i = 0; i < shop->ware_count; i++) {
        const Ware *ware = &shop->wares[i];
        if (ware_is_offered(game, ware) && supplies_effect(ware->item, effect) &&
            ware->item->price <= price_in_percent(game, percent) &&
            (!best || ware->item->price > best->price))
            best = ware->item;
    }
    for (int i = 0; best && i < rules_count(game_rules(game), DEFINES_ITEM); i++) {
        const Item *item = rules_get(game_rules(game), DEFINES_ITEM, i);
        count -= supplies_effect(item, effect) && 2 * item->price > best->price ? game->party.pack[i] : 0;
    }
    while (best && count-- > 0 && player_order(player, (Command){.kind = COMMAND_BUY, .item = best}))
        continue;
}

static bool buy_upgrade(Player *player) {
    const Game *game = player->game;
    Upgrade upgrade = best_ware(player, game->service, &game->party, gold_to_spend(&game->party));
    return upgrade.item && player_order(player, (Command){.kind = COMMAND_BUY, .item = upgrade.item}) &&
           player_order(player, (Command){COMMAND_EQUIP, .member = upgrade.member, .item = upgrade.item});
}

void shopping_do(Player *player) {
    enum { MOST_WARINESS = 3 };
    int wariness = MIN(1 + player->wipes_running, MOST_WARINESS);
    upkeep_equip(player);
    sell_spares(player);
    for (size_t i = 0; i < G_N_ELEMENTS(supplies); i++)
        stock_up(player, supplies[i].effect, supplies[i].count * wariness, supplies[i].percent * wariness);
    for (int i = 0; i < MOST_PURCHASES && buy_upgrade(player); i++) {
        upkeep_equip(player);
        sell_spares(player);
    }
    int count;
    if (player->game->service)
        chronicle_set(player->chronicle, TALLY_WANTED,
                      price_of_wishes(player, player->game->service, MAX_GOLD, &count));
}
