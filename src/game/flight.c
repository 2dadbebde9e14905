#include "game/flight.h"

#include "game/cue.h"
#include "game/danger.h"
#include "game/explore.h"
#include "game/fortune.h"
#include "game/roam.h"
#include "game/spoils.h"

void actor_tell(Game *game, EventKind kind, const Actor *actor) {
    game_emit(game, (Event){.kind = kind,
                            .direction = actor->pose.facing,
                            .prop = actor->id,
                            .prop_kind = actor->kind,
                            .cell = actor->pose.cell,
                            .text = kind == EVENT_OPEN && actor->placing ? actor->placing->text : NULL});
}

Actor *actor_spawn(Game *game, const ActorKind *kind, Pose pose) {
    Actor fresh = actor_fresh(kind, pose);
    Actor *actor = troupe_add(game_troupe(game), &fresh);
    if (actor)
        actor_tell(game, EVENT_SPAWN, actor);
    return actor;
}

void actor_empty(Game *game, Actor *actor) {
    if (actor->is_emptied || !actor->placing)
        return;
    actor->is_emptied = true;
    spoils_take(game, actor->placing);
    explore_grant(game, actor->placing);
}

void actor_break(Game *game, Actor *actor) {
    const ActorKind *kind = actor->kind;
    troupe_remove(game_troupe(game), actor);
    actor_tell(game, EVENT_BREAK, actor);
    actor_empty(game, actor);
    if (kind->leaves && rng_percent(&game->rng, kind->chance))
        actor_spawn(game, kind->leaves, actor->pose);
    if (kind->lure > 0)
        roamers_lure(game, actor->pose.cell, kind->lure);
}

static bool meets(const Actor *flier, Categories categories) {
    return flier->kind->hits & categories && !(flier->kind->ignores & categories);
}

static void hit(Game *game, const Actor *flier, Actor *other) {
    actor_tell(game, EVENT_HIT, other);
    cue_actor(game, TRIGGER_COLLIDE, other, flier->kind->def.name);
    cue_actor(game, TRIGGER_COLLIDE, flier, other->kind->def.name);
    if (kind_roams(other->kind)) {
        other->wounds = MIN(other->wounds + flier->kind->wound, MAX_WOUNDS);
        other->stun = MAX(other->stun, flier->kind->stun);
    }
    if (other->kind->broken_by & flier->kind->is)
        actor_break(game, other);
}

static void stop(Game *game, Actor *flier) {
    if (flier->kind->bounces)
        flier->pose.facing = direction_opposite(flier->pose.facing);
    else if (!flier->kind->tool)
        actor_break(game, flier);
}

static bool hits_party(Game *game, const Actor *flier) {
    if (!cell_equal(flier->pose.cell, game->pose.cell) || !meets(flier, CATEGORY_PARTY) || game->grace > 0 ||
        flier->kind->tool)
        return false;
    game_emit(game, (Event){.kind = EVENT_HIT, .direction = flier->pose.facing, .cell = game->pose.cell});
    cue_actor(game, TRIGGER_COLLIDE, flier, "party");
    danger_hurt(game, danger_softened(game, flier->kind->damage));
    game->grace = GRACE_TURNS;
    return true;
}

void flight_meet_party(Game *game, Actor *flier) {
    if (hits_party(game, flier))
        stop(game, flier);
}

static void collide(Game *game, Actor *flier) {
    bool has_met = hits_party(game, flier);
    // What a breakage leaves is newer than all of these, and is not hit by the same blow.
    ActorId newest = troupe_newest(game_troupe(game));
    for (Actor *other = troupe_at(game_troupe(game), flier->pose.cell); other && other->id <= newest;
         other = other->next_here) {
        if (other == flier || other->is_gone || !meets(flier, other->kind->is))
            continue;
        hit(game, flier, other);
        has_met = true;
    }
    if (has_met && !flier->kind->tool)
        stop(game, flier);
}

// Only what is solid is stopped by bars.
static bool can_fly(const Game *game, const Actor *flier, Cell *to) {
    Pose pose = flier->pose;
    return flight_leads(game->map, pose.cell, pose.facing, to) &&
           !(flier->kind->is_solid && gate_is_shut(game->map, pose.cell, pose.facing, game->flags));
}

// False if it could not leave its cell.
static bool fly(Game *game, Actor *flier, bool is_told) {
    Cell to;
    if (!can_fly(game, flier, &to)) {
        cue_cell(game, TRIGGER_COLLIDE, flier->pose, flier->kind->def.name);
        cue_actor(game, TRIGGER_COLLIDE, flier, "wall");
        stop(game, flier);
        return false;
    }
    troupe_move(game_troupe(game), flier, to);
    if (is_told)
        actor_tell(game, EVENT_FLY, flier);
    collide(game, flier);
    return true;
}

void flight_advance(Game *game, Actor *flier) {
    if (flier->kind->range > 0 && flier->timer-- <= 0)
        actor_break(game, flier);
    else
        fly(game, flier, false);
}

void flight_throw(Game *game, const ActorKind *kind) {
    Actor fresh = actor_fresh(kind, game->pose);
    Actor *thrown = troupe_add(game_troupe(game), &fresh);
    if (thrown)
        actor_tell(game, EVENT_THROW, thrown);
    for (int i = 0; thrown && i < kind->range && !thrown->is_gone; i++)
        if (!fly(game, thrown, true) && !kind->bounces)
            break;
    // The levers are pulled even on a map too crowded to show the flight, since the proof counts on them.
    if (kind->tool)
        explore_pull_far_levers(game, kind->range);
    if (thrown && kind->tool) {
        actor_tell(game, EVENT_CATCH, thrown);
        troupe_remove(game_troupe(game), thrown);
    } else if (thrown && !thrown->is_gone) {
        actor_break(game, thrown);
    }
}
