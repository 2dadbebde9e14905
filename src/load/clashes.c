#include "load/clashes.h"

static const Feature *feature_at(const GPtrArray *features, guint index) {
    return g_ptr_array_index(features, index);
}

static bool are_rivals(const Feature *earlier, const Feature *later, Cell cell) {
    return earlier->difficulties & later->difficulties &&
           (later->kind == FEATURE_START ? earlier->kind == FEATURE_START
                                         : feature_is_link(earlier) && feature_covers(earlier, cell));
}

static void report_rival(const GPtrArray *features, const Feature *later, Cell cell,
                         Diagnostics *diagnostics) {
    if (diagnostics_count_if_full(diagnostics, CODE_STRUCTURE))
        return;
    guint index = 0;
    while (!are_rivals(feature_at(features, index), later, cell))
        index++;
    const Feature *earlier = feature_at(features, index);
    if (later->kind == FEATURE_START)
        origin_report(&later->origin, diagnostics, CODE_STRUCTURE,
                      "this map already has its <start>, on line %d: delete one", earlier->origin.line);
    else
        origin_report(&later->origin, diagnostics, CODE_STRUCTURE,
                      "the cell %d,%d already has the <%s> on line %d, and can hold only one link: move one",
                      cell.x, cell.y, feature_names[earlier->kind], earlier->origin.line);
}

// `taken` holds, for each cell, the difficulties at which it has a link.
static void claim_cells(const GPtrArray *features, const Feature *link, DifficultySet *taken, int width,
                        Diagnostics *diagnostics) {
    bool is_reported = false;
    for (CellWalk walk = {0}; feature_next_cell(link, &walk);) {
        DifficultySet *here = &taken[walk.cell.y * width + walk.cell.x];
        if (*here & link->difficulties && !is_reported) {
            report_rival(features, link, walk.cell, diagnostics);
            is_reported = true;
        }
        *here |= link->difficulties;
    }
}

void clashes_check_cells(const GPtrArray *features, int width, int height, Diagnostics *diagnostics) {
    DifficultySet *taken = NULL;
    DifficultySet started = 0;
    for (guint i = 0; i < features->len; i++) {
        const Feature *feature = feature_at(features, i);
        if (feature->kind == FEATURE_START) {
            if (started & feature->difficulties)
                report_rival(features, feature, (Cell){0}, diagnostics);
            started |= feature->difficulties;
        } else if (feature_is_link(feature) && feature->area_count > 0) {
            taken = taken ? taken : g_new0(DifficultySet, (size_t)width * (size_t)height);
            claim_cells(features, feature, taken, width, diagnostics);
        }
    }
    g_free(taken);
}

static bool suits(const Feature *barrier, Face face) {
    return barrier->kind == FEATURE_GATE ? face == FACE_OPEN : face == FACE_DOOR || face == FACE_SECRET;
}

static bool fits(const Map *map, const Feature *barrier, Cell cell) {
    Cell beyond = cell_toward(cell, barrier->side);
    return suits(barrier, map_face(map, cell, barrier->side)) ||
           (map_locate(map, &beyond) &&
            suits(barrier, map_face(map, beyond, direction_opposite(barrier->side))));
}

// Most often the side is what is wrong.
static char *advise_on_barrier(const Map *map, const Feature *barrier, Cell cell) {
    const char *remedy = barrier->kind == FEATURE_GATE ? "type . for that edge in the walls"
                                                       : "type + for that edge in the walls";
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (fits(map, &(Feature){.kind = barrier->kind, .side = side}, cell))
            return g_strdup_printf("%s, or name another side, such as %s", remedy, direction_name(side));
    return g_strdup_printf("%s, or name another cell", remedy);
}

// `when` is empty, or says at which difficulty the map is like this.
static bool check_barrier(const Map *map, const Feature *barrier, const char *when,
                          Diagnostics *diagnostics) {
    for (CellWalk walk = {0}; feature_next_cell(barrier, &walk);) {
        if (fits(map, barrier, walk.cell))
            continue;
        g_autofree char *advice = advise_on_barrier(map, barrier, walk.cell);
        origin_report(&barrier->origin, diagnostics, CODE_STRUCTURE,
                      "a %s, but the %s side of %d,%d is not one%s: %s",
                      barrier->kind == FEATURE_GATE ? "gate needs an open edge" : "lock needs a door",
                      direction_name(barrier->side), walk.cell.x, walk.cell.y, when, advice);
        return false;
    }
    return true;
}

// Checks the barriers that exist at any of `difficulties`, all of which must have the same faces.
static void check_barriers(const Map *source, DifficultySet difficulties, const char *when, bool *is_reported,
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
        if (feature_is_barrier(feature) && feature->difficulties & difficulties && !is_reported[i])
            is_reported[i] = !check_barrier(&map, feature, when, diagnostics);
    }
}

static void check_barriers_by_difficulty(const Map *map, bool *is_reported, Diagnostics *diagnostics) {
    for (int dungeon = 0; dungeon < LEVEL_COUNT; dungeon++) {
        for (int puzzles = 0; puzzles < LEVEL_COUNT; puzzles++) {
            g_autofree char *when = g_strdup_printf(" when dungeon is %s and puzzles is %s",
                                                    level_names[dungeon], level_names[puzzles]);
            check_barriers(map, difficulty_bit((Difficulty){dungeon, puzzles}), when, is_reported,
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

void clashes_check_edges(const Map *map, Diagnostics *diagnostics) {
    bool has_barriers = false, do_faces_vary = false, are_faces_in_doubt = false;
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        has_barriers |= feature_is_barrier(feature);
        if (feature->kind == FEATURE_FACE) {
            check_face(map, feature, diagnostics);
            do_faces_vary |= feature->difficulties != EVERY_DIFFICULTY;
            are_faces_in_doubt |= feature->area_count == 0;
        }
    }
    if (!has_barriers || are_faces_in_doubt)
        return;
    bool *is_reported = g_new0(bool, map_feature_count(map));
    if (do_faces_vary)
        check_barriers_by_difficulty(map, is_reported, diagnostics);
    else
        check_barriers(map, EVERY_DIFFICULTY, "", is_reported, diagnostics);
    g_free(is_reported);
}
