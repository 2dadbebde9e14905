// Finds the cells that can be seen from a point, by following wedges of sight through open edges.
// It tells both what the camera must draw and where a lamp's light falls. It works in plan: a vec2s is x, z.
#pragma once

#include "content/map.h"
#include "view/passage.h"

#include <cglm/types-struct.h>

// The directions from `left`, clockwise, to `right`: less than a half turn. They need not be unit vectors.
typedef struct {
    vec2s left, right;
} Wedge;

typedef struct {
    const Map *map;
    Cell cell;
    vec2s offset; // of the point from that cell's centre
    float range;
    const Wedge *field; // NULL to look all round
    Passage passage;
    bool is_light; // which is stopped by a wall that is seen only from the far side, too
    // Called for each wedge that enters another cell. A cell may be entered by several.
    void (*visit)(void *context, Cell cell, Wedge wedge);
    void *context;
} Sight;

void sight_cast(const Sight *sight);

// Positive when `b` is clockwise of `a`.
static inline float turn_between(vec2s a, vec2s b) {
    return a.x * b.y - a.y * b.x;
}
