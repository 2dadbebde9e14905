#include "view/camera.h"

#include "base/curve.h"

#include <glib.h>
#include <math.h>

static const double NUDGE_SECONDS = 0.16;
static const double NUDGE_DISTANCE = 0.045;

Camera camera_at(Viewpoint place) {
    return (Camera){.from = place, .to = place};
}

static void begin(Camera *camera, Motion motion, double duration) {
    g_assert(!camera_is_moving(camera));
    *camera = (Camera){.from = camera->from, .to = camera->from, .motion = motion, .duration = duration};
}

void camera_move(Camera *camera, double dx, double dz, bool narrow) {
    begin(camera, MOTION_MOVE, CAMERA_STEP_SECONDS);
    camera->to.x += dx;
    camera->to.z += dz;
    camera->narrow = narrow;
}

void camera_turn(Camera *camera, double yaw) {
    double turn = remainder(yaw - camera->from.yaw, 360);
    // A half turn takes longer than a quarter, but not twice as long.
    begin(camera, MOTION_TURN, CAMERA_TURN_SECONDS * (0.5 + fabs(turn) / 180));
    camera->to.yaw += turn;
}

void camera_nudge(Camera *camera, double dx, double dz) {
    begin(camera, MOTION_NUDGE, NUDGE_SECONDS);
    camera->to.x += dx * NUDGE_DISTANCE;
    camera->to.z += dz * NUDGE_DISTANCE;
}

double camera_advance(Camera *camera, double seconds) {
    camera->elapsed += seconds;
    if (camera->elapsed < camera->duration)
        return 0;
    double left = camera->elapsed - camera->duration;
    Viewpoint rest = camera->motion == MOTION_NUDGE ? camera->from : camera->to;
    rest.yaw = remainder(rest.yaw, 360);
    *camera = camera_at(rest);
    return left;
}

static double progress(const Camera *camera) {
    return camera_is_moving(camera) ? camera->elapsed / camera->duration : 0;
}

static double share_done(const Camera *camera) {
    double t = progress(camera);
    if (camera->motion == MOTION_NUDGE)
        return sin(G_PI * t * (2 - t));
    // Steps keep one speed, so that a run of them is one glide. Turns ease, but still start in the first
    // frame.
    return camera->motion == MOTION_TURN ? 0.35 * t + 0.65 * ease(t) : t;
}

Viewpoint camera_place(const Camera *camera) {
    double share = share_done(camera);
    const Viewpoint *from = &camera->from;
    const Viewpoint *to = &camera->to;
    return (Viewpoint){from->x + (to->x - from->x) * share, from->z + (to->z - from->z) * share,
                       from->yaw + (to->yaw - from->yaw) * share};
}

Viewpoint camera_eye(const Camera *camera) {
    Viewpoint eye = camera_place(camera);
    double ahead_x = sin(eye.yaw * G_PI / 180);
    double ahead_z = -cos(eye.yaw * G_PI / 180);
    double setback = CAMERA_SETBACK;
    if (camera->narrow) {
        double sideways =
            fabs((camera->to.x - camera->from.x) * ahead_z - (camera->to.z - camera->from.z) * ahead_x);
        setback *= 1 - sideways * ease(1.3 * sin(G_PI * progress(camera)));
    }
    eye.x -= ahead_x * setback;
    eye.z -= ahead_z * setback;
    return eye;
}
