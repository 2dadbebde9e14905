#include "game/roam.h"

#include "game/cue.h"
#include "game/explore.h"
#include "game/flight.h"
#include "game/flood.h"
#include "game/rounds.h"

enum { TURNS_OF_ALARM = 5, STEPS_BEYOND_SIGHT = 2, STUN_AFTER_FLIGHT = 4, WANDER_TURN_PERCENT = 35 };

static bool is_afoot(const Game *game, const Actor *actor) {
    return kind_roams(actor->kind) && !game->is_peaceful;
}

Actor *roamer_at(const Game *game, Cell cell) {
    Actor *actor = troupe_at(game_troupe(game), cell);
    while (actor && !is_afoot(game, actor))
        actor = actor->next_here;
    return actor;
}

static bool has_side(const Actor *actor, Sides sides, Direction direction) {
    return sides >> direction_turned(direction, -(int)actor->pose.facing) & 1;
}

static void fight(Game *game, const Actor *roamer, Direction direction, Surprise surprise) {
    explore_face(game, direction);
    cue_actor(game, TRIGGER_COLLIDE, roamer, "party");
    rounds_begin(game, &(BattleDesc){.band = roamer->placing->band, .surprise = surprise, .roamer = roamer});
}

void roamer_engage(Game *game, Actor *roamer, Direction direction) {
    bool is_open = roamer->stun > 0 || has_side(roamer, roamer->kind->exposed, direction_opposite(direction));
    fight(game, roamer, direction, is_open ? SURPRISE_PARTY : SURPRISE_NONE);
}

void roamer_part(Game *game, ActorId id, bool is_beaten) {
    Actor *roamer = troupe_find(game_troupe(game), id);
    if (roamer && is_beaten)
        actor_break(game, roamer);
    else if (roamer)
        roamer->stun = STUN_AFTER_FLIGHT;
}

static bool falls_on_party(Game *game, const Actor *roamer) {
    if (cell_equal(roamer->pose.cell, game->pose.cell)) {
        fight(game, roamer, game->pose.facing, SURPRISE_NONE);
        return true;
    }
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Cell reached;
        if (has_side(roamer, roamer->kind->reach, side) &&
            roamer_passes(game, roamer->pose.cell, side, &reached) && cell_equal(reached, game->pose.cell)) {
            bool is_from_behind = (Direction)side == game->pose.facing;
            fight(game, roamer, direction_opposite(side), is_from_behind ? SURPRISE_MONSTERS : SURPRISE_NONE);
            return true;
        }
    }
    return false;
}

static bool sees_party(const Game *game, const Actor *roamer) {
    Cell cell = roamer->pose.cell;
    for (int i = 0; i < roamer->kind->sight && flight_leads(game->map, cell, roamer->pose.facing, &cell); i++)
        if (cell_equal(cell, game->pose.cell))
            return !game_is_in_darkness(game);
    return false;
}

// Nearly all are too far off to be worth a look. Across a seam anything may be near.
static bool may_be_near_party(const Game *game, const Actor *roamer) {
    Cell here = roamer->pose.cell, party = game->pose.cell;
    return game->map->wraps || ABS(here.x - party.x) + ABS(here.y - party.y) <= MAX(1, roamer->kind->sight);
}

void roamers_track_party(Game *game) {
    const Troupe *troupe = game_troupe(game);
    bool is_chased = false;
    for (int i = 0; i < troupe_count(troupe) && !is_chased; i++)
        is_chased = troupe_get(troupe, i)->is_chasing;
    if (!is_chased || game->grace > 0 || game_is_in_darkness(game))
        return;
    Flood flood;
    flood_from(&flood, game, game->pose.cell, MAX_EARSHOT);
    // From the farthest, so that of two ways round a small map the shorter stays.
    for (int i = flood.count - 1; i >= 0; i--) {
        Actor *roamer = roamer_at(game, flood.approaches[i].cell);
        if (roamer && roamer->is_chasing &&
            flood.approaches[i].way.length <= roamer->kind->sight + STEPS_BEYOND_SIGHT)
            roamer->way = flood.approaches[i].way;
    }
}

