#include "game/game.h"

enum { STEPS_LOST = 3 };

static void emit(Game *game, Event event) {
    g_array_append_val(game->events, event);
}

bool game_is_in_darkness(const Game *game) {
    return map_find(game->map, game->pose.cell, FEATURE_DARKNESS);
}

bool game_is_lost(const Game *game) {
    return game->steps_lost > 0 || game_is_in_darkness(game);
}

// Reads the signs that hang on the side that is faced, or those that stand in the cell. True if there are
// any.
static bool read_signs(Game *game, bool hanging) {
    if (game_is_in_darkness(game))
        return false;
    int earlier_events = game_event_count(game);
    for (Standings here = map_standing(game->map, game->pose.cell); here.first < here.end; here.first++) {
        const Feature *sign = here.first->feature;
        if (sign->kind == FEATURE_SIGN && sign->has_side == hanging &&
            (!hanging || sign->side == game->pose.facing))
            emit(game, (Event){.kind = EVENT_FEATURE, .direction = game->pose.facing, .feature = sign});
    }
    return game_event_count(game) > earlier_events;
}

// True if there was a sign to read.
static bool look(Game *game) {
    if (game_is_in_darkness(game))
        return false;
    atlas_look(game_atlas(game), game->pose, game->flags);
    return read_signs(game, true);
}

static void put_party(Game *game, Place place) {
    game->map = dungeon_map(game->dungeon, place.map);
    game->pose.cell = place.cell;
    atlas_enter(game_atlas(game), place.cell);
}

static void change_flags(Game *game, const Feature *feature) {
    for (int i = 0; i < feature->change_count; i++) {
        FlagChange change = feature->changes[i];
        bool was_set = game->flags[change.flag];
        game->flags[change.flag] = flag_after(change, was_set);
        if (game->flags[change.flag] != was_set && feature->kind != FEATURE_KEY)
            emit(game, (Event){.kind = EVENT_GATE, .flag = change.flag, .open = !was_set});
    }
}

static bool is_idle(const Game *game, const Feature *feature) {
    return (feature->kind == FEATURE_KEY && game->flags[feature->changes[0].flag]) ||
           (feature->kind == FEATURE_GOAL && game->won) ||
           (feature->kind == FEATURE_SIGN && game_is_in_darkness(game));
}

static void set_off(Game *game, const Feature *feature) {
    if (is_idle(game, feature))
        return;
    game->won |= feature->kind == FEATURE_GOAL;
    if (feature->kind == FEATURE_SPINNER || feature->kind == FEATURE_TELEPORTER)
        game->steps_lost = STEPS_LOST;
    if (feature->kind == FEATURE_SPINNER)
        game->pose.facing = rng_below(&game->rng, DIRECTION_COUNT);
    if (feature_is_link(feature)) {
        put_party(game, feature->to);
        game->pose.facing = feature->has_facing ? feature->facing : game->pose.facing;
    }
    bool is_softened = feature->kind == FEATURE_TRAP && game->dungeon->difficulty.dungeon == LEVEL_EASY;
    emit(game, (Event){.kind = EVENT_FEATURE,
                       .direction = game->pose.facing,
                       .feature = feature,
                       .damage = is_softened ? feature->damage / 2 : feature->damage});
    change_flags(game, feature);
}

static void carry_out(Game *game) {
    bool was_dark = game->map && game_is_in_darkness(game);
    put_party(game, game->move.entered);
    for (guint i = 0; i < game->move.acts->len; i++)
        set_off(game, g_ptr_array_index(game->move.acts, i));
    if (!was_dark && game_is_in_darkness(game))
        emit(game, (Event){.kind = EVENT_DARKNESS, .direction = game->pose.facing});
    look(game);
}

Game *game_create(const GameDesc *desc) {
    const Dungeon *dungeon = desc->dungeon;
    g_assert(map_contains(dungeon_map(dungeon, desc->map), desc->start.cell));
    Game *game = g_new(Game, 1);
    *game = (Game){.dungeon = dungeon,
                   .pose = desc->start,
                   .flags = g_new(bool, world_flag_count(dungeon->world)),
                   .rng = {desc->seed},
                   .atlases = g_new(Atlas *, dungeon_map_count(dungeon)),
                   .events = g_array_new(FALSE, FALSE, sizeof(Event)),
                   .move = move_create()};
    for (int i = 0; i < world_flag_count(dungeon->world); i++)
        game->flags[i] = flag_starts_set(world_flag(dungeon->world, i), dungeon->difficulty);
    for (int i = 0; i < dungeon_map_count(dungeon); i++)
        game->atlases[i] = atlas_create(dungeon_map(dungeon, i));
    move_plan_start(&game->move, dungeon, (Place){desc->map, desc->start.cell});
    carry_out(game);
    return game;
}

