// Places on a grid. 0,0 is the north-west cell.
#pragma once

#include "base/direction.h"

typedef struct {
    int x, y;
} Cell;

typedef struct {
    Cell cell;
    Direction facing;
} Pose;

// Knows nothing of borders or wrapping.
static inline Cell cell_toward(Cell cell, Direction direction) {
    return (Cell){cell.x + direction_dx(direction), cell.y + direction_dy(direction)};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

// The remainder that is never negative.
static inline int wrap_index(int index, int count) {
    int remainder = index % count;
    return remainder < 0 ? remainder + count : remainder;
}

// Takes "3,4", with any spaces around the numbers.
bool cell_parse(const char *text, Cell *cell);
