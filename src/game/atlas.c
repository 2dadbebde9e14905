#include "game/atlas.h"

#include <glib.h>
#include <stdlib.h>

// About as far as the lantern shows the floor.
enum { VIEW_DEPTH = 4 };

// What is known of a cell: four bits for each layer.
typedef uint32_t Lore;
enum { LAYER_BITS = 4, LAYER_MASK = (1 << LAYER_BITS) - 1 };
enum {
    SEEN = 1 << LAYER_BITS * LAYER_CELLS,
    ENTERED = SEEN << 1,
    FACE_KNOWN = 1 << LAYER_BITS * LAYER_FACES,
    PASSED = 1 << LAYER_BITS * LAYER_PASSED,
    GATE_SHUT = 1 << LAYER_BITS * LAYER_GATES,
    SET_OFF = 1 << LAYER_BITS * LAYER_SPRUNG,
};

struct Atlas {
    const Map *map;
    Lore *cells;
    Lore anywhere; // all that any of them has had
    Area bounds;
    unsigned discoveries;
    Notebook *notebook;
};

Atlas *atlas_create(const Map *map) {
    Atlas *atlas = g_new(Atlas, 1);
    *atlas = (Atlas){.map = map,
                     .cells = g_new0(Lore, map_cell_count(map)),
                     .bounds = {{map->width, map->height}, {-1, -1}},
                     .notebook = notebook_create()};
    return atlas;
}

void atlas_destroy(Atlas *atlas) {
    if (!atlas)
        return;
    notebook_destroy(atlas->notebook);
    g_free(atlas->cells);
    g_free(atlas);
}

static Lore lore_of(const Atlas *atlas, Cell cell) {
    return atlas->cells[map_index(atlas->map, cell)];
}

// 0 for a feature that can be seen.
static Lore set_off_bit(FeatureKind kind) {
    static const Lore bits[FEATURE_KIND_COUNT] = {
        [FEATURE_TRAP] = SET_OFF, [FEATURE_SPINNER] = SET_OFF << 1, [FEATURE_TELEPORTER] = SET_OFF << 2};
    return bits[kind];
}

static int count_notable(const Atlas *atlas, Cell cell) {
    int count = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++)
        count += atlas_knows_face(atlas, cell, side) && atlas_face(atlas, cell, side) >= FACE_DOOR;
    for (Standings here = map_standing(atlas->map, cell); here.first < here.end; here.first++)
        count += atlas_knows_feature(atlas, cell, *here.first);
    return count;
}

static void add_lore(Atlas *atlas, Cell cell, Lore lore) {
    atlas->cells[map_index(atlas->map, cell)] |= lore;
    atlas->anywhere |= lore;
    if (lore & (SEEN | ENTERED))
        area_include(&atlas->bounds, cell);
}

static void learn(Atlas *atlas, Cell cell, Lore lore) {
    if ((lore_of(atlas, cell) & lore) == lore)
        return;
    int notable = count_notable(atlas, cell);
    add_lore(atlas, cell, lore);
    atlas->discoveries += count_notable(atlas, cell) > notable;
}

const Map *atlas_map(const Atlas *atlas) {
    return atlas->map;
}

bool atlas_has_marks(const Atlas *atlas, AtlasLayer layer) {
    return atlas->anywhere >> LAYER_BITS * layer & LAYER_MASK;
}

void atlas_get_marks(const Atlas *atlas, AtlasLayer layer, int y, uint8_t *marks) {
    const Lore *row = &atlas->cells[map_index(atlas->map, (Cell){0, y})];
    for (int x = 0, width = atlas->map->width; x < width; x++)
        marks[x] = row[x] >> LAYER_BITS * layer & LAYER_MASK;
}

void atlas_add_marks(Atlas *atlas, AtlasLayer layer, int y, const uint8_t *marks) {
    for (Cell cell = {0, y}; cell.x < atlas->map->width; cell.x++)
        if (marks[cell.x])
            add_lore(atlas, cell, (Lore)marks[cell.x] << LAYER_BITS * layer);
}

bool gate_is_shut(const Map *map, Cell cell, Direction side, const bool *flags) {
    for (Standings here = map_standing(map, cell); here.first < here.end; here.first++)
        if (here.first->feature->kind == FEATURE_GATE && here.first->side == side &&
            !flags[here.first->feature->needs])
            return true;
    return false;
}

static void remember_gate(Atlas *atlas, Cell cell, Direction side, bool is_shut) {
    if ((bool)(lore_of(atlas, cell) & GATE_SHUT << side) == is_shut)
        return;
    atlas->discoveries++;
    atlas->anywhere |= GATE_SHUT;
    atlas->cells[map_index(atlas->map, cell)] ^= (Lore)GATE_SHUT << side;
    Cell beyond = cell_toward(cell, side);
    if (map_locate(atlas->map, &beyond))
        remember_gate(atlas, beyond, direction_opposite(side), is_shut);
}

void atlas_feel(Atlas *atlas, Cell cell, Direction side, const bool *flags) {
    learn(atlas, cell, FACE_KNOWN << side);
    if (map_face(atlas->map, cell, side) == FACE_OPEN)
        remember_gate(atlas, cell, side, gate_is_shut(atlas->map, cell, side, flags));
}

