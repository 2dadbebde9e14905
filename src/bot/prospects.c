#include "bot/prospects.h"

struct Prospects {
    Knowledge known;
    bool *is_spent; // for each map
    bool *flags;    // as they were when it was last asked
};

Prospects *prospects_create(Knowledge known) {
    const Dungeon *dungeon = known.game->dungeon;
    Prospects *prospects = g_new(Prospects, 1);
    *prospects = (Prospects){known, g_new0(bool, dungeon_map_count(dungeon)),
                             g_new0(bool, world_flag_count(dungeon->world))};
    return prospects;
}

void prospects_destroy(Prospects *prospects) {
    g_free(prospects->is_spent);
    g_free(prospects->flags);
    g_free(prospects);
}

void prospects_reopen(Prospects *prospects, const Map *map) {
    prospects->is_spent[map->index] = false;
}

static bool has_new_way(const Prospects *prospects, const Map *map) {
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *barrier = map_feature(map, i);
        if (feature_is_barrier(barrier) && prospects->known.game->flags[barrier->needs] &&
            !prospects->flags[barrier->needs])
            return true;
    }
    return false;
}

static bool can_be_given(Knowledge known, Place place) {
    const Atlas *atlas = known.game->atlases[place.map];
    bool is_known = known_is_seen(known, place);
    for (Direction side = 0; !is_known && (int)side < DIRECTION_COUNT; side++)
        is_known =
            atlas_knows_face(atlas, place.cell, side) && atlas_face(atlas, place.cell, side) == FACE_OPEN;
    return is_known;
}

// A way may lead into a town that has not been seen, where all is new.
static Rank best_at(Knowledge known, Place place) {
    const Feature *link = known_link(known, place);
    if (link && link_is_charted(known, link) && !known_is_seen(known, link->to))
        return RANK_NEARBY;
    return curiosity_around(known, place).rank;
}

static Rank best_on(Knowledge known, const Map *map) {
    Rank best = RANK_NONE;
    for (Place place = {map->index, {0, 0}}; place.cell.y < map->height; place.cell.y++) {
        for (place.cell.x = 0; place.cell.x < map->width && best != RANK_NEARBY; place.cell.x++) {
            Rank here = can_be_given(known, place) ? best_at(known, place) : RANK_NONE;
            best = MIN(best, here);
        }
    }
    return best;
}

Rank prospects_best(Prospects *prospects) {
    const Game *game = prospects->known.game;
    const Dungeon *dungeon = game->dungeon;
    Rank best = RANK_NONE;
    for (const Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon); map++) {
        if (prospects->is_spent[map->index] && !has_new_way(prospects, map))
            continue;
        Rank here = best_on(prospects->known, map);
        prospects->is_spent[map->index] = here == RANK_NONE;
        best = MIN(best, here);
    }
    for (int i = 0; i < world_flag_count(dungeon->world); i++)
        prospects->flags[i] = game->flags[i];
    return best;
}

bool prospects_were_none(const Prospects *prospects, int map) {
    return prospects->is_spent[map];
}
