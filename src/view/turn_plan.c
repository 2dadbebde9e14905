#include "view/turn_plan.h"

#include "view/camera.h"
#include "view/dimensions.h"

#include <cglm/struct.h>

enum { MOST_BURSTS = 24 };

static const double STILL_GLIDE_SECONDS = 0.2;
static const double FLIGHT_SECONDS = 0.085; // for each cell
static const double BLOW_SECONDS = 0.09;
static const double LIFT_SECONDS = 0.14;

typedef struct {
    TurnPlan plan;
    const RollCall *before, *after;
    const Game *game;
    const Map *map;
    GHashTable *stays; // from an ActorId to the Stay of one that does not move, which it owns
    double glide_end;
    double now;    // in the party's own deed
    Cell scene;    // where that deed ends
    bool has_deed; // so far
    ActorId flying;
} Planner;

static Stay stay_of(const Actor *actor, int map) {
    return (Stay){.place = {map, actor->pose.cell},
                  .before = *actor,
                  .after = *actor,
                  .hit_at = INFINITY,
                  .since = -INFINITY,
                  .until = INFINITY};
}

static Stay *find_stay(const Planner *planner, ActorId id) {
    return g_hash_table_lookup(planner->stays, GUINT_TO_POINTER(id));
}

static Stay *keep_stay(Planner *planner, Stay stay) {
    Stay *kept = g_memdup2(&stay, sizeof stay);
    g_hash_table_insert(planner->stays, GUINT_TO_POINTER(stay.after.id), kept);
    return kept;
}

static Actor actor_told_of(Event event) {
    return (Actor){.id = event.prop, .kind = event.prop_kind, .pose = {event.cell, event.direction}};
}

// The short way, on a map that wraps; of two as short, the way that it faces.
static int shift_between(int from, int to, int size, bool wraps, int facing) {
    int shift = wraps ? wrap_index(to - from, size) : to - from;
    return wraps && (2 * shift > size || (2 * shift == size && facing < 0)) ? shift - size : shift;
}

static vec3s way_between(const Map *map, Cell from, Pose to) {
    return (vec3s){
        {(float)shift_between(from.x, to.cell.x, map->width, map->wraps, direction_dx(to.facing)), 0,
         (float)shift_between(from.y, to.cell.y, map->height, map->wraps, direction_dy(to.facing))}};
}

// Adds a piece of the stay's move for each half cell of it.
static void add_move(Planner *planner, Stay whole) {
    vec3s way = glms_vec3_sub(whole.to, whole.from);
    int pieces = MAX(1, 2 * (int)lroundf(fabsf(way.x) + fabsf(way.z)));
    for (int i = 0; i < pieces; i++) {
        Stay piece = whole;
        vec3s middle = glms_vec3_muladds(way, ((float)i + 0.5F) / (float)pieces, whole.from);
        vec3s cell = {{roundf(middle.x), 0, roundf(middle.z)}};
        piece.place.cell = (Cell){whole.place.cell.x + (int)cell.x, whole.place.cell.y + (int)cell.z};
        piece.from = glms_vec3_muladds(way, (float)i / (float)pieces, glms_vec3_sub(whole.from, cell));
        piece.to = glms_vec3_muladds(way, 1 / (float)pieces, piece.from);
        piece.moves_at = whole.moves_at + (whole.stops_at - whole.moves_at) * i / pieces;
        piece.stops_at = whole.moves_at + (whole.stops_at - whole.moves_at) * (i + 1) / pieces;
        piece.since = i > 0 ? piece.moves_at : whole.since;
        piece.until = i < pieces - 1 ? piece.stops_at : whole.until;
        if (map_locate(dungeon_map(planner->game->dungeon, whole.place.map), &piece.place.cell))
            g_array_append_val(planner->plan.stays, piece);
    }
}

// Where a thrown thing is, that share of the way through its flight. A tool loops, and the rest are lobbed.
static vec3s flight_offset(const ActorKind *kind, Direction facing, float share) {
    float aside = kind->tool ? 0.16F * sinf(2 * GLM_PIf * share) : 0.16F * (1 - share);
    float rise = kind->tool ? 0 : 0.2F * (1 - share) + 0.26F * sinf(GLM_PIf * share);
    Direction right = direction_right(facing);
    return (vec3s){{aside * (float)direction_dx(right), rise, aside * (float)direction_dy(right)}};
}