// `turned_away` has a bit for each side whose face has its back to the eye.
static void see(Atlas *atlas, Cell cell, unsigned turned_away, const bool *flags) {
    learn(atlas, cell, SEEN);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (!(turned_away & 1U << side))
            atlas_feel(atlas, cell, side, flags);
}

// Follows the line from the party's cell to the one `ahead` and `aside` of it, until something is in the way.
static void look_along(Atlas *atlas, Pose pose, int ahead, int aside, const bool *flags) {
    Direction sideways = aside < 0 ? direction_left(pose.facing) : direction_right(pose.facing);
    int across = abs(aside);
    Cell cell = pose.cell;
    unsigned turned_away = 0;
    for (int gone_ahead = 0, gone_across = 0; gone_ahead < ahead || gone_across < across;) {
        bool ahead_is_next = (2 * gone_ahead + 1) * across <= (2 * gone_across + 1) * ahead;
        Direction direction = ahead_is_next ? pose.facing : sideways;
        if (map_face(atlas->map, cell, direction) != FACE_OPEN)
            return;
        cell = cell_toward(cell, direction);
        map_locate(atlas->map, &cell);
        if (map_find(atlas->map, cell, FEATURE_DARKNESS))
            return;
        turned_away |= 1U << direction_opposite(direction);
        see(atlas, cell, turned_away, flags);
        gone_ahead += ahead_is_next;
        gone_across += !ahead_is_next;
    }
}

void atlas_look(Atlas *atlas, Pose pose, const bool *flags) {
    see(atlas, pose.cell, 0, flags);
    for (int ahead = 0; ahead <= VIEW_DEPTH; ahead++) {
        int breadth = MAX(ahead, 1);
        for (int aside = -breadth; aside <= breadth; aside++)
            look_along(atlas, pose, ahead, aside, flags);
    }
}

void atlas_enter(Atlas *atlas, Cell cell) {
    learn(atlas, cell, ENTERED);
}

void atlas_pass(Atlas *atlas, Cell cell, Direction side) {
    learn(atlas, cell, (PASSED | FACE_KNOWN) << side);
    remember_gate(atlas, cell, side, false);
    Cell beyond = cell_toward(cell, side);
    if (!map_locate(atlas->map, &beyond))
        return;
    // A door shows its other side as it opens. An open edge tells nothing of what it is from behind.
    if (map_face(atlas->map, cell, side) != FACE_OPEN)
        learn(atlas, beyond, (PASSED | FACE_KNOWN) << direction_opposite(side));
    for (Standings here = map_standing(atlas->map, beyond); here.first < here.end; here.first++)
        learn(atlas, beyond, set_off_bit(here.first->feature->kind));
}

bool atlas_has_seen(const Atlas *atlas, Cell cell) {
    return lore_of(atlas, cell) & (SEEN | ENTERED);
}

bool atlas_knows_face(const Atlas *atlas, Cell cell, Direction side) {
    return lore_of(atlas, cell) & FACE_KNOWN << side;
}

bool atlas_has_passed(const Atlas *atlas, Cell cell, Direction side) {
    return lore_of(atlas, cell) & PASSED << side;
}

bool atlas_knows_feature(const Atlas *atlas, Cell cell, Standing standing) {
    const Feature *feature = standing.feature;
    if (feature->kind > FEATURE_DARKNESS || feature->kind == FEATURE_ENCOUNTERS)
        return false;
    if (set_off_bit(feature->kind))
        return lore_of(atlas, cell) & set_off_bit(feature->kind);
    if (!feature->has_side)
        return atlas_has_seen(atlas, cell);
    if (!atlas_knows_face(atlas, cell, standing.side))
        return false;
    Face face = atlas_face(atlas, cell, standing.side);
    if (feature_is_barrier(feature))
        return feature->kind == FEATURE_GATE ? face == FACE_OPEN : face >= FACE_DOOR;
    return lore_of(atlas, cell) & SEEN;
}

bool atlas_gate_was_shut(const Atlas *atlas, Cell cell, Direction side) {
    // A reload may have taken the gate away.
    return lore_of(atlas, cell) & GATE_SHUT << side && map_find_on_side(atlas->map, cell, FEATURE_GATE, side);
}

Face atlas_face(const Atlas *atlas, Cell cell, Direction side) {
    Face face = map_face(atlas->map, cell, side);
    return atlas_has_passed(atlas, cell, side) ? face : face_look(face);
}

bool atlas_is_visited(const Atlas *atlas) {
    return atlas->bounds.last.x >= 0;
}

Area atlas_bounds(const Atlas *atlas) {
    return atlas->bounds;
}

unsigned atlas_discoveries(const Atlas *atlas) {
    return atlas->discoveries;
}

const Notebook *atlas_notebook(const Atlas *atlas) {
    return atlas->notebook;
}

void atlas_jot(Atlas *atlas, const Jotting *jotting) {
    notebook_write(atlas->notebook, jotting);
}
