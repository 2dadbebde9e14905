// The four compass directions. x grows to the east and y to the south.
#pragma once

#include <stdbool.h>

typedef enum { DIRECTION_NORTH, DIRECTION_EAST, DIRECTION_SOUTH, DIRECTION_WEST } Direction;
enum { DIRECTION_COUNT = 4 };

// Degrees clockwise from north.
static inline int direction_angle(Direction direction) {
    return 90 * (int)direction;
}

static inline int direction_dx(Direction direction) {
    return (direction == DIRECTION_EAST) - (direction == DIRECTION_WEST);
}

static inline int direction_dy(Direction direction) {
    return (direction == DIRECTION_SOUTH) - (direction == DIRECTION_NORTH);
}

// Negative turns go anticlockwise.
static inline Direction direction_turned(Direction direction, int quarter_turns) {
    return (Direction)(((unsigned)direction + (unsigned)quarter_turns) % DIRECTION_COUNT);
}

static inline Direction direction_left(Direction direction) {
    return direction_turned(direction, -1);
}

static inline Direction direction_right(Direction direction) {
    return direction_turned(direction, 1);
}

static inline Direction direction_opposite(Direction direction) {
    return direction_turned(direction, 2);
}

const char *direction_name(Direction direction);

// Takes a name or its initial, in any letter case.
bool direction_parse(const char *text, Direction *direction);
