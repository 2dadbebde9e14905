// A local space within another: three unit axes and an origin.
#pragma once

#include "maths.h"

typedef struct {
    vec3s x, y, z, origin;
} Frame;

// Angles are degrees, applied as roll, then yaw, then pitch.
typedef struct {
    vec3s at;
    float pitch, yaw, roll;
} Placement;

static inline Frame frame_identity(void) {
    return (Frame){.x = xyz(1, 0, 0), .y = xyz(0, 1, 0), .z = xyz(0, 0, 1)};
}

static inline vec3s frame_to_world(const Frame *frame, vec3s local) {
    vec3s point = advance(frame->origin, frame->x, local.x);
    point = advance(point, frame->y, local.y);
    return advance(point, frame->z, local.z);
}

static inline vec3s frame_to_local(const Frame *frame, vec3s world) {
    vec3s offset = glms_vec3_sub(world, frame->origin);
    return xyz(glms_vec3_dot(offset, frame->x), glms_vec3_dot(offset, frame->y),
               glms_vec3_dot(offset, frame->z));
}

Frame frame_place(Frame parent, Placement placement);
