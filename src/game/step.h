// The one rule for where a step leads. Play and the prover both move by it.
#pragma once

#include "content/map.h"

// False when the party is stopped. Otherwise `to` is the cell that it enters.
static inline bool step_leads(const Map *map, Cell from, Direction direction, Cell *to) {
    *to = cell_toward(from, direction);
    return map_face(map, from, direction) != FACE_WALL && map_locate(map, to);
}
