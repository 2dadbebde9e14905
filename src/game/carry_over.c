#include "game/carry_over.h"

static void set_down(Game *game, int map, Pose pose) {
    game->map = dungeon_map(game->dungeon, map);
    game->pose = pose;
    g_array_set_size(game->events, 0);
    atlas_enter(game_atlas(game), pose.cell);
    if (!game_is_in_darkness(game))
        atlas_look(game_atlas(game), pose, game->flags);
}

// On a map with no start of its own the corner may well be solid rock, so a link's far end is better.
static Pose landing_on(const Dungeon *dungeon, const Map *map) {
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
    set_down(game, map, landing_on(game->dungeon, dungeon_map(game->dungeon, map)));
}

// The map's index in the edited world, or -1. A new name in the place of one that has gone is a renaming.
static int successor(const World *old, int map, const World *edited) {
    int namesake = world_find_map(edited, world_map(old, map)->name);
    if (namesake >= 0 || world_map_count(edited) != world_map_count(old))
        return namesake;
    return world_find_map(old, world_map(edited, map)->name) < 0 ? map : -1;
}

static void carry_flags(Game *game, const Game *old, bool of_keys) {
    g_autoptr(GHashTable) moved = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < world_flag_count(old->dungeon->world); i++) {
        const Flag *flag = world_flag(old->dungeon->world, i);
        if (flag->is_key == of_keys && old->flags[i] != flag_starts_set(flag, old->dungeon->difficulty))
            g_hash_table_insert(moved, (void *)flag->name, &old->flags[i]);
    }
    // A moved gate whose `open` was edited already stands as the edit asks.
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++) {
        const Flag *flag = world_flag(game->dungeon->world, i);
        const bool *state = g_hash_table_lookup(moved, flag->name);
        // A key that has been put under the party stays picked up; a plate there is not pressed again.
        if (flag->is_key == of_keys && (state || !of_keys))
            game->flags[i] = state ? *state : flag_starts_set(flag, game->dungeon->difficulty);
    }
}

static void carry_atlases(Game *game, const Game *old) {
    for (int i = 0; i < dungeon_map_count(old->dungeon); i++) {
        int map = successor(old->dungeon->world, i, game->dungeon->world);
        if (map >= 0)
            atlas_carry_over(game->atlases[map], old->atlases[i]);
    }
}

static Pose nearest_pose(const Map *map, Pose pose) {
    return (Pose){{MIN(pose.cell.x, map->width - 1), MIN(pose.cell.y, map->height - 1)}, pose.facing};
}

Game *game_carry_over(const Game *old, const Dungeon *dungeon) {
    int kept = successor(old->dungeon->world, old->map->index, dungeon->world);
    const Map *map = dungeon_map(dungeon, MAX(kept, 0));
    Pose pose = kept >= 0 ? nearest_pose(map, old->pose) : map->start;
    Game *game = game_create(&(GameDesc){.dungeon = dungeon, .map = map->index, .start = pose});
    game->won = old->won;
    game->steps_lost = old->steps_lost;
    game->ghost = old->ghost;
    game->rng = old->rng;
    carry_flags(game, old, true);
    carry_flags(game, old, false);
    carry_atlases(game, old);
    set_down(game, map->index, pose);
    return game;
}
