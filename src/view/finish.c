#include "view/finish.h"

#include "view/decor.h"

enum { BANNER_RARITY = 13 };

bool finish_may_paint_ceiling(const Map *map, Cell cell) {
    for (Standings here = map_standing(map, cell); here.first < here.end; here.first++)
        if (here.first->feature->kind == FEATURE_PAINT && here.first->feature->paint[ROLE_CEILING].count > 0)
            return true;
    return false;
}

static const Variants *find_paint(const Game *game, const Map *map, Cell cell, Role role, Direction side) {
    const Variants *last = NULL;
    bool is_upright = role == ROLE_WALL || role == ROLE_DOOR || role == ROLE_ROOF;
    for (Standings here = map_standing(map, cell); (int)role < PAINTED_ROLE_COUNT && here.first < here.end;
         here.first++) {
        const Feature *paint = here.first->feature;
        if (paint->kind == FEATURE_PAINT && paint->paint[role].count > 0 &&
            !(is_upright && paint->has_side && paint->side != side) && paint_is_shown(game, paint))
            last = &paint->paint[role];
    }
    return last;
}

static bool is_bare(const Map *map, Cell cell, Direction side) {
    return !map_find_on_side(map, cell, FEATURE_SWITCH, side) &&
           !map_find_on_side(map, cell, FEATURE_SIGN, side) && !map_find(map, cell, FEATURE_STAIRS);
}

const Surface *finish_of(const Game *game, const Map *map, Cell cell, Role role, Direction side) {
    uint32_t hash = decor_hash(map, cell,
                               role == ROLE_WALL   ? FOR_WALL + side
                               : role == ROLE_ROOF ? FOR_ROOF + side
                                                   : FOR_LEVEL);
    const Variants *variants = find_paint(game, map, cell, role, side);
    const Variants *banners = &map->theme->surfaces[ROLE_BANNER];
    if (!variants && role == ROLE_WALL && hash % BANNER_RARITY == 0 && banners->count > 0 &&
        is_bare(map, cell, side))
        variants = banners;
    if (!variants)
        variants = &map->theme->surfaces[role];
    return variants->count > 0 ? variants->items[hash % (uint32_t)variants->count] : NULL;
}
