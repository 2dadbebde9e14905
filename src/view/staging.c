#include "view/staging.h"

// No more of a passage shows behind the monsters.
enum { ENOUGH_CELLS = 3 };

static int cells_in_view(const Map *map, Cell cell, Direction side) {
    int count = 0;
    for (; count < ENOUGH_CELLS && map_locate(map, &cell) && map_face(map, cell, side) == FACE_OPEN; count++)
        cell = cell_toward(cell, side);
    return count;
}

Direction staging_side(const Map *map, Pose party) {
    if (cells_in_view(map, party.cell, party.facing) > 0)
        return party.facing;
    // Of equals, the lesser turn is taken.
    Direction sides[] = {direction_right(party.facing), direction_left(party.facing),
                         direction_opposite(party.facing)};
    Direction best = party.facing;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        if (cells_in_view(map, party.cell, sides[i]) > cells_in_view(map, party.cell, best))
            best = sides[i];
    return best;
}
