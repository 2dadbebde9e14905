// A local space within another: three unit axes, an origin and a scale.
#pragma once

#include "maths.h"

typedef struct {
    vec3s x, y, z, origin;
    float scale; // the length in the world of one local unit
} Frame;

// Angles are degrees, applied as roll, then yaw, then pitch.
typedef struct {
    vec3s at;
    float pitch, yaw, roll;
    float scale;      // 0 keeps the size
    bool is_mirrored; // in its own x, after turning
} Placement;

static inline Frame frame_identity(void) {
    return (Frame){.x = xyz(1, 0, 0), .y = xyz(0, 1, 0), .z = xyz(0, 0, 1), .scale = 1};
}

static inline vec3s frame_to_world(const Frame *frame, vec3s local) {
    local = glms_vec3_scale(local, frame->scale);
    vec3s point = advance(frame->origin, frame->x, local.x);
    point = advance(point, frame->y, local.y);
    return advance(point, frame->z, local.z);
}

static inline vec3s frame_to_local(const Frame *frame, vec3s world) {
    vec3s offset = glms_vec3_divs(glms_vec3_sub(world, frame->origin), frame->scale);
    return xyz(glms_vec3_dot(offset, frame->x), glms_vec3_dot(offset, frame->y),
               glms_vec3_dot(offset, frame->z));
}

Frame frame_place(Frame parent, Placement placement);

// Where a point within a placement lies outside it: a shoulder, say, given the chest.
vec3s placement_point(Placement placement, vec3s local);

// At `from`, with y toward `to`, and z as near to the parent's as it can be.
Placement placement_along(vec3s from, vec3s to);
