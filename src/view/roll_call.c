#include "view/roll_call.h"

#include "view/dimensions.h"

enum { ROLL_RADIUS = VIEW_RANGE + LONGEST_GLIDE + 1 };

RollCall roll_call_take(const Game *game) {
    const Map *map = game->map;
    const Troupe *troupe = game_troupe(game);
    RollCall roll = {map->index, game->pose.cell, g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    for (int y = -ROLL_RADIUS; y <= ROLL_RADIUS && troupe_count(troupe) > 0; y++) {
        for (int x = -ROLL_RADIUS; x <= ROLL_RADIUS; x++) {
            Cell cell = {roll.party.x + x, roll.party.y + y};
            const Actor *actor = map_locate(map, &cell) ? troupe_at(troupe, cell) : NULL;
            for (int count = 0; actor; actor = actor->next_here)
                if (count++ < MOST_SHOWN_IN_CELL || kind_roams(actor->kind))
                    g_hash_table_insert(roll.actors, GUINT_TO_POINTER(actor->id),
                                        g_memdup2(actor, sizeof *actor));
        }
    }
    return roll;
}

void roll_call_clear(RollCall *roll) {
    g_clear_pointer(&roll->actors, g_hash_table_unref);
}

const Actor *roll_find(const RollCall *roll, ActorId id) {
    return g_hash_table_lookup(roll->actors, GUINT_TO_POINTER(id));
}
