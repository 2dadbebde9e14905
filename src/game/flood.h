// The ways by which roamers could walk to one cell, from all that lie within a few steps. For this folder
// only.
#pragma once

#include "game/game.h"

enum { FLOOD_SIDE = 2 * MAX_EARSHOT + 1 };

typedef struct {
    Cell cell;
    Way way;
} Approach;

typedef struct {
    Approach approaches[FLOOD_SIDE * FLOOD_SIDE]; // the nearest first
    int count;
} Flood;

// Doors and shut gates stop a roamer.
bool roamer_passes(const Game *game, Cell from, Direction direction, Cell *to);

// It keeps out of links and standing fights too.
bool roamer_may_enter(const Game *game, Cell cell);

// `steps` is at most MAX_EARSHOT.
void flood_from(Flood *flood, const Game *game, Cell goal, int steps);

static inline Direction way_next(Way way) {
    return (Direction)(way.steps & 3);
}
