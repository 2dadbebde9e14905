#include "view/decor.h"

#include "view/dimensions.h"
#include "view/finish.h"

// One in so many.
enum { MOON_RARITY = 3, BONES_RARITY = 9 };

enum { LAMP_SPACING = 3 };

// From the cell's centre toward a corner, along each axis.
static const float BONES_OFFSET = 0.26F;

// From the cell's centre toward the house.
static const float HOUSE_LAMP_OFFSET = 0.05F;

static Cell wrapped(const Map *map, Cell cell) {
    map_locate(map, &cell);
    return cell;
}

uint32_t decor_hash(const Map *map, Cell cell, HashPurpose purpose) {
    cell = wrapped(map, cell);
    uint32_t hash =
        (uint32_t)cell.x * 0x9e3779b1U + (uint32_t)cell.y * 0x85ebca77U + (purpose + 1) * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 16) * 0x7feb352dU;
    hash = (hash ^ hash >> 15) * 0x846ca68bU;
    return hash ^ hash >> 16;
}

static bool looks_solid(const Map *map, Cell cell, Direction side) {
    return !map_locate(map, &cell) || map_face(map, cell, side) != FACE_OPEN;
}

// From either side.
static bool is_solid(const Map *map, Cell cell, Direction side) {
    return looks_solid(map, cell, side) ||
           looks_solid(map, cell_toward(cell, side), direction_opposite(side));
}

Corner corner_at(Cell cell, Direction side, End end) {
    Cell diagonal = cell_toward(cell_toward(cell, side), direction_turned(side, end));
    return (Corner){{MAX(cell.x, diagonal.x), MAX(cell.y, diagonal.y)}};
}

// The cell whose `side` has the corner at its left end. Over all sides, these are the four edges that meet
// there.
static Cell cell_around(Corner corner, Direction side) {
    Corner own = corner_at((Cell){0, 0}, side, END_LEFT);
    return (Cell){corner.cell.x - own.cell.x, corner.cell.y - own.cell.y};
}

bool decor_is_walled(const Map *map, Corner corner) {
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (is_solid(map, cell_around(corner, side), side))
            return true;
    return false;
}

// Halls are vaulted on a grid of free-standing pillars, two cells apart.
bool decor_has_pillar(const Map *map, Corner corner) {
    Cell place = wrapped(map, corner.cell);
    return (map->theme->arches && place.x % 2 == 0 && place.y % 2 == 0) || decor_is_walled(map, corner);
}

Span decor_span(const Map *map, Cell cell, Direction side) {
    if (!map->theme->arches || looks_solid(map, cell, side))
        return SPAN_NONE;
    Corner left = corner_at(cell, side, END_LEFT);
    bool has_left = decor_has_pillar(map, left);
    if (has_left && decor_has_pillar(map, corner_at(cell, side, END_RIGHT)))
        return SPAN_WHOLE;
    // On a line of the grid every other corner has a pillar, so one end has, and so has the edge beyond the
    // other.
    Cell place = wrapped(map, left.cell);
    if ((direction_dx(side) ? place.x : place.y) % 2 != 0)
        return SPAN_NONE;
    return has_left ? SPAN_FROM_LEFT : SPAN_FROM_RIGHT;
}

bool decor_is_vaulted(const Map *map, Corner corner) {
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Cell cell = cell_around(corner, side);
        if (!is_solid(map, cell, side) && decor_span(map, cell, side) == SPAN_NONE)
            return false;
    }
    return true;
}

// Turns `side` on until the corner at its right end suits.
static bool find_corner(const Map *map, Cell cell, bool (*suits)(const Map *, Corner), Direction *side) {
    for (int turn = 0; turn < DIRECTION_COUNT; turn++, *side = direction_right(*side))
        if (suits(map, corner_at(cell, *side, END_RIGHT)))
            return true;
    return false;
}

static vec2s toward_corner(Direction side, float distance) {
    Cell diagonal = cell_toward(cell_toward((Cell){0, 0}, side), direction_right(side));
    return (vec2s){{diagonal.x * distance, diagonal.y * distance}};
}

