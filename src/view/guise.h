// Which picture an actor wears, and how large. Needs no GL context.
#pragma once

#include "game/actor.h"

#define MAN_HEIGHT 0.72F

typedef struct {
    const Surface *picture; // may be NULL
    bool is_mirrored;
    float height, hover;
} Guise;

// Seen along the line `yaw`, in degrees clockwise from north.
Guise guise_of(const Actor *actor, double yaw);

// Adds each Surface that the map's actors and their offspring may wear. Any kind may be carried in or spawned
// by a script, so it adds all the modder's too, which may be large or damaged. Some are NULL, or come twice.
void guises_on_map(const Map *map, GPtrArray *pictures);
