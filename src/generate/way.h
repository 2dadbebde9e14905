// The way down: the stairs, the lock before them, its key, and the short cuts back.
//
// The lock parts the rooms into two halves, each joined within itself by ways that are open in both
// directions. The start and the key are in the near half, and the stairs at a dead end of the far one. Every
// other doorway between the halves can be opened only from the far side. So the floor can be won from
// wherever the party can get to, and nothing that is added later may bar a way between rooms, other than to a
// room with one doorway.
#pragma once

#include "generate/floor.h"

// The maps that the stairs lead to. With none below, the way down is a goal.
typedef struct {
    const char *above, *below; // each may be NULL
    bool are_wayhouses;        // whose stairs go down to the north
} Neighbours;

// The plan's rooms must be a tree. This adds the loops.
void way_lay(Floor *floor, Neighbours neighbours);

// Bars the edge with a gate, whose lever is on a wall of `room`. False if that has no wall to spare.
bool way_put_gate(Floor *floor, Pose edge, int room, const char *name, const char *text);
