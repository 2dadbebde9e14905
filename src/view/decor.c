#include "view/decor.h"

enum { FOR_FLOOR, FOR_LAMP, FOR_BONES, FOR_WALL };

// One in so many.
enum { MOON_RARITY = 4, BONES_RARITY = 9, BANNER_RARITY = 13 };

enum { LAMP_SPACING = 4 };

// Both from the cell's centre, toward a corner. A torch clears its pillar, yet is behind a strafing eye.
static const float TORCH_OFFSET = 0.375F;
static const float BONES_OFFSET = 0.26F;

static Cell wrapped(const Map *map, Cell cell) {
    map_locate(map, &cell);
    return cell;
}

uint32_t decor_hash(const Map *map, Cell cell, unsigned purpose) {
    cell = wrapped(map, cell);
    uint32_t hash =
        (uint32_t)cell.x * 0x9e3779b1U + (uint32_t)cell.y * 0x85ebca77U + (purpose + 1) * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 16) * 0x7feb352dU;
    hash = (hash ^ hash >> 15) * 0x846ca68bU;
    return hash ^ hash >> 16;
}

static bool is_solid(const Map *map, Cell cell, Direction side) {
    return !map_locate(map, &cell) || map_face(map, cell, side) != FACE_OPEN;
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
    return (place.x % 2 == 0 && place.y % 2 == 0) || decor_is_walled(map, corner);
}

Arch decor_arch(const Map *map, Cell cell, Direction side) {
    if (is_solid(map, cell, side))
        return ARCH_NONE;
    Corner left = corner_at(cell, side, END_LEFT);
    bool has_left = decor_has_pillar(map, left);
    if (has_left && decor_has_pillar(map, corner_at(cell, side, END_RIGHT)))
        return ARCH_ROUND;
    // On a line of the grid every other corner has a pillar, so one end has, and so has the edge beyond the
    // other.
    Cell place = wrapped(map, left.cell);
    if ((direction_dx(side) ? place.x : place.y) % 2 != 0)
        return ARCH_NONE;
    return has_left ? ARCH_FROM_LEFT : ARCH_FROM_RIGHT;
}

bool decor_is_vaulted(const Map *map, Corner corner) {
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Cell cell = cell_around(corner, side);
        if (!is_solid(map, cell, side) && decor_arch(map, cell, side) == ARCH_NONE)
            return false;
    }
    return true;
}

// Tries the cell's corners in turn, from the right end of `first`.
static bool find_corner(const Map *map, Cell cell, Direction first, bool (*suits)(const Map *, Corner),
                        float distance, vec2s *offset) {
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        Corner corner = corner_at(cell, direction_turned(first, turn), END_RIGHT);
        if (suits(map, corner)) {
            *offset = (vec2s){{corner.cell.x > cell.x ? distance : -distance,
                               corner.cell.y > cell.y ? distance : -distance}};
            return true;
        }
    }
    return false;
}

// Lamps stand on a lattice that puts one in every fourth cell of any straight corridor. Away from walls
// only one row in four keeps them, or a hall would be as bright as day.
Lamp decor_lamp(const Map *map, Cell cell) {
    static const int column_in_row[LAMP_SPACING] = {0, 2, 1, 3};
    if (!map_locate(map, &cell) || cell.x % LAMP_SPACING != column_in_row[cell.y % LAMP_SPACING])
        return (Lamp){0};
    uint32_t hash = decor_hash(map, cell, FOR_LAMP);
    Direction first = hash % DIRECTION_COUNT;
    Lamp torch = {.kind = LAMP_TORCH, .seed = hash >> 8};
    bool has_place = find_corner(map, cell, first, decor_is_walled, TORCH_OFFSET, &torch.offset) ||
                     (cell.y % LAMP_SPACING == 0 &&
                      find_corner(map, cell, first, decor_has_pillar, TORCH_OFFSET, &torch.offset));
    if (!has_place)
        return (Lamp){0};
    return hash / DIRECTION_COUNT % MOON_RARITY == 0 ? (Lamp){.kind = LAMP_MOON} : torch;
}

bool decor_bones(const Map *map, Cell cell, vec2s *offset) {
    uint32_t hash = decor_hash(map, cell, FOR_BONES);
    return hash / DIRECTION_COUNT % BONES_RARITY == 0 &&
           find_corner(map, cell, hash % DIRECTION_COUNT, decor_is_walled, BONES_OFFSET, offset);
}

Surface decor_wall(const Map *map, Cell cell, Direction side) {
    uint32_t hash = decor_hash(map, cell, FOR_WALL + side);
    return hash % BANNER_RARITY == 0 ? SURFACE_BANNER : SURFACE_WALL_1 + hash % SURFACE_VARIANTS;
}

Surface decor_floor(const Map *map, Cell cell) {
    return SURFACE_FLOOR_1 + decor_hash(map, cell, FOR_FLOOR) % SURFACE_VARIANTS;
}
