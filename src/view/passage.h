// The door, plain or secret, that the party is passing through.
#pragma once

#include "base/cell.h"

// All zeroes is no door. Like all cells in the view, `from` runs on past a wrapping map's seam.
typedef struct {
    Cell from;
    Direction direction;
    float openness; // 0 to 1
} Passage;

// Which way the door on that side of that cell swings: -1 away from the cell, 1 into it, 0 if it is not open.
static inline int passage_swing(const Passage *passage, Cell cell, Direction side) {
    if (passage->openness <= 0)
        return 0;
    if (side == passage->direction && cell_equal(cell, passage->from))
        return -1;
    return side == direction_opposite(passage->direction) &&
           cell_equal(cell_toward(cell, side), passage->from);
}