static bool has_grate(const Map *map, Cell cell) {
    return map->theme->surfaces[ROLE_GRATE].count > 0 && !finish_may_paint_ceiling(map, cell) &&
           finish_of(NULL, map, cell, ROLE_CEILING, 0)->path;
}

// Lamps stand on a lattice that puts one in every third cell of any straight corridor. Away from walls
// only one row in three keeps them, or a hall would be as bright as day.
Lamp decor_lamp(const Map *map, Cell cell) {
    if (!map_locate(map, &cell) || map_find(map, cell, FEATURE_DARKNESS))
        return (Lamp){0};
    if (map_find(map, cell, FEATURE_GOAL))
        return (Lamp){.kind = LAMP_ALTAR};
    const Feature *house = map_find(map, cell, FEATURE_HOUSE);
    if (house)
        return (Lamp){.kind = LAMP_HOUSE,
                      .offset = {{HOUSE_LAMP_OFFSET * direction_dx(house->side),
                                  HOUSE_LAMP_OFFSET * direction_dy(house->side)}}};
    if ((cell.x + cell.y) % LAMP_SPACING != 0)
        return (Lamp){0};
    uint32_t hash = decor_hash(map, cell, FOR_LAMP);
    Direction side = hash % DIRECTION_COUNT;
    if (!find_corner(map, cell, decor_is_walled, &side) &&
        !(cell.y % LAMP_SPACING == 0 && find_corner(map, cell, decor_has_pillar, &side)))
        return (Lamp){0};
    // Counted along any straight line, so that moonlight never comes twice running.
    int ordinal = (cell.x + cell.y) / LAMP_SPACING + cell.x % LAMP_SPACING;
    if (ordinal % MOON_RARITY == 0)
        return (Lamp){.kind = has_grate(map, cell) ? LAMP_MOON : LAMP_NONE};
    if (!map->theme->torches)
        return (Lamp){0};
    return (Lamp){
        .kind = LAMP_TORCH, .side = side, .offset = toward_corner(side, TORCH_OFFSET), .seed = hash >> 8};
}

bool decor_bones(const Map *map, Cell cell, vec2s *offset) {
    uint32_t hash = decor_hash(map, cell, FOR_BONES);
    Direction side = hash % DIRECTION_COUNT;
    cell = wrapped(map, cell);
    bool has_room = !map_find(map, cell, FEATURE_STAIRS) && !map_find(map, cell, FEATURE_PIT) &&
                    !map_find(map, cell, FEATURE_HOUSE) && !map_find(map, cell, FEATURE_PROP) &&
                    !map_find(map, cell, FEATURE_SIGN) && !map_find(map, cell, FEATURE_DARKNESS);
    if (hash / DIRECTION_COUNT % BONES_RARITY != 0 || !map->theme->bones || !has_room ||
        !find_corner(map, cell, decor_is_walled, &side))
        return false;
    *offset = toward_corner(side, BONES_OFFSET);
    return true;
}

static bool looks_walled(const Map *map, Cell cell, Direction side) {
    return face_look(map_face(map, cell, side)) == FACE_WALL;
}

// Best is a wall that faces a way in.
bool decor_stairway(const Map *map, Cell cell, Direction *back) {
    const Feature *stairs = map_find(map, cell, FEATURE_STAIRS);
    int best = -1;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        bool is_free = looks_walled(map, cell, side) && !map_find_on_side(map, cell, FEATURE_SWITCH, side) &&
                       !map_find_on_side(map, cell, FEATURE_SIGN, side) &&
                       !map_find_on_side(map, cell, FEATURE_HOUSE, side);
        int merit = 4 * (stairs->has_side && (int)stairs->side == side) + 2 * is_free +
                    !looks_walled(map, cell, direction_opposite(side));
        if (merit > best)
            *back = side;
        best = MAX(best, merit);
    }
    return looks_walled(map, cell, *back);
}

LeverMount decor_lever(const Map *map, Cell cell, Direction side) {
    if (looks_walled(map, cell, side))
        return (LeverMount){.on_wall = true, .y = 0.45F, .depth = 0.03F, .scale = 1};
    return (LeverMount){.along = 0.27F, .y = 0.22F, .depth = 0.11F, .scale = 0.7F};
}
