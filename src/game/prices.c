#include "game/prices.h"

int price_in_percent(const Game *game, int percent) {
    return (int)((int64_t)game->party.gold * percent / 100);
}

int price_of_sale(const Game *game, const Item *item) {
    return item->price * game->service->pays / 100;
}

int price_of_retreat(const Game *game) {
    return price_in_percent(game, RETREAT_PERCENT);
}

int price_of_recruit(const Game *game, const Class *class) {
    int64_t price = 0;
    for (Slot slot = 0; slot < SLOT_COUNT && !game_is_founding(game); slot++)
        price += class->kit[slot] ? class->kit[slot]->price : 0;
    return (int)MIN(price, MAX_GOLD);
}

int price_of_rest(const Game *game) {
    int64_t price = 0;
    for (int i = 0; i < game->party.member_count; i++)
        if (character_stands(&game->party.members[i]))
            price += (int64_t)game->service->price * game->party.members[i].level;
    return (int)MIN(price, game->party.gold);
}

int price_of_tending(const Game *game, int member) {
    enum { CURES_TO_A_RAISING = 5 };
    const Character *character = &game->party.members[member];
    int64_t price = MIN((int64_t)game->service->price * character->level, MAX_GOLD);
    return (int)(character_stands(character) ? price / CURES_TO_A_RAISING : price);
}

bool ware_is_offered(const Game *game, const Ware *ware) {
    int key = ware->needs ? world_find_key(game->dungeon->world, ware->needs) : -1;
    return !ware->needs || (key >= 0 && game->flags[key]);
}
