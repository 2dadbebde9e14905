#include "view/walk.h"

#include "base/curve.h"

#include <math.h>

struct Walk {
    Camera camera;
    GArray *waiting; // each Event not yet begun
    bool at_door;    // the step being played, or about to be, is through a door
    Direction step_direction;
};

Walk *walk_create(const Game *game) {
    Pose start = game->party;
    Walk *walk = g_new0(Walk, 1);
    walk->camera = camera_at((Viewpoint){start.cell.x, start.cell.y, direction_angle(start.facing)});
    walk->waiting = g_array_new(FALSE, FALSE, sizeof(Event));
    return walk;
}

void walk_destroy(Walk *walk) {
    if (!walk)
        return;
    g_array_unref(walk->waiting);
    g_free(walk);
}

static void begin(Walk *walk, Event event) {
    int dx = direction_dx(event.direction);
    int dz = direction_dy(event.direction);
    switch (event.kind) {
    case EVENT_TURN:
        camera_turn(&walk->camera, direction_angle(event.direction));
        break;
    case EVENT_STEP:
        walk->step_direction = event.direction;
        camera_move(&walk->camera, dx, dz, walk->at_door);
        break;
    case EVENT_BUMP:
        camera_nudge(&walk->camera, dx, dz);
        break;
    case EVENT_DOOR:
        walk->at_door = true;
        break;
    default:
        break;
    }
}

static void begin_next_motion(Walk *walk) {
    while (!camera_is_moving(&walk->camera) && walk->waiting->len > 0) {
        begin(walk, g_array_index(walk->waiting, Event, 0));
        g_array_remove_index(walk->waiting, 0);
    }
}

void walk_follow(Walk *walk, const Game *game) {
    g_array_append_vals(walk->waiting, game->events->data, game->events->len);
    begin_next_motion(walk);
}

double walk_advance(Walk *walk, double seconds) {
    while (seconds > 0 && camera_is_moving(&walk->camera)) {
        seconds = camera_advance(&walk->camera, seconds);
        walk->at_door &= camera_is_moving(&walk->camera);
        begin_next_motion(walk);
    }
    return seconds;
}

bool walk_is_busy(const Walk *walk) {
    return camera_is_moving(&walk->camera);
}

const Camera *walk_camera(const Walk *walk) {
    return &walk->camera;
}

Passage walk_passage(const Walk *walk) {
    if (!walk->at_door)
        return (Passage){0};
    const Camera *camera = &walk->camera;
    // The eye trails the party, so it crosses the threshold late going forward and early going back.
    double ahead = cos((direction_angle(walk->step_direction) - camera->from.yaw) * G_PI / 180);
    double crossing = 0.5 + CAMERA_SETBACK * ahead;
    double t = camera->elapsed / camera->duration;
    double opening = ease(t / (0.85 * crossing));
    // Going forward, the eye stops between the leaves. They stay open until then, and shut unseen.
    double closing = ahead > 0.5 ? 1 : ease((1 - t) / (0.6 * (1 - crossing)));
    return (Passage){.from = {(int)lround(camera->from.x), (int)lround(camera->from.z)},
                     .direction = walk->step_direction,
                     .openness = (float)MIN(opening, closing)};
}

Scene walk_scene(const Walk *walk) {
    return (Scene){.eye = camera_eye(&walk->camera), .passage = walk_passage(walk)};
}

Viewpoint walk_marker(const Walk *walk) {
    return camera_place(&walk->camera);
}
