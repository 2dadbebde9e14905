#include "game/descent.h"

#include "game/carry_over.h"
#include "game/hands.h"
#include "game/matching.h"

enum { POINTS_FOR_EACH_DEPTH = 500 };

void descent_begin(Game *game, uint64_t seed) {
    game->descent = (Descent){.seed = seed, .depth = 1, .rank = game->combat};
}

void descent_end(Game *game) {
    game->descent.is_over = true;
}

// What is stolen does not count, since a thief could go on for ever.
static int64_t points_for(const Descent *descent, Event event) {
    if (event.kind == EVENT_VICTORY)
        return (int64_t)event.amount + event.gold;
    if (event.kind == EVENT_LOOT && event.actor == NOBODY)
        return event.gold;
    bool is_way_down = event.kind == EVENT_FEATURE && event.feature->kind == FEATURE_GOAL;
    return is_way_down ? (int64_t)POINTS_FOR_EACH_DEPTH * descent->depth : 0;
}

void descent_reckon(Game *game) {
    Descent *descent = &game->descent;
    for (int i = 0; descent->depth > 0 && i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        int64_t score = descent->score + points_for(descent, event);
        descent->score = (int)MIN(score, MOST_SCORE);
        if (event.kind == EVENT_BATTLE)
            descent->rank = MIN(descent->rank, game->combat);
    }
}

bool descent_is_due(const Game *game) {
    return game->descent.depth > 0 && game->won && !game->descent.is_over;
}

static void keep_tools(const Game *old, Game *game) {
    const World *world = old->dungeon->world;
    for (int i = 0; i < world_flag_count(world); i++) {
        int key = world_find_key(game->dungeon->world, world_flag(world, i)->name);
        if (key >= 0 && world_flag(world, i)->is_key && old->flags[i] && hands_tool_of(old, i))
            game->flags[key] = true;
    }
}

Game *descent_go_on(const Game *old, const Dungeon *dungeon) {
    Game *game = game_create_blank(&(GameDesc){.dungeon = dungeon,
                                               .seed = old->rng.state,
                                               .combat = old->combat,
                                               .is_peaceful = old->is_peaceful,
                                               .can_win = old->can_win});
    g_autoptr(Snapshot) snapshot = snapshot_take(old);
    // All that can be lost is what the bestiary knew of the last floor's own monsters.
    g_autoptr(GPtrArray) untold = g_ptr_array_new_with_free_func(g_free);
    g_auto(Matching) matching = matching_create(snapshot, dungeon, untold);
    restore_party(&matching, game);
    keep_tools(old, game);
    game->turns = old->turns;
    game->descent = old->descent;
    game->descent.depth++;
    game_set_down(game, 0, dungeon_map(dungeon, 0)->start);
    return game;
}
