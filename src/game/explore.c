#include "game/explore.h"

#include "game/bustle.h"
#include "game/cue.h"
#include "game/danger.h"
#include "game/flight.h"
#include "game/fortune.h"
#include "game/hands.h"
#include "game/order.h"
#include "game/roam.h"
#include "game/rounds.h"

enum { STEPS_LOST = 3 };

bool game_faces_fight(const Game *game, const Feature *fight) {
    return !g_hash_table_contains(game->fights_won, fight->name);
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
            game_emit(game, (Event){.kind = EVENT_FEATURE, .direction = game->pose.facing, .feature = sign});
    }
    return game_event_count(game) > earlier_events;
}

void explore_look(Game *game) {
    if (!game_is_in_darkness(game))
        atlas_look(game_atlas(game), game->pose, game->flags);
}

// True if there was a sign to read.
static bool look(Game *game) {
    explore_look(game);
    return read_signs(game, true);
}

static void put_party(Game *game, Place place) {
    game->map = dungeon_map(game->dungeon, place.map);
    game->pose.cell = place.cell;
    atlas_enter(game_atlas(game), place.cell);
}

void explore_set_flag(Game *game, int flag, bool is_set) {
    if (game->flags[flag] != is_set && !world_flag(game->dungeon->world, flag)->is_key)
        game_emit(game, (Event){.kind = EVENT_GATE, .flag = flag, .open = is_set});
    game->flags[flag] = is_set;
}

static void change_flags(Game *game, const Feature *feature) {
    for (int i = 0; i < feature->change_count; i++) {
        const FlagChange *change = &feature->changes[i];
        explore_set_flag(game, change->flag, flag_after(*change, game->flags[change->flag]));
    }
}

void explore_grant(Game *game, const Feature *feature) {
    for (int i = 0; i < feature->change_count; i++) {
        int flag = feature->changes[i].flag;
        if (world_flag(game->dungeon->world, flag)->is_key && !game->flags[flag])
            game_emit(game, (Event){.kind = EVENT_KEY, .direction = game->pose.facing, .flag = flag});
    }
    change_flags(game, feature);
}

static void walk_over_fight(Game *game, const Feature *fight) {
    g_hash_table_add(game->fights_won, g_strdup(fight->name));
    explore_grant(game, fight);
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
        game->grace = GRACE_TURNS;
        game->pose.facing = feature->has_facing ? feature->facing : game->pose.facing;
    }
    int damage = feature->kind == FEATURE_TRAP ? danger_softened(game, feature->damage) : feature->damage;
    game_emit(
        game,
        (Event){.kind = EVENT_FEATURE, .direction = game->pose.facing, .feature = feature, .damage = damage});
    if (damage > 0)
        danger_hurt(game, damage);
    change_flags(game, feature);
}

static void carry_out(Game *game) {
    bool was_dark = game->map && game_is_in_darkness(game);
    put_party(game, game->move.entered);
    for (guint i = 0; i < game->move.acts->len; i++) {
        const Feature *feature = g_ptr_array_index(game->move.acts, i);
        (feature->kind == FEATURE_FIGHT ? walk_over_fight : set_off)(game, feature);
    }
    if (!was_dark && game_is_in_darkness(game))
        game_emit(game, (Event){.kind = EVENT_DARKNESS, .direction = game->pose.facing});
    look(game);
}

void explore_pull_far_levers(Game *game, int range) {
    if (move_plan_throw(&game->move, game->dungeon, game_place(game), game->pose.facing, range))
        carry_out(game);
}

void explore_begin_at(Game *game, int map, Pose pose) {
    game->pose.facing = pose.facing;
    move_plan_start(&game->move, game->dungeon, (Place){map, pose.cell});
    carry_out(game);
    g_array_set_size(game->plot.cues, 0);
    cue_arrival(game);
}

void explore_send(Game *game, const Feature *link) {
    set_off(game, link);
    game->steps_lost = 0;
    explore_begin_at(game, link->to.map, game->pose);
}

void explore_face(Game *game, Direction direction) {
    if (game->pose.facing == direction)
        return;
    game->pose.facing = direction;
    game_emit(game, (Event){.kind = EVENT_TURN, .direction = direction});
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
    game_emit(game, (Event){.kind = EVENT_BUMP,
                            .direction = direction,
                            .at_door = known == FACE_DOOR,
                            .feature = known == FACE_WALL ? NULL : barrier});
}

static void pass_door(Game *game, Direction direction, Cell to) {
    if (atlas_face(game_atlas(game), game->pose.cell, direction) == FACE_WALL)
        game_emit(game, (Event){.kind = EVENT_SECRET, .direction = direction});
    for (guint i = 0; i < game->move.barriers->len; i++) {
        const Feature *barrier = g_ptr_array_index(game->move.barriers, i);
        if (barrier->kind == FEATURE_LOCK)
            game_emit(game, (Event){.kind = EVENT_FEATURE, .direction = direction, .feature = barrier});
    }
    bool one_way = map_face(game->map, to, direction_opposite(direction)) == FACE_WALL;
    game_emit(game, (Event){.kind = EVENT_DOOR, .direction = direction, .one_way = one_way});
}

// True if the planned move meets monsters. The party then faces them, and goes on by `command` if it wins.
static bool meet_fight(Game *game, Direction direction, Command command) {
    for (guint i = 0; i < game->move.acts->len && !game->is_peaceful; i++) {
        const Feature *fight = g_ptr_array_index(game->move.acts, i);
        if (fight->kind == FEATURE_FIGHT && game_faces_fight(game, fight)) {
            explore_face(game, direction);
            rounds_begin(game, &(BattleDesc){.band = fight->band, .fight = fight, .interrupted = command});
            return true;
        }
    }
    return false;
}

