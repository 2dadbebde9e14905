#include "game/carry_over.h"

#include "game/restore.h"

void game_set_down(Game *game, int map, Pose pose) {
    game->map = dungeon_map(game->dungeon, map);
    game->pose = pose;
    game_forget_events(game);
    atlas_enter(game_atlas(game), pose.cell);
    if (!game_is_in_darkness(game))
        atlas_look(game_atlas(game), pose, game->flags);
}

// On a map with no start of its own the corner may well be solid rock, so a link's far end is better.
Pose dungeon_landing(const Dungeon *dungeon, const Map *map) {
    const Map *typed = world_map(dungeon->world, map->index);
    for (int i = 0; i < map_feature_count(typed); i++)
        if (map_feature(typed, i)->kind == FEATURE_START)
            return map->start;
    for (int from = 0; map->index > 0 && from < dungeon_map_count(dungeon); from++) {
        for (int i = 0; from != map->index && i < map_feature_count(dungeon_map(dungeon, from)); i++) {
            const Feature *link = map_feature(dungeon_map(dungeon, from), i);
            if (feature_is_link(link) && link->to.map == map->index)
                return (Pose){link->to.cell, link->has_facing ? link->facing : map->start.facing};
        }
    }
    return map->start;
}

void game_jump(Game *game, int map) {
    game->steps_lost = 0;
    game_set_down(game, map, dungeon_landing(game->dungeon, dungeon_map(game->dungeon, map)));
}

// A key that has been put under the party is picked up; a plate there is not pressed again.
static void take_keys_underfoot(Game *game) {
    for (Standings here = map_standing(game->map, game->pose.cell); here.first < here.end; here.first++)
        if (here.first->feature->kind == FEATURE_KEY)
            game->flags[here.first->feature->changes[0].flag] = true;
}

Game *game_carry_over(const Game *old, const Dungeon *dungeon, GPtrArray *changes) {
    if (old->mode == MODE_BATTLE)
        g_ptr_array_add(changes, g_strdup("The battle was abandoned."));
    g_autoptr(Snapshot) snapshot = snapshot_take(old);
    Game *game = snapshot_restore(snapshot, dungeon, old->can_win, changes);
    game->ghost = old->ghost;
    take_keys_underfoot(game);
    game_set_down(game, game->map->index, game->pose);
    return game;
}
