#include "load/edge_clashes.h"

// A lock, a gate or a house: each needs an edge of one kind.
static bool is_fitting(const Feature *feature) {
    return feature_is_barrier(feature) || feature->kind == FEATURE_HOUSE;
}

static const struct {
    const char *need, *glyph;
} wants[FEATURE_KIND_COUNT] = {
    [FEATURE_LOCK] = {"a door", "+"},
    [FEATURE_GATE] = {"an open edge", "."},
    [FEATURE_HOUSE] = {"a wall", "| or _"},
};

static bool suits(const Feature *fitting, Face face) {
    return fitting->kind == FEATURE_GATE ? face == FACE_OPEN : face == FACE_DOOR || face == FACE_SECRET;
}

static bool fits(const Map *map, const Feature *fitting, Cell cell) {
    if (fitting->kind == FEATURE_HOUSE)
        return map_face(map, cell, fitting->side) == FACE_WALL;
    Cell beyond = cell_toward(cell, fitting->side);
    return suits(fitting, map_face(map, cell, fitting->side)) ||
           (map_locate(map, &beyond) &&
            suits(fitting, map_face(map, beyond, direction_opposite(fitting->side))));
}

// Most often the side is what is wrong.
static char *advise_on_fitting(const Map *map, const Feature *fitting, Cell cell) {
    g_autofree char *remedy =
        g_strdup_printf("type %s for that edge in the walls", wants[fitting->kind].glyph);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (fits(map, &(Feature){.kind = fitting->kind, .side = side}, cell))
            return g_strdup_printf("%s, or name another side, such as %s", remedy, direction_name(side));
    return g_strdup_printf("%s, or name another cell", remedy);
}

// `when` is empty, or says at which difficulty the map is like this.
static bool check_fitting(const Map *map, const Feature *fitting, const char *when,
                          Diagnostics *diagnostics) {
    for (CellWalk walk = {0}; feature_next_cell(fitting, &walk);) {
        if (fits(map, fitting, walk.cell))
            continue;
        g_autofree char *advice = advise_on_fitting(map, fitting, walk.cell);
        origin_report(&fitting->origin, diagnostics, CODE_STRUCTURE,
                      "a %s needs %s, but the %s side of %d,%d is not one%s: %s",
                      feature_names[fitting->kind], wants[fitting->kind].need, direction_name(fitting->side),
                      walk.cell.x, walk.cell.y, when, advice);
        return false;
    }
    return true;
}

// Checks the fittings that exist at any of `difficulties`, all of which must have the same faces.
static void check_fittings(const Map *source, DifficultySet difficulties, const char *when, bool *is_reported,
                           Diagnostics *diagnostics) {
    g_autofree uint8_t *faces = g_memdup2(source->faces, map_cell_count(source));
    Map map = *source;
    map.faces = faces;
    for (int i = 0; i < map_feature_count(source); i++)
        if (map_feature(source, i)->kind == FEATURE_FACE &&
            map_feature(source, i)->difficulties & difficulties)
            map_apply_face(&map, map_feature(source, i));
    for (int i = 0; i < map_feature_count(source); i++) {
        const Feature *feature = map_feature(source, i);
        if (is_fitting(feature) && feature->difficulties & difficulties && !is_reported[i])
            is_reported[i] = !check_fitting(&map, feature, when, diagnostics);
    }
}

static void check_fittings_by_difficulty(const Map *map, bool *is_reported, Diagnostics *diagnostics) {
    for (int dungeon = 0; dungeon < LEVEL_COUNT; dungeon++) {
        for (int puzzles = 0; puzzles < LEVEL_COUNT; puzzles++) {
            g_autofree char *when = g_strdup_printf(" when dungeon is %s and puzzles is %s",
                                                    level_names[dungeon], level_names[puzzles]);
            check_fittings(map, difficulty_bit((Difficulty){dungeon, puzzles}), when, is_reported,
                           diagnostics);
        }
    }
}

static void check_face(const Map *map, const Feature *face, Diagnostics *diagnostics) {
    bool is_door = face->face == FACE_DOOR || face->face == FACE_SECRET;
    for (CellWalk walk = {0}; is_door && !map->wraps && feature_next_cell(face, &walk);) {
        if (map_contains(map, cell_toward(walk.cell, face->side)))
            continue;
        origin_report(
            &face->origin, diagnostics, CODE_LEADS_NOWHERE,
            "this makes a door of the %s border at %d,%d, so nobody can pass it: name another side, or "
            "give the map wrap=\"true\"",
            direction_name(face->side), walk.cell.x, walk.cell.y);
        return;
    }
}

void edge_clashes_check(const Map *map, Diagnostics *diagnostics) {
    bool has_fittings = false, do_faces_vary = false, are_faces_in_doubt = false;
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        has_fittings |= is_fitting(feature);
        if (feature->kind == FEATURE_FACE) {
            check_face(map, feature, diagnostics);
            do_faces_vary |= feature->difficulties != EVERY_DIFFICULTY;
            are_faces_in_doubt |= feature->area_count == 0;
        }
    }
    if (!has_fittings || are_faces_in_doubt)
        return;
    bool *is_reported = g_new0(bool, map_feature_count(map));
    if (do_faces_vary)
        check_fittings_by_difficulty(map, is_reported, diagnostics);
    else
        check_fittings(map, EVERY_DIFFICULTY, "", is_reported, diagnostics);
    g_free(is_reported);
}