// Returns when it is back, or has landed.
static double add_flight(Planner *planner, int first) {
    Event throw = game_event(planner->game, first);
    g_autoptr(GArray) ways = g_array_new(FALSE, FALSE, sizeof(Direction));
    for (int i = first; i < game_event_count(planner->game); i++)
        if (game_event(planner->game, i).kind == EVENT_FLY && game_event(planner->game, i).prop == throw.prop)
            g_array_append_vals(ways, (Direction[]){game_event(planner->game, i).direction}, 1);
    for (guint i = throw.prop_kind->tool ? ways->len : 0; i > 0; i--)
        g_array_append_vals(ways, (Direction[]){direction_opposite(throw.direction)}, 1);
    Actor actor = actor_told_of(throw);
    Stay leg = stay_of(&actor, planner->before->map);
    leg.is_thrown = true;
    // Thrown at a wall, it still flies as far as that.
    guint count = MAX(ways->len, 1);
    for (guint i = 0; i < count; i++) {
        Direction way = ways->len > 0 ? g_array_index(ways, Direction, i) : throw.direction;
        vec3s step = {{(float)direction_dx(way), 0, (float)direction_dy(way)}};
        leg.from = flight_offset(actor.kind, throw.direction, (float)i / (float)count);
        leg.to = glms_vec3_muladds(step, ways->len > 0 ? 1 : 0.3F,
                                   flight_offset(actor.kind, throw.direction, (float)(i + 1) / (float)count));
        leg.since = leg.moves_at = i * FLIGHT_SECONDS;
        leg.until = leg.stops_at = (i + 1) * FLIGHT_SECONDS;
        add_move(planner, leg);
        leg.place.cell = cell_toward(leg.place.cell, way);
    }
    return leg.until;
}

// Finds when the party's own deed is done, and so when the others move.
static void time_turn(Planner *planner) {
    TurnPlan *plan = &planner->plan;
    bool steps = false, is_deed = false;
    for (int i = 0; i < game_event_count(planner->game); i++) {
        EventKind kind = game_event(planner->game, i).kind;
        steps |= kind == EVENT_STEP;
        is_deed |= kind == EVENT_WAIT || kind == EVENT_OPEN;
        if (kind == EVENT_THROW)
            plan->glides_at = add_flight(planner, i);
        else if (kind == EVENT_STRIKE || kind == EVENT_LIFT)
            plan->glides_at = kind == EVENT_LIFT ? LIFT_SECONDS : BLOW_SECONDS;
    }
    planner->glide_end = plan->glides_at + (steps ? CAMERA_STEP_SECONDS : STILL_GLIDE_SECONDS);
    plan->holds = steps ? 0 : planner->glide_end;
    plan->ends = is_deed || plan->glides_at > 0 ? planner->glide_end : 0;
}

// What comes of the party's deed is seen at once, and the rest when those that move have arrived.
static double time_of(const Planner *planner, Event event) {
    bool is_partys = planner->flying || (planner->has_deed && cell_equal(event.cell, planner->scene));
    return is_partys ? planner->now : planner->glide_end;
}

static void add_burst(Planner *planner, BurstKind kind, Event event, double at) {
    const Stay *stay = find_stay(planner, event.prop);
    Burst burst = {kind, {planner->map->index, event.cell}, stay ? stay->before : actor_told_of(event), -at};
    vec3s way = way_between(planner->map, planner->after->party, (Pose){event.cell, event.direction});
    if (planner->plan.bursts->len < MOST_BURSTS && glms_vec3_norm(way) <= VIEW_RANGE)
        g_array_append_val(planner->plan.bursts, burst);
}

static void follow_deed(Planner *planner, Event event) {
    if (event.kind == EVENT_THROW)
        planner->flying = event.prop;
    if (event.kind == EVENT_STRIKE) {
        planner->plan.strikes_at = 0;
        planner->now = BLOW_SECONDS;
    }
    if (event.kind == EVENT_FLY && event.prop == planner->flying)
        planner->now += FLIGHT_SECONDS;
    planner->scene = event.cell;
    planner->has_deed = true;
}

static void lift(Planner *planner, Stay *stay) {
    stay->to = way_between(planner->map, stay->place.cell, planner->game->pose);
    stay->stops_at = stay->until = planner->plan.lifts_at = LIFT_SECONDS;
}

// A beaten roamer is not seen again once the battle has closed.
static void vanish(Planner *planner, Stay *stay, Event event, double at) {
    add_burst(planner, BURST_BREAK, event, at);
    if (!stay)
        return;
    stay->after.pose.cell = event.cell;
    stay->until = kind_roams(event.prop_kind) ? -INFINITY : at;
}

