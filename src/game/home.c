#include "game/home.h"

#include "game/explore.h"
#include "game/fortune.h"
#include "game/prices.h"

#include <string.h>

const Map *dungeon_home(const Dungeon *dungeon) {
    for (int i = 0; i < dungeon_map_count(dungeon); i++)
        if (dungeon_map(dungeon, i)->is_town)
            return dungeon_map(dungeon, i);
    return dungeon_map(dungeon, 0);
}

bool home_is_underfoot(const Game *game) {
    return game->map == dungeon_home(game->dungeon) && cell_equal(game->pose.cell, game->map->start.cell);
}

void home_remember(Game *game) {
    int count = world_flag_count(game->dungeon->world);
    if (count > 0 &&
        (home_is_underfoot(game) || (game->map->is_town && game->map == dungeon_home(game->dungeon))))
        memcpy(game->home_flags, game->flags, (size_t)count);
}

static bool is_stranded(const Game *game) {
    return game->can_win && !game->won && !game->can_win(game->dungeon, game_place(game), game->flags);
}

static void reset_gates(Game *game, bool to_beginning) {
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++) {
        const Flag *flag = world_flag(game->dungeon->world, i);
        if (!flag->is_key)
            explore_set_flag(game, i,
                             to_beginning ? flag_starts_set(flag, game->dungeon->difficulty)
                                          : game->home_flags[i]);
    }
}

void home_go(Game *game, int percent) {
    const Map *home = dungeon_home(game->dungeon);
    int price = price_in_percent(game, percent);
    party_gain_gold(&game->party, -price);
    game->mode = MODE_EXPLORE;
    game->danger = game->steps_lost = 0;
    game_emit(game, (Event){.kind = EVENT_HOME, .direction = home->start.facing, .gold = price});
    explore_begin_at(game, home->index, home->start);
    if (!is_stranded(game))
        return;
    reset_gates(game, false);
    if (!is_stranded(game))
        return;
    reset_gates(game, true);
    explore_begin_at(game, home->index, home->start);
}
