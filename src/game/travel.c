#include "game/travel.h"

struct Travel {
    GByteArray *steps; // each Direction still to go, the next one last
    Place expected;
    Cell destination;
    unsigned discoveries;
    bool has_begun;
};

static bool is_barred(const Game *game, Cell cell, Direction side) {
    const Atlas *atlas = game_atlas(game);
    for (Standings here = map_standing(game->map, cell); here.first < here.end; here.first++)
        if (here.first->feature->kind == FEATURE_LOCK && here.first->side == side &&
            atlas_knows_feature(atlas, cell, *here.first) && !game->flags[here.first->feature->needs])
            return true;
    return atlas_gate_was_shut(atlas, cell, side);
}

// A face that has not been seen is taken for a wall.
static Face known_face(const Atlas *atlas, Cell cell, Direction side) {
    return atlas_knows_face(atlas, cell, side) ? atlas_face(atlas, cell, side) : FACE_WALL;
}

static bool can_cross(const Game *game, Cell from, Direction side, Cell *to) {
    const Atlas *atlas = game_atlas(game);
    *to = cell_toward(from, side);
    if (!map_locate(game->map, to) || !atlas_has_seen(atlas, *to) || is_barred(game, from, side))
        return false;
    Face back = known_face(atlas, *to, direction_opposite(side));
    if (!atlas_knows_face(atlas, from, side))
        return back == FACE_OPEN;
    Face face = atlas_face(atlas, from, side);
    // A door that has never been tried, nor seen from behind, may not let the party back.
    return face == FACE_OPEN ||
           (face != FACE_WALL && (atlas_has_passed(atlas, from, side) || back != FACE_WALL));
}

static bool is_occupied(const Game *game, Cell cell) {
    for (const Actor *actor = troupe_at(game_troupe(game), cell); actor; actor = actor->next_here)
        if (actor->is_seen && (actor_is_solid(actor) || (kind_roams(actor->kind) && !game->is_peaceful)))
            return true;
    return false;
}

static bool is_hazard(const Game *game, Cell cell) {
    for (Standings here = map_standing(game->map, cell); here.first < here.end; here.first++) {
        FeatureKind kind = here.first->feature->kind;
        bool is_to_avoid = kind == FEATURE_PLATE || kind == FEATURE_DARKNESS ||
                           (kind == FEATURE_FIGHT && game_faces_fight(game, here.first->feature)) ||
                           (kind == FEATURE_GOAL && !game->won) || feature_upsets(here.first->feature);
        if (is_to_avoid && atlas_knows_feature(game_atlas(game), cell, *here.first))
            return true;
    }
    return is_occupied(game, cell);
}

// Breadth first. `ways` gets for each cell the direction in which it was entered, plus one.
static bool search(const Game *game, Cell destination, guint8 *ways) {
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_append_val(queue, game->pose.cell);
    ways[map_index(game->map, game->pose.cell)] = 1 + game->pose.facing;
    for (guint i = 0; i < queue->len; i++) {
        Cell from = g_array_index(queue, Cell, i);
        // Straight on is tried first, to spare turns.
        Direction ahead = ways[map_index(game->map, from)] - 1;
        for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
            Direction side = direction_turned(ahead, turns);
            Cell to;
            if (!can_cross(game, from, side, &to) || ways[map_index(game->map, to)])
                continue;
            ways[map_index(game->map, to)] = 1 + side;
            if (cell_equal(to, destination))
                return true;
            if (!is_hazard(game, to))
                g_array_append_val(queue, to);
        }
    }
    return false;
}

static Travel *trace_back(const Game *game, Cell destination, const guint8 *ways) {
    Travel *travel = g_new(Travel, 1);
    *travel = (Travel){.steps = g_byte_array_new(),
                       .expected = game_place(game),
                       .destination = destination,
                       .discoveries = atlas_discoveries(game_atlas(game))};
    for (Cell cell = destination; !cell_equal(cell, game->pose.cell);) {
        guint8 step = ways[map_index(game->map, cell)] - 1;
        g_byte_array_append(travel->steps, &step, 1);
        cell = cell_toward(cell, direction_opposite(step));
        map_locate(game->map, &cell);
    }
    return travel;
}

Travel *travel_plan(const Game *game, Cell destination) {
    guint8 *ways = g_malloc0(map_cell_count(game->map));
    Travel *travel =
        !game_is_lost(game) && search(game, destination, ways) ? trace_back(game, destination, ways) : NULL;
    g_free(ways);
    return travel;
}

void travel_destroy(Travel *travel) {
    if (!travel)
        return;
    g_byte_array_unref(travel->steps);
    g_free(travel);
}

// A sign or a lock that was not known before counts among the discoveries. An odd wall is told of by its
// side, which is true only where it was noticed.
static bool set_something_off(const Game *game) {
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        if (event.kind == EVENT_NOTICE ||
            (event.kind == EVENT_FEATURE && event.feature->kind != FEATURE_SIGN &&
             event.feature->kind != FEATURE_LOCK))
            return true;
    }
    return false;
}

static bool is_as_expected(const Travel *travel, const Game *game) {
    return game->map->index == travel->expected.map && cell_equal(game->pose.cell, travel->expected.cell) &&
           atlas_discoveries(game_atlas(game)) == travel->discoveries && !game_is_lost(game) &&
           !(travel->has_begun && set_something_off(game));
}

// False if the next step is into an actor, and there is no way round.
static bool avoid_actors(Travel *travel, const Game *game) {
    Cell next = cell_toward(game->pose.cell, travel->steps->data[travel->steps->len - 1]);
    if (!map_locate(game->map, &next) || cell_equal(next, travel->destination) || !is_occupied(game, next))
        return true;
    g_autoptr(Travel) detour = travel_plan(game, travel->destination);
    if (detour)
        g_byte_array_append(g_byte_array_set_size(travel->steps, 0), detour->steps->data, detour->steps->len);
    return detour;
}

bool travel_next(Travel *travel, const Game *game, Command *command) {
    if (!travel_has_steps_left(travel) || !is_as_expected(travel, game) || !avoid_actors(travel, game))
        return false;
    Direction direction = travel->steps->data[travel->steps->len - 1];
    // From here the party sees faces that the plan had to guess at.
    if (!can_cross(game, game->pose.cell, direction, &travel->expected.cell))
        return false;
    g_byte_array_set_size(travel->steps, travel->steps->len - 1);
    travel->has_begun = true;
    *command = (Command){.kind = COMMAND_GO, .direction = direction};
    return true;
}

bool travel_has_steps_left(const Travel *travel) {
    return travel->steps->len > 0;
}
