#include "game/battle.h"

#include "game/party.h"

int battle_drop_turns(Battle *battle, FighterId fighter) {
    int had = battle->order_count;
    battle->order_count = MIN(had, battle->turn + 1);
    for (int i = battle->order_count; i < had; i++)
        if (battle->order[i] != fighter)
            battle->order[battle->order_count++] = battle->order[i];
    return had - battle->order_count;
}

void battle_insert_turn(Battle *battle, FighterId fighter, int place) {
    // Only monsters that are called and hastened over and over can fill a round.
    if (battle->order_count == MAX_TURNS_IN_ROUND)
        return;
    for (int i = battle->order_count++; i > place; i--)
        battle->order[i] = battle->order[i - 1];
    battle->order[place] = fighter;
}

int battle_stolen(const Battle *battle, const Item *item) {
    int64_t stolen = 0;
    for (int i = 0; i < battle->theft_count; i++)
        stolen += item ? battle->thefts[i].item == item : battle->thefts[i].gold;
    return (int)MIN(stolen, MAX_GOLD);
}