// True if a roamer or something solid is in the cell that the planned move enters.
static bool meet_actor(Game *game, Direction direction) {
    Actor *roamer = roamer_at(game, game->move.entered.cell);
    const Actor *solid = bustle_solid_at(game, game->move.entered.cell);
    if (roamer) {
        roamer_engage(game, roamer, direction);
    } else if (solid) {
        bump(game, direction, NULL);
        actor_tell(game, EVENT_BLOCKED, solid);
        cue_actor(game, TRIGGER_COLLIDE, solid, "party");
    }
    return roamer || solid;
}

// True if the party faces one.
static bool enter_house(Game *game) {
    const Feature *house = map_find_on_side(game->map, game->pose.cell, FEATURE_HOUSE, game->pose.facing);
    if (!house)
        return false;
    game->service = house->service;
    game->mode = (Mode)(MODE_GUILD + house->service->kind);
    game_emit(game, (Event){.kind = EVENT_ENTER, .direction = game->pose.facing, .feature = house});
    return true;
}

// Monsters do not fall on a party that has something else to take in.
static bool is_uneventful(const Move *move) {
    for (guint i = 0; i < move->acts->len; i++)
        if (((const Feature *)g_ptr_array_index(move->acts, i))->kind != FEATURE_PLATE)
            return false;
    return true;
}

static void step(Game *game, Direction direction) {
    bool is_possible = move_plan_step(&game->move, game->dungeon, game_place(game), direction);
    const Feature *barrier = is_possible ? barrier_in_the_way(game) : NULL;
    if (!is_possible && direction == game->pose.facing && enter_house(game))
        return;
    if (!is_possible || barrier) {
        bump(game, direction, barrier);
        cue_cell(game, TRIGGER_COLLIDE, (Pose){game->pose.cell, direction}, "party");
        return;
    }
    if (meet_actor(game, direction) || meet_fight(game, direction, (Command){.kind = COMMAND_STEP}))
        return;
    if (map_face(game->map, game->pose.cell, direction) != FACE_OPEN)
        pass_door(game, direction, game->move.entered.cell);
    atlas_pass(game_atlas(game), game->pose.cell, direction);
    game->steps_lost -= game->steps_lost > 0;
    game_emit(game, (Event){.kind = EVENT_STEP, .direction = direction});
    cue_crossing(game, direction);
    carry_out(game);
    cue_arrival(game);
    danger_pass_time(game);
    bool may_be_waylaid = is_uneventful(&game->move) && !cue_is_pending(game);
    int64_t battles = game->battles;
    bustle_pass_turn(game);
    if (may_be_waylaid && game->battles == battles)
        danger_build(game);
}

static void drift(Game *game, Direction direction) {
    Cell to = cell_toward(game->pose.cell, direction);
    if (!map_locate(game->map, &to)) {
        bump(game, direction, NULL);
        return;
    }
    if (map_face(game->map, game->pose.cell, direction) != FACE_OPEN)
        game_emit(game, (Event){.kind = EVENT_DOOR, .direction = direction});
    game_emit(game, (Event){.kind = EVENT_STEP, .direction = direction});
    game->pose.cell = to;
    look(game);
}

static void use(Game *game, Command command) {
    if (move_plan_use(&game->move, game->dungeon, game_place(game), game->pose.facing)) {
        if (meet_fight(game, game->pose.facing, command))
            return;
        carry_out(game);
        if (feature_is_link(g_ptr_array_index(game->move.acts, 0)))
            cue_arrival(game);
    } else if (!enter_house(game) && !cue_cell(game, TRIGGER_USE, game->pose, NULL) && !hands_use(game) &&
               !look(game) && !read_signs(game, false)) {
        game_emit(game, (Event){.kind = EVENT_NOTHING, .direction = game->pose.facing});
    }
    bustle_pass_turn(game);
}

static void go(Game *game, Direction direction) {
    if (game->ghost)
        drift(game, direction);
    else
        step(game, direction);
}

static void move(Game *game, Command command) {
    Direction relative = direction_turned(game->pose.facing, command.quarter_turns);
    Direction direction =
        command.kind == COMMAND_STEP || command.kind == COMMAND_TURN ? relative : command.direction;
    if (command.kind != COMMAND_STEP)
        explore_face(game, direction);
    if (command.kind == COMMAND_STEP || command.kind == COMMAND_GO)
        go(game, direction);
}

static void make_camp(Game *game, G_GNUC_UNUSED Command command) {
    game->mode = MODE_CAMP;
}

void explore_resume(Game *game, const Feature *fight, Command interrupted) {
    g_hash_table_add(game->fights_won, g_strdup(fight->name));
    (interrupted.kind == COMMAND_USE ? use : move)(game, interrupted);
}

const Order explore_orders[] = {
    {COMMAND_STEP, MODE_BIT(MODE_EXPLORE), NULL, move},
    {COMMAND_TURN, MODE_BIT(MODE_EXPLORE), NULL, move},
    {COMMAND_FACE, MODE_BIT(MODE_EXPLORE), NULL, move},
    {COMMAND_GO, MODE_BIT(MODE_EXPLORE), NULL, move},
    {COMMAND_USE, MODE_BIT(MODE_EXPLORE), NULL, use},
    {COMMAND_CAMP, MODE_BIT(MODE_EXPLORE), NULL, make_camp},
    {0},
};
