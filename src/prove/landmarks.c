#include "prove/landmarks.h"

#include "base/text.h"

const Feature *first_of_kind(const Dungeon *dungeon, FeatureKind kind) {
    for (const Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon); map++)
        for (int i = 0; i < map_feature_count(map); i++)
            if (map_feature(map, i)->kind == kind)
                return map_feature(map, i);
    return NULL;
}

bool feature_is_reached(const Feature *feature, const Map *map, const Reach *reach) {
    for (CellWalk walk = {0}; feature_next_cell(feature, &walk);) {
        Cell beyond = cell_toward(walk.cell, feature->side);
        if (reach->cells[map_index(map, walk.cell)] ||
            (feature_is_barrier(feature) && map_locate(map, &beyond) && reach->cells[map_index(map, beyond)]))
            return true;
    }
    return false;
}

static bool can_set(const Feature *feature, int flag) {
    bool is_set = false;
    for (int i = 0; i < feature->change_count; i++)
        if (feature->changes[i].flag == flag)
            is_set = flag_after(feature->changes[i], is_set);
    return is_set;
}

Opener find_opener(const Dungeon *dungeon, const Proof *proof, int flag) {
    Opener found = {0};
    for (const Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon); map++) {
        for (int i = 0; i < map_feature_count(map) && !found.is_reached; i++) {
            const Feature *feature = map_feature(map, i);
            if (!can_set(feature, flag))
                continue;
            bool is_reached = feature_is_reached(feature, map, &proof->maps[map->index]);
            if (is_reached || !found.feature)
                found = (Opener){feature, {map->index, feature->areas[0].first}, is_reached};
        }
    }
    return found;
}

char *name_place(const Dungeon *dungeon, Place place) {
    if (dungeon_map_count(dungeon) == 1)
        return g_strdup_printf("%d,%d", place.cell.x, place.cell.y);
    g_autofree char *map = text_brief(dungeon_map(dungeon, place.map)->name);
    return g_strdup_printf("%d,%d of \"%s\"", place.cell.x, place.cell.y, map);
}

char *name_flag(const Dungeon *dungeon, int flag) {
    g_autofree char *name = text_brief(world_flag(dungeon->world, flag)->name);
    return g_strdup_printf("\"%s\"", name);
}

const char *name_kind(const Feature *feature) {
    if (feature->actor)
        return feature->actor->def.name;
    return feature->kind == FEATURE_SWITCH ? "lever" : feature_names[feature->kind];
}
