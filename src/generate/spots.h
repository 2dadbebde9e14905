// Finds places in a room for things to stand.
#pragma once

#include "generate/plan.h"

typedef enum {
    SPOT_NOOK,   // a dead end, facing out of it
    SPOT_CORNER, // where it leaves a way round, facing along a wall
    SPOT_WALL,   // facing a wall
    SPOT_ANY,    // facing the way in
} Spot;

// Whether the tile is such a spot, and free. Sets the pose's facing.
bool spot_is(const Plan *plan, Spot spot, Pose *pose);

// The free spot of that kind in the room, corridors apart, that is nearest to `near`.
bool spot_find(const Plan *plan, int room, Spot spot, Cell near, Pose *found);

Cell room_middle(const Room *room);

// The middle of the wall that faces its way in.
Cell room_head(const Room *room);

// A dead end at the head of the room, which is dug if there is none, or else a place by its far wall.
bool spot_of_honour(Plan *plan, int room, Pose *found);

// The same, but only a dead end will do.
bool spot_make_nook(Plan *plan, int room, Pose *found);
