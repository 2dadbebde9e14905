#include "content/map.h"

#include <glib.h>

static void set_face(Map *map, Cell cell, Direction side, Face face) {
    uint8_t *faces = &map->faces[map_index(map, cell)];
    *faces = (uint8_t)((*faces & ~(3U << 2 * side)) | (unsigned)face << 2 * side);
}

static void wall_border(Map *map) {
    for (int x = 0; x < map->width; x++) {
        set_face(map, (Cell){x, 0}, DIRECTION_NORTH, FACE_WALL);
        set_face(map, (Cell){x, map->height - 1}, DIRECTION_SOUTH, FACE_WALL);
    }
    for (int y = 0; y < map->height; y++) {
        set_face(map, (Cell){0, y}, DIRECTION_WEST, FACE_WALL);
        set_face(map, (Cell){map->width - 1, y}, DIRECTION_EAST, FACE_WALL);
    }
}

Map *map_create(const char *name, int width, int height, bool wraps) {
    g_assert(width >= 1 && width <= MAP_MAX_SIDE && height >= 1 && height <= MAP_MAX_SIDE);
    Map *map = g_new(Map, 1);
    *map = (Map){.name = g_strdup(name),
                 .width = width,
                 .height = height,
                 .wraps = wraps,
                 .start = {.cell = {0, height - 1}, .facing = DIRECTION_NORTH}};
    map->features = g_ptr_array_new();
    map->faces = g_malloc0(map_cell_count(map));
    if (!wraps)
        wall_border(map);
    return map;
}

void map_destroy(Map *map) {
    if (!map)
        return;
    g_free(map->name);
    g_free(map->subtitle);
    g_free(map->faces);
    g_ptr_array_unref(map->features);
    g_free(map);
}

static void set_face_keeping_border(Map *map, Cell cell, Direction side, Face face) {
    bool is_border = !map->wraps && !map_contains(map, cell_toward(cell, side));
    set_face(map, cell, side, is_border && face == FACE_OPEN ? FACE_WALL : face);
}

void map_apply_face(Map *map, const Feature *face) {
    for (CellWalk walk = {0}; feature_next_cell(face, &walk);)
        set_face_keeping_border(map, walk.cell, face->side, face->face);
}

void map_set_edge(Map *map, Cell cell, Direction side, Face from_within, Face from_beyond) {
    Cell beyond = cell_toward(cell, side);
    if (map_locate(map, &beyond))
        set_face(map, beyond, direction_opposite(side), from_beyond);
    set_face_keeping_border(map, cell, side, from_within);
}

const Feature *map_find(const Map *map, Cell cell, FeatureKind kind) {
    for (Standings here = map_standing(map, cell); here.first < here.end; here.first++)
        if (here.first->feature->kind == kind)
            return here.first->feature;
    return NULL;
}

const Feature *map_find_on_side(const Map *map, Cell cell, FeatureKind kind, Direction side) {
    for (Standings here = map_standing(map, cell); here.first < here.end; here.first++)
        if (here.first->feature->kind == kind && here.first->feature->has_side && here.first->side == side)
            return here.first->feature;
    return NULL;
}

bool map_find_place(const Map *map, const char *text, Cell *cell) {
    bool is_mark = map->marks && g_ascii_isalnum(text[0]) && !text[1];
    if (is_mark)
        *cell = map->marks[(unsigned char)text[0]];
    return (is_mark || cell_parse(text, cell)) && map_contains(map, *cell);
}
