// One floor: a grid of cells with four faces each. An edge between two cells is two faces, one seen from
// either side, so a one-way door is simply a door from one cell and a wall from the other.
// Only the loader changes a map.
#pragma once

#include "content/feature.h"
#include "content/rules.h"

#include <stddef.h>
#include <stdint.h>

enum { MAP_MAX_SIDE = 1024, ROW_EXCERPT_LENGTH = 160, MARK_CODE_COUNT = 128 };

// A feature in a cell. A barrier stands in both cells of its edge, so `side` is the one seen from this cell.
typedef struct {
    const Feature *feature;
    Direction side;
} Standing;

typedef struct {
    char *name;
    char *subtitle; // NULL when the map has none
    int width, height;
    bool wraps;
    bool is_town; // the start of the first town is the party's home
    Pose start;
    uint8_t *faces; // a byte for each cell, two bits for each direction
    const Theme *theme;
    GPtrArray *features; // each Feature, as typed; in a Dungeon, by kind
    Origin origin;
    const Origin *row_origins; // of each row's first glyph; the excerpt starts there
    const Cell *marks; // by their codes; off the map for one that does not stand once. NULL if it has none

    // Only in a Dungeon.
    int index;
    const Rules *rules;       // its world's
    const char *briefing;     // the text of its start, or NULL
    uint32_t *first_standing; // for each cell, and one more; NULL on a map with no features
    Standing *standing;
} Map;

// Every face is open, but for a wall along the border of a map that does not wrap.
// The start is the south-west corner, facing north.
Map *map_create(const char *name, int width, int height, bool wraps);
void map_destroy(Map *map);

// Sets one face in each cell of a FEATURE_FACE. The border of a map that does not wrap is never open: that
// becomes a wall.
void map_apply_face(Map *map, const Feature *face);

// Sets what `side` of `cell` is from within, and from the cell beyond if there is one.
void map_set_edge(Map *map, Cell cell, Direction side, Face from_within, Face from_beyond);

static inline size_t map_cell_count(const Map *map) {
    return (size_t)map->width * (size_t)map->height;
}

static inline size_t map_index(const Map *map, Cell cell) {
    return (size_t)cell.y * (size_t)map->width + (size_t)cell.x;
}

static inline bool map_contains(const Map *map, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
}

// Brings any coordinates onto a map that wraps. False when they lie off a map that does not.
static inline bool map_locate(const Map *map, Cell *cell) {
    if (map_contains(map, *cell))
        return true;
    if (map->wraps)
        *cell = (Cell){wrap_index(cell->x, map->width), wrap_index(cell->y, map->height)};
    return map->wraps;
}

// `cell` must be on the map.
static inline Face map_face(const Map *map, Cell cell, Direction side) {
    return (Face)(map->faces[map_index(map, cell)] >> (2 * side) & 3);
}

// What a face looks like. Whatever draws the world asks this, so that it cannot give a secret away.
static inline Face face_look(Face face) {
    return face == FACE_SECRET ? FACE_WALL : face;
}

static inline int map_feature_count(const Map *map) {
    return (int)map->features->len;
}

static inline const Feature *map_feature(const Map *map, int index) {
    return g_ptr_array_index(map->features, index);
}

// From `first` up to, but not including, `end`.
typedef struct {
    const Standing *first, *end;
} Standings;

// What stands in a cell of a Dungeon's map, in the order of FeatureKind and then as typed.
static inline Standings map_standing(const Map *map, Cell cell) {
    if (!map->first_standing)
        return (Standings){0};
    const uint32_t *bounds = &map->first_standing[map_index(map, cell)];
    return (Standings){map->standing + bounds[0], map->standing + bounds[1]};
}

// From a cell such as "3,4", or a mark. False unless that is one cell of the map.
bool map_find_place(const Map *map, const char *text, Cell *cell);

// The first of that kind in the cell, or on that side of it; or NULL.
const Feature *map_find(const Map *map, Cell cell, FeatureKind kind);
const Feature *map_find_on_side(const Map *map, Cell cell, FeatureKind kind, Direction side);