static void follow_event(Planner *planner, Event event) {
    if (event.kind == EVENT_STRIKE || event.kind == EVENT_THROW || event.kind == EVENT_FLY ||
        event.kind == EVENT_OPEN)
        follow_deed(planner, event);
    Stay *stay = find_stay(planner, event.prop);
    bool lands = planner->flying && event.prop == planner->flying &&
                 (event.kind == EVENT_BREAK || event.kind == EVENT_CATCH);
    double at = lands ? planner->plan.glides_at : time_of(planner, event);
    planner->flying = lands ? 0 : planner->flying;
    Beat beat = {event, .delay = event.kind == EVENT_STRIKE || event.kind == EVENT_LIFT ? 0 : at};
    g_array_append_val(planner->plan.beats, beat);
    if (event.kind == EVENT_BREAK)
        vanish(planner, stay, event, kind_roams(event.prop_kind) ? 0 : at);
    if (event.kind == EVENT_HIT && !event.prop_kind)
        planner->plan.hurts_at = planner->glide_end;
    if (!stay)
        return;
    if (event.kind == EVENT_LIFT)
        lift(planner, stay);
    if (event.kind == EVENT_SPAWN) {
        stay->is_spawned = true;
        stay->since = at < planner->glide_end ? at : planner->plan.glides_at;
    }
    if (event.kind == EVENT_HIT || event.kind == EVENT_STRIKE) {
        stay->hit_at = stay->changes_at = at;
        add_burst(planner, BURST_HIT, event, at);
    }
    if (event.kind == EVENT_OPEN && stay->after.is_emptied && !stay->before.is_emptied &&
        event.prop_kind->open_picture)
        add_burst(planner, BURST_OPEN, event, at);
}

// Those that the party has left behind stand as they stood, since a transition may still show them.
static void gather_stays(Planner *planner) {
    bool is_same_map = planner->before->map == planner->after->map;
    GHashTableIter iterator;
    const Actor *actor;
    g_hash_table_iter_init(&iterator, planner->before->actors);
    while (g_hash_table_iter_next(&iterator, NULL, (void **)&actor)) {
        Stay stay = stay_of(actor, planner->before->map);
        if (!is_same_map)
            g_array_append_val(planner->plan.stays, stay);
        else if (!roll_find(planner->after, actor->id))
            keep_stay(planner, stay)->until =
                troupe_find(game_troupe(planner->game), actor->id) ? INFINITY : planner->glide_end;
    }
    g_hash_table_iter_init(&iterator, planner->after->actors);
    while (g_hash_table_iter_next(&iterator, NULL, (void **)&actor)) {
        const Actor *was = is_same_map ? roll_find(planner->before, actor->id) : NULL;
        Stay *stay = keep_stay(planner, stay_of(was ? was : actor, planner->after->map));
        stay->after = *actor;
        stay->changes_at = planner->plan.glides_at;
        planner->plan.has_danger |= kind_roams(actor->kind) || actor->kind->damage > 0 || actor->kind->spawns;
    }
}

static void add_glide(G_GNUC_UNUSED void *id, void *value, void *data) {
    Planner *planner = data;
    Stay *stay = value;
    vec3s way = way_between(planner->map, stay->place.cell, stay->after.pose);
    float length = fabsf(way.x) + fabsf(way.z);
    if (length > LONGEST_GLIDE) {
        stay->place.cell = stay->after.pose.cell;
    } else if (length > 0) {
        stay->to = way;
        stay->moves_at = planner->plan.glides_at;
        stay->stops_at = planner->glide_end;
    }
    if (length > 0 || stay->is_spawned || isfinite(stay->until))
        planner->plan.ends = planner->glide_end;
    add_move(planner, *stay);
}

TurnPlan turn_plan_create(const RollCall *before, const RollCall *after, const Game *game) {
    g_autoptr(GHashTable) stays = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Planner planner = {.plan = {.stays = g_array_new(FALSE, FALSE, sizeof(Stay)),
                                .bursts = g_array_new(FALSE, FALSE, sizeof(Burst)),
                                .beats = g_array_new(FALSE, FALSE, sizeof(Beat)),
                                .strikes_at = INFINITY,
                                .hurts_at = INFINITY,
                                .lifts_at = -INFINITY},
                       .before = before ? before : after,
                       .after = after,
                       .game = game,
                       .map = game->map,
                       .stays = stays};
    if (before)
        time_turn(&planner);
    gather_stays(&planner);
    for (int i = 0; before && i < game_event_count(game); i++)
        if (game_event(game, i).kind >= EVENT_STRIKE)
            follow_event(&planner, game_event(game, i));
    g_hash_table_foreach(stays, add_glide, &planner);
    planner.plan.holds = MIN(planner.plan.holds, planner.plan.ends);
    return planner.plan;
}

void turn_plan_clear(TurnPlan *plan) {
    g_clear_pointer(&plan->stays, g_array_unref);
    g_clear_pointer(&plan->bursts, g_array_unref);
    g_clear_pointer(&plan->beats, g_array_unref);
}
