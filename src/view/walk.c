#include "view/walk.h"

#include "base/curve.h"
#include "view/pageant.h"
#include "view/staging.h"
#include "view/transition.h"

#include <math.h>

static const double GATE_SECONDS = 0.45;
static const double HOME_SECONDS = 1;
static const double DOOR_SECONDS = 0.3;

// How much of the view is lost in a dark cell.
static const double GLOOM = 0.88;

// Anything but the camera that the walk waits for: a transition, or with no feature, moving gates or a
// battle's door.
typedef struct {
    Event event;
    double elapsed, duration;
} Interlude;

struct Walk {
    const Dungeon *dungeon;
    const Map *map;
    Camera camera;
    Interlude interlude;
    Pageant *pageant;
    GArray *waiting; // each Event not yet begun
    GArray *moving;  // each EVENT_GATE of the interlude
    GArray *beats;
    float *flags;
    Feature way_home; // the party is taken there as if by a link
    bool is_halted, is_defeated;
    bool at_door; // the step being played is through a door
    Direction step_direction;
    Direction facing_before_battle;
    bool is_looking_aside; // from that, for the battle alone: in the rules the party has not turned
    Passage doorway;       // it stands open on a battle's monsters
    unsigned kinds_shown;  // a bit for each FeatureKind, since the latest step
};

static Viewpoint viewpoint_of(Cell cell, Direction facing) {
    return (Viewpoint){cell.x, cell.y, direction_angle(facing)};
}

static Cell nearest_cell(Viewpoint place) {
    return (Cell){(int)lround(place.x), (int)lround(place.z)};
}

Walk *walk_create(const Game *game) {
    int flag_count = world_flag_count(game->dungeon->world);
    Walk *walk = g_new(Walk, 1);
    *walk = (Walk){.dungeon = game->dungeon,
                   .map = game->map,
                   .is_halted = game->mode == MODE_BATTLE,
                   .camera = camera_at(viewpoint_of(game->pose.cell, game->pose.facing)),
                   .pageant = pageant_create(game),
                   .waiting = g_array_new(FALSE, FALSE, sizeof(Event)),
                   .moving = g_array_new(FALSE, FALSE, sizeof(Event)),
                   .beats = g_array_new(FALSE, FALSE, sizeof(Beat)),
                   .flags = g_new(float, flag_count)};
    for (int i = 0; i < flag_count; i++)
        walk->flags[i] = game->flags[i];
    return walk;
}

void walk_destroy(Walk *walk) {
    if (!walk)
        return;
    pageant_destroy(walk->pageant);
    g_array_unref(walk->waiting);
    g_array_unref(walk->moving);
    g_array_unref(walk->beats);
    g_free(walk->flags);
    g_free(walk);
}

static Face face_at(const Walk *walk, Cell cell, Direction side) {
    map_locate(walk->map, &cell);
    return map_face(walk->map, cell, side);
}

// How much of the step is along the way that the party faces: 1, 0 or -1.
static double share_ahead(const Walk *walk) {
    return round(cos((direction_angle(walk->step_direction) - walk->camera.from.yaw) * G_PI / 180));
}

static void begin_step(Walk *walk, Direction direction) {
    Cell from = nearest_cell(walk->camera.from);
    walk->step_direction = direction;
    walk->kinds_shown = 0;
    pageant_cue(walk->pageant, walk->beats);
    // An edge that is open only from this side must open like a door too, if the party will see its back.
    bool has_back = face_at(walk, cell_toward(from, direction), direction_opposite(direction)) != FACE_OPEN;
    walk->at_door = face_at(walk, from, direction) != FACE_OPEN || (has_back && share_ahead(walk) < 1);
    camera_move(&walk->camera, direction_dx(direction), direction_dy(direction), walk->at_door);
}

static void arrive(Walk *walk, Event event) {
    if (feature_is_link(event.feature)) {
        walk->map = dungeon_map(walk->dungeon, event.feature->to.map);
        walk->camera = camera_at(viewpoint_of(event.feature->to.cell, event.direction));
    } else if (event.feature->kind == FEATURE_SPINNER) {
        walk->camera = camera_at(viewpoint_of(nearest_cell(walk->camera.from), event.direction));
    }
}

static void begin_feature(Walk *walk, Event event) {
    const Feature *feature = event.feature;
    if (feature->kind == FEATURE_KEY)
        walk->flags[feature->changes[0].flag] = 1;
    if (!feature_upsets(feature))
        return;
    // However many traps or spinners share a cell, the party waits for one.
    if (!feature_is_link(feature) && walk->kinds_shown & 1U << feature->kind) {
        arrive(walk, event);
        return;
    }
    walk->kinds_shown |= 1U << feature->kind;
    walk->interlude = (Interlude){.event = event, .duration = transition_seconds(feature)};
    if (walk->interlude.duration == 0)
        arrive(walk, event);
}