void game_destroy(Game *game) {
    if (!game)
        return;
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++)
        atlas_destroy(game->atlases[i]);
    g_free(game->atlases);
    g_free(game->flags);
    g_array_unref(game->events);
    move_clear(&game->move);
    g_free(game);
}

static void face(Game *game, Direction direction) {
    if (game->pose.facing == direction)
        return;
    game->pose.facing = direction;
    emit(game, (Event){.kind = EVENT_TURN, .direction = direction});
    look(game);
}

static const Feature *barrier_in_the_way(const Game *game) {
    for (guint i = 0; i < game->move.barriers->len; i++) {
        const Feature *barrier = g_ptr_array_index(game->move.barriers, i);
        if (!game->flags[barrier->needs])
            return barrier;
    }
    return NULL;
}

// A lock on a secret door that has not been found is only a wall.
static void bump(Game *game, Direction direction, const Feature *barrier) {
    atlas_feel(game_atlas(game), game->pose.cell, direction, game->flags);
    Face known = atlas_face(game_atlas(game), game->pose.cell, direction);
    emit(game, (Event){.kind = EVENT_BUMP,
                       .direction = direction,
                       .at_door = known == FACE_DOOR,
                       .feature = known == FACE_WALL ? NULL : barrier});
}

static void pass_door(Game *game, Direction direction, Cell to) {
    if (atlas_face(game_atlas(game), game->pose.cell, direction) == FACE_WALL)
        emit(game, (Event){.kind = EVENT_SECRET, .direction = direction});
    for (guint i = 0; i < game->move.barriers->len; i++) {
        const Feature *barrier = g_ptr_array_index(game->move.barriers, i);
        if (barrier->kind == FEATURE_LOCK)
            emit(game, (Event){.kind = EVENT_FEATURE, .direction = direction, .feature = barrier});
    }
    bool one_way = map_face(game->map, to, direction_opposite(direction)) == FACE_WALL;
    emit(game, (Event){.kind = EVENT_DOOR, .direction = direction, .one_way = one_way});
}

static void step(Game *game, Direction direction) {
    bool is_possible = move_plan_step(&game->move, game->dungeon, game_place(game), direction);
    const Feature *barrier = is_possible ? barrier_in_the_way(game) : NULL;
    if (!is_possible || barrier) {
        bump(game, direction, barrier);
        return;
    }
    if (map_face(game->map, game->pose.cell, direction) != FACE_OPEN)
        pass_door(game, direction, game->move.entered.cell);
    atlas_pass(game_atlas(game), game->pose.cell, direction);
    game->steps_lost -= game->steps_lost > 0;
    emit(game, (Event){.kind = EVENT_STEP, .direction = direction});
    carry_out(game);
}

static void drift(Game *game, Direction direction) {
    Cell to = cell_toward(game->pose.cell, direction);
    if (!map_locate(game->map, &to)) {
        bump(game, direction, NULL);
        return;
    }
    if (map_face(game->map, game->pose.cell, direction) != FACE_OPEN)
        emit(game, (Event){.kind = EVENT_DOOR, .direction = direction});
    emit(game, (Event){.kind = EVENT_STEP, .direction = direction});
    game->pose.cell = to;
    look(game);
}

static void use(Game *game) {
    if (move_plan_use(&game->move, game->dungeon, game_place(game), game->pose.facing))
        carry_out(game);
    else if (!look(game) && !read_signs(game, false))
        emit(game, (Event){.kind = EVENT_NOTHING, .direction = game->pose.facing});
}

const char *game_apply(Game *game, Command command) {
    g_array_set_size(game->events, 0);
    Direction relative = direction_turned(game->pose.facing, command.quarter_turns);
    void (*go)(Game *, Direction) = game->ghost ? drift : step;
    switch (command.kind) {
    case COMMAND_STEP:
        go(game, relative);
        break;
    case COMMAND_TURN:
        face(game, relative);
        break;
    case COMMAND_FACE:
        face(game, command.direction);
        break;
    case COMMAND_GO:
        face(game, command.direction);
        go(game, command.direction);
        break;
    case COMMAND_USE:
        use(game);
        break;
    default:
        break;
    }
    return NULL;
}
