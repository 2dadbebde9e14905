#include "content/dungeon.h"

#include <string.h>

bool feature_exists(const Feature *feature, Difficulty difficulty) {
    return feature->difficulties & difficulty_bit(difficulty) &&
           !(feature->kind == FEATURE_SPINNER && difficulty.dungeon == LEVEL_EASY);
}

// The index is filled in two passes over the same entries: one to count them, and one to place them.
static void enter(Map *map, Cell cell, Standing standing) {
    uint32_t *next = &map->first_standing[map_index(map, cell) + 1];
    if (map->standing)
        map->standing[*next] = standing;
    ++*next;
}

static void enter_all(Map *map) {
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        for (CellWalk walk = {0}; feature_next_cell(feature, &walk);) {
            enter(map, walk.cell, (Standing){feature, feature->side});
            Cell beyond = cell_toward(walk.cell, feature->side);
            if (feature_is_barrier(feature) && map_locate(map, &beyond))
                enter(map, beyond, (Standing){feature, direction_opposite(feature->side)});
        }
    }
}

static void index_features(Map *map) {
    map->first_standing = g_new0(uint32_t, map_cell_count(map) + 1);
    enter_all(map);
    uint32_t total = 0;
    for (size_t i = 1; i <= map_cell_count(map); i++) {
        uint32_t count = map->first_standing[i];
        map->first_standing[i] = total;
        total += count;
    }
    map->standing = g_new(Standing, total);
    enter_all(map);
}

static void apply(Map *map, const Feature *feature) {
    if (feature->kind == FEATURE_START) {
        map->start = (Pose){feature->areas[0].first, feature->facing};
        map->briefing = feature->text;
    } else if (feature->kind == FEATURE_FACE) {
        map_apply_face(map, feature);
    } else {
        g_ptr_array_add(map->features, (void *)feature);
    }
}

static Map resolve(const Map *source, Difficulty difficulty) {
    Map map = *source;
    map.faces = memcpy(g_malloc(map_cell_count(source)), source->faces, map_cell_count(source));
    map.features = g_ptr_array_new();
    for (FeatureKind kind = 0; kind < FEATURE_KIND_COUNT; kind++)
        for (int i = 0; i < map_feature_count(source); i++)
            if (map_feature(source, i)->kind == kind && feature_exists(map_feature(source, i), difficulty))
                apply(&map, map_feature(source, i));
    if (map_feature_count(&map) > 0)
        index_features(&map);
    return map;
}

Dungeon *dungeon_create(const World *world, Difficulty difficulty) {
    Dungeon *dungeon = g_new(Dungeon, 1);
    *dungeon =
        (Dungeon){.world = world, .difficulty = difficulty, .maps = g_new(Map, world_map_count(world))};
    for (int i = 0; i < world_map_count(world); i++) {
        dungeon->maps[i] = resolve(world_map(world, i), difficulty);
        dungeon->maps[i].index = i;
        dungeon->maps[i].rules = &world->rules;
    }
    return dungeon;
}

void dungeon_destroy(Dungeon *dungeon) {
    if (!dungeon)
        return;
    for (Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon); map++) {
        g_free(map->faces);
        g_ptr_array_unref(map->features);
        g_free(map->first_standing);
        g_free(map->standing);
    }
    g_free(dungeon->maps);
    g_free(dungeon);
}