// After a defeat the screen is dark already.
static void begin_going_home(Walk *walk, Event event) {
    const Map *home = dungeon_home(walk->dungeon);
    walk->way_home = (Feature){
        .kind = FEATURE_TELEPORTER, .transition = TRANSITION_FADE, .to = {home->index, home->start.cell}};
    event.kind = EVENT_FEATURE;
    event.feature = &walk->way_home;
    walk->interlude = (Interlude){
        .event = event, .elapsed = walk->is_defeated ? HOME_SECONDS / 2 : 0, .duration = HOME_SECONDS};
    if (walk->is_defeated)
        arrive(walk, event);
    walk->is_defeated = false;
}

// The pageant times those of actors.
static void add_beat(const Walk *walk, Event event) {
    Beat beat = {event,
                 .is_secret = event.kind == EVENT_DOOR &&
                              face_at(walk, nearest_cell(walk->camera.from), event.direction) == FACE_SECRET};
    if (event.kind < EVENT_STRIKE)
        g_array_append_val(walk->beats, beat);
}

static bool has_step_waiting(const Walk *walk) {
    for (guint i = 0; i < walk->waiting->len; i++)
        if (g_array_index(walk->waiting, Event, i).kind == EVENT_STEP)
            return true;
    return false;
}

static void swing_doorway(Walk *walk, bool opens) {
    walk->interlude = (Interlude){.event = {EVENT_DOOR, .open = opens}, .duration = DOOR_SECONDS};
}

static void begin_battle(Walk *walk, Event event) {
    walk->is_halted = true;
    pageant_cue(walk->pageant, walk->beats);
    pageant_charge(walk->pageant);
    Cell here = nearest_cell(walk->camera.from);
    if (event.is_beyond && face_at(walk, here, event.direction) != FACE_OPEN && walk->doorway.openness == 0) {
        walk->doorway = (Passage){.from = here, .direction = event.direction};
        swing_doorway(walk, true);
    }
    Direction side =
        event.is_beyond ? event.direction : staging_side(walk->map, (Pose){here, event.direction});
    walk->facing_before_battle = event.direction;
    walk->is_looking_aside = side != event.direction;
    if (walk->is_looking_aside)
        camera_turn(&walk->camera, direction_angle(side));
}

static void end_battle(Walk *walk) {
    if (walk->is_looking_aside)
        camera_turn(&walk->camera, direction_angle(walk->facing_before_battle));
    if (walk->doorway.openness > 0 && !has_step_waiting(walk))
        swing_doorway(walk, false);
}

static void begin(Walk *walk, Event event) {
    add_beat(walk, event);
    switch (event.kind) {
    case EVENT_TURN:
        camera_turn(&walk->camera, direction_angle(event.direction));
        break;
    case EVENT_STEP:
        begin_step(walk, event.direction);
        break;
    case EVENT_BUMP:
        camera_nudge(&walk->camera, direction_dx(event.direction), direction_dy(event.direction));
        break;
    case EVENT_FEATURE:
        begin_feature(walk, event);
        break;
    case EVENT_GATE:
        g_array_append_val(walk->moving, event);
        walk->interlude = (Interlude){.duration = GATE_SECONDS};
        break;
    case EVENT_BATTLE:
        begin_battle(walk, event);
        break;
    case EVENT_VICTORY:
    case EVENT_FLEE:
        end_battle(walk);
        break;
    case EVENT_DEFEAT:
        walk->doorway.openness = 0;
        walk->is_defeated = true;
        break;
    case EVENT_HOME:
        begin_going_home(walk, event);
        break;
    default:
        break;
    }
}

bool walk_is_busy(const Walk *walk) {
    return camera_is_moving(&walk->camera) || walk->interlude.duration > 0 || pageant_hold(walk->pageant) > 0;
}

bool walk_has_arrived(const Walk *walk) {
    const Interlude *interlude = &walk->interlude;
    return !walk->is_halted && !camera_is_moving(&walk->camera) && pageant_hold(walk->pageant) == 0 &&
           interlude->elapsed >= interlude->duration / 2;
}

bool walk_is_lively(const Walk *walk) {
    return walk_is_busy(walk) || pageant_is_lively(walk->pageant);
}

// Gates that move one after another in the rules move together on the screen.
static void begin_next(Walk *walk) {
    // The actors move as the party steps, or else at once.
    if (!walk->is_halted && !has_step_waiting(walk))
        pageant_cue(walk->pageant, walk->beats);
    guint begun = 0;
    for (; begun < walk->waiting->len && !walk->is_halted; begun++) {
        Event event = g_array_index(walk->waiting, Event, begun);
        if (walk_is_busy(walk) && !(event.kind == EVENT_GATE && walk->moving->len > 0))
            break;
        begin(walk, event);
    }
    g_array_remove_range(walk->waiting, 0, begun);
}

