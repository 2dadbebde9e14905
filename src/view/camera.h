// Where the eye is and where it is going. It knows nothing of maps or input, does one thing at a time, and
// depends only on the time that has passed. Angles are degrees clockwise from north.
#pragma once

#include <stdbool.h>

#define CAMERA_STEP_SECONDS 0.16
#define CAMERA_TURN_SECONDS 0.18 // for a quarter turn

// The eye is this far behind the party's place, so that a wall right ahead is seen nearly whole.
#define CAMERA_SETBACK 0.36

typedef struct {
    double x, z, yaw;
} Viewpoint;

typedef enum { MOTION_NONE, MOTION_MOVE, MOTION_TURN, MOTION_NUDGE } Motion;

// All zeroes is at rest at the origin, facing north.
typedef struct {
    Viewpoint from, to;
    Motion motion;
    bool narrow;
    double elapsed, duration;
} Camera;

Camera camera_at(Viewpoint place);

// The camera must be at rest to start any of these.

// On a `narrow` way, an eye that moves sideways swings in to the line that the party walks.
void camera_move(Camera *camera, double dx, double dz, bool narrow);
// Takes the short way round.
void camera_turn(Camera *camera, double yaw);
// Leans that way and comes back.
void camera_nudge(Camera *camera, double dx, double dz);

// Returns the part of `seconds` that was left when the camera came to rest.
double camera_advance(Camera *camera, double seconds);

static inline bool camera_is_moving(const Camera *camera) {
    return camera->motion != MOTION_NONE;
}

// Where the party is now, and where its eye is.
Viewpoint camera_place(const Camera *camera);
Viewpoint camera_eye(const Camera *camera);