void roamers_lure(Game *game, Cell noise, int steps) {
    Flood flood;
    flood_from(&flood, game, noise, steps);
    for (int i = flood.count - 1; i >= 0; i--) {
        Actor *roamer = roamer_at(game, flood.approaches[i].cell);
        if (!roamer)
            continue;
        roamer->way = flood.approaches[i].way;
        roamer->is_chasing = false;
        roamer->alarm = TURNS_OF_ALARM;
        actor_tell(game, EVENT_ALARM, roamer);
    }
}

static bool has_room(const Game *game, Cell cell) {
    for (const Actor *other = troupe_at(game_troupe(game), cell); other; other = other->next_here)
        if (kind_roams(other->kind) || actor_is_solid(other))
            return false;
    return roamer_may_enter(game, cell) && !cell_equal(cell, game->pose.cell);
}

static bool can_step(const Game *game, const Actor *roamer, Direction direction, Cell *to) {
    return roamer_passes(game, roamer->pose.cell, direction, to) && has_room(game, *to);
}

static void follow_way(Game *game, Actor *roamer) {
    Cell to;
    roamer->pose.facing = way_next(roamer->way);
    if (!can_step(game, roamer, roamer->pose.facing, &to)) {
        roamer->way = (Way){0};
        return;
    }
    troupe_move(game_troupe(game), roamer, to);
    roamer->way = (Way){roamer->way.steps >> 2, roamer->way.length - 1};
}

// One that has been drawn too far stays where it is.
static void head_for_post(Game *game, Actor *roamer) {
    Flood flood;
    flood_from(&flood, game, roamer->post, MAX_EARSHOT);
    for (int i = flood.count - 1; i >= 0; i--)
        if (cell_equal(flood.approaches[i].cell, roamer->pose.cell))
            roamer->way = flood.approaches[i].way;
}

// A turn about is a move of its own, so that the party sees it coming.
static void stroll(Game *game, Actor *roamer) {
    static const int preferences[][DIRECTION_COUNT] = {{0, 1, -1, 2}, {1, -1, 0, 2}, {-1, 1, 0, 2}};
    bool is_restless = roamer->kind->gait == GAIT_WANDER && rng_percent(&game->rng, WANDER_TURN_PERCENT);
    const int *turns = preferences[is_restless ? 1 + rng_below(&game->rng, 2) : 0];
    const Area *beat = roamer->placing->within;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction direction = direction_turned(roamer->pose.facing, turns[i]);
        Cell to;
        if (!can_step(game, roamer, direction, &to) ||
            (beat && area_holds(*beat, roamer->pose.cell) && !area_holds(*beat, to)))
            continue;
        roamer->pose.facing = direction;
        if (turns[i] != 2)
            troupe_move(game_troupe(game), roamer, to);
        return;
    }
}

static void go_about(Game *game, Actor *roamer) {
    if (--roamer->timer > 0)
        return;
    roamer->timer = roamer->kind->every;
    if (roamer->kind->gait != GAIT_GUARD)
        stroll(game, roamer);
    else if (cell_equal(roamer->pose.cell, roamer->post))
        roamer->pose.facing = roamer->placing->facing;
}

// True if that is its turn.
static bool minds_party(Game *game, Actor *roamer) {
    if (game->grace > 0 || !may_be_near_party(game, roamer))
        return false;
    if (falls_on_party(game, roamer))
        return true;
    if (roamer->is_chasing || !sees_party(game, roamer))
        return false;
    roamer->is_chasing = true;
    roamer->alarm = TURNS_OF_ALARM;
    roamer->way = (Way){0};
    actor_tell(game, EVENT_ALARM, roamer);
    return true;
}

void roamer_take_turn(Game *game, Actor *roamer) {
    if (roamer->stun > 0) {
        roamer->stun--;
    } else if (game->is_peaceful || minds_party(game, roamer)) {
        return;
    } else if (roamer->way.length > 0) {
        follow_way(game, roamer);
    } else if (roamer->alarm == 0) {
        go_about(game, roamer);
    } else if (--roamer->alarm == 0) {
        roamer->is_chasing = false;
        head_for_post(game, roamer);
    }
}