void walk_follow(Walk *walk, const Game *game) {
    g_array_append_vals(walk->waiting, game->events->data, game->events->len);
    pageant_follow(walk->pageant, game);
    if (!walk_is_busy(walk))
        begin_next(walk);
}

void walk_resume(Walk *walk) {
    walk->is_halted = false;
    begin_next(walk);
}

static double advance_interlude(Walk *walk, double seconds) {
    Interlude *interlude = &walk->interlude;
    double half = interlude->duration / 2;
    if (interlude->event.feature && interlude->elapsed < half && interlude->elapsed + seconds >= half)
        arrive(walk, interlude->event);
    interlude->elapsed += seconds;
    float share = (float)ease(interlude->elapsed / interlude->duration);
    for (guint i = 0; i < walk->moving->len; i++) {
        Event gate = g_array_index(walk->moving, Event, i);
        walk->flags[gate.flag] = gate.open ? share : 1 - share;
    }
    if (interlude->event.kind == EVENT_DOOR)
        walk->doorway.openness = interlude->event.open ? share : 1 - share;
    double left = interlude->elapsed - interlude->duration;
    if (left < 0)
        return 0;
    *interlude = (Interlude){0};
    g_array_set_size(walk->moving, 0);
    return left;
}

// Returns what is left of `seconds` when the one thing that it waits for is done.
static double advance_foremost(Walk *walk, double seconds) {
    if (camera_is_moving(&walk->camera))
        return camera_advance(&walk->camera, seconds);
    if (walk->interlude.duration > 0)
        return advance_interlude(walk, seconds);
    return MAX(seconds - pageant_hold(walk->pageant), 0);
}

double walk_advance(Walk *walk, double seconds) {
    while (seconds > 0 && walk_is_busy(walk)) {
        double left = advance_foremost(walk, seconds);
        pageant_advance(walk->pageant, seconds - left);
        seconds = left;
        if (walk->at_door && !camera_is_moving(&walk->camera))
            walk->doorway.openness = 0;
        walk->at_door &= camera_is_moving(&walk->camera);
        if (!walk_is_busy(walk))
            begin_next(walk);
    }
    return seconds;
}

void walk_idle(Walk *walk, double seconds) {
    pageant_advance(walk->pageant, seconds);
}

GArray *walk_beats(Walk *walk) {
    return walk->beats;
}

const Camera *walk_camera(const Walk *walk) {
    return &walk->camera;
}

static Passage passage_of(const Walk *walk) {
    if (!walk->at_door)
        return walk->doorway;
    // The eye trails the party, so it crosses the threshold late going forward and early going back.
    double crossing = 0.5 + CAMERA_SETBACK * share_ahead(walk);
    double t = walk->camera.elapsed / walk->camera.duration;
    double opening = MAX(ease(t / (0.85 * crossing)), walk->doorway.openness);
    // Going forward, the eye stops between the leaves. They stay open until then, and shut unseen.
    double closing = share_ahead(walk) > 0 ? 1 : ease((1 - t) / (0.6 * (1 - crossing)));
    return (Passage){.from = nearest_cell(walk->camera.from),
                     .direction = walk->step_direction,
                     .openness = (float)MIN(opening, closing)};
}

static double darkness_at(const Walk *walk, Viewpoint place) {
    Cell cell = nearest_cell(place);
    return map_locate(walk->map, &cell) && map_find(walk->map, cell, FEATURE_DARKNESS);
}

Scene walk_scene(const Walk *walk, Comfort comfort) {
    Camera unmoved = camera_at(walk->camera.from);
    const Camera *camera = comfort.is_calm && walk->camera.motion == MOTION_NUDGE ? &unmoved : &walk->camera;
    Scene scene = {.map = walk->map,
                   .eye = camera_eye(camera),
                   .party = camera_place(camera),
                   .passage = passage_of(walk),
                   .flags = walk->flags,
                   .comfort = comfort};
    if (walk->interlude.event.feature)
        transition_apply(walk->interlude.event.feature, walk->interlude.elapsed / walk->interlude.duration,
                         &scene);
    pageant_dress(walk->pageant, &scene);
    double gone = hypot(scene.party.x - camera->from.x, scene.party.z - camera->from.z);
    double darkness = darkness_at(walk, camera->from) * (1 - gone) + darkness_at(walk, camera->to) * gone;
    veil_darken(&scene.veil, (float)(GLOOM * darkness));
    return scene;
}

static bool is_link(const Event *event) {
    return event->kind == EVENT_FEATURE && feature_is_link(event->feature);
}

Viewpoint walk_marker(const Walk *walk) {
    const Event *link = is_link(&walk->interlude.event) ? &walk->interlude.event : NULL;
    for (guint i = 0; i < walk->waiting->len; i++)
        if (is_link(&g_array_index(walk->waiting, Event, i)))
            link = &g_array_index(walk->waiting, Event, i);
    return link ? viewpoint_of(link->feature->to.cell, link->direction) : camera_place(&walk->camera);
}
