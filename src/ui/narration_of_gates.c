#include "ui/narration_of_gates.h"

#include <stdlib.h>

typedef struct {
    const char *look, *bump, *opening, *closing;
} GateWords;

// `gate` may be NULL.
static GateWords words_for(const Feature *gate) {
    static const GateWords looks[] = {
        {"rubble", "Fallen stone chokes the way.", "rubble gives way", "stones come down"},
        {"thorns", "The thorns are too thick to push through.", "thorns wither and fall", "thorns spring up"},
        {"veil", "A cold veil of light holds you back.", "a veil of light breaks", "a veil of light forms"},
        {"green-water", "Green water stands in the way.", "green water drains", "green water rises"},
        {"white-water", "White water stands in the way.", "white water drains", "white water rises"}};
    if (!gate || !gate->picture)
        return (GateWords){NULL, "Iron bars block the way.", "a gate grinds open", "a gate crashes shut"};
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++)
        if (g_str_equal(gate->picture->name, looks[i].look))
            return looks[i];
    return (GateWords){NULL, "The way is blocked.", "a way is cleared", "a way is blocked"};
}

const char *narrate_shut_gate(const Feature *gate) {
    return words_for(gate).bump;
}

// In half cells, from the party to the middle of the gate, by the shorter way round a map that wraps.
static Cell offset_of(const Game *game, Cell cell, Direction side) {
    const Map *map = game->map;
    Cell offset = {2 * (cell.x - game->pose.cell.x) + direction_dx(side),
                   2 * (cell.y - game->pose.cell.y) + direction_dy(side)};
    if (!map->wraps)
        return offset;
    return (Cell){wrap_index(offset.x + map->width, 2 * map->width) - map->width,
                  wrap_index(offset.y + map->height, 2 * map->height) - map->height};
}

static const char *bearing_of(Cell offset) {
    static const char *const bearings[3][3] = {
        {"north-west", "north", "north-east"}, {"west", NULL, "east"}, {"south-west", "south", "south-east"}};
    int column = 2 * abs(offset.x) <= abs(offset.y) ? 1 : offset.x < 0 ? 0 : 2;
    int row = 2 * abs(offset.y) <= abs(offset.x) ? 1 : offset.y < 0 ? 0 : 2;
    return bearings[row][column];
}

typedef struct {
    const Feature *gate; // NULL if this map has none of that name
    const char *bearing; // NULL unless the party has seen it
    int distance;
} Whereabouts;

static void consider(const Game *game, const Feature *gate, Whereabouts *nearest) {
    const Atlas *atlas = game_atlas(game);
    nearest->gate = nearest->gate ? nearest->gate : gate;
    for (CellWalk walk = {0}; feature_next_cell(gate, &walk);) {
        Cell beyond = cell_toward(walk.cell, gate->side), offset = offset_of(game, walk.cell, gate->side);
        bool is_seen = atlas_knows_face(atlas, walk.cell, gate->side) ||
                       (map_locate(game->map, &beyond) &&
                        atlas_knows_face(atlas, beyond, direction_opposite(gate->side)));
        int distance = abs(offset.x) + abs(offset.y);
        if (is_seen && (!nearest->bearing || distance < nearest->distance))
            *nearest = (Whereabouts){gate, bearing_of(offset), distance};
    }
}

char *narrate_moved_gate(const Game *game, Event event) {
    Whereabouts nearest = {0};
    for (int i = 0; i < map_feature_count(game->map); i++) {
        const Feature *gate = map_feature(game->map, i);
        if (gate->kind == FEATURE_GATE && gate->needs == event.flag)
            consider(game, gate, &nearest);
    }
    GateWords words = words_for(nearest.gate);
    const char *deed = event.open ? words.opening : words.closing;
    return nearest.bearing && !game_is_lost(game) ? g_strdup_printf("To the %s, %s.", nearest.bearing, deed)
                                                  : g_strdup_printf("Somewhere %s.", deed);
}
