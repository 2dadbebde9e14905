#include "game/bustle.h"

#include "game/cue.h"
#include "game/flight.h"
#include "game/fortune.h"
#include "game/roam.h"

enum { SIGHT_AHEAD = 5 };

Actor *bustle_solid_at(const Game *game, Cell cell) {
    Actor *actor = troupe_at(game_troupe(game), cell);
    while (actor && !actor_is_solid(actor))
        actor = actor->next_here;
    return actor;
}

// It is left lying until somebody needs it.
static void take_up(Game *game, Actor *cure) {
    Fighters standing = fighter_allies(game, 0);
    bool is_needed = false;
    for (int i = 0; i < standing.count; i++)
        is_needed |= !fighter_meets(game, standing.items[i], WHEN_UNHURT);
    if (!is_needed)
        return;
    actor_break(game, cure);
    for (int i = 0; i < standing.count; i++) {
        int amount = fighter_trait(game, standing.items[i], TRAIT_HP) * cure->kind->heal / 100;
        fortune_heal(game, (Event){.actor = NOBODY, .target = standing.items[i], .amount = MAX(1, amount)});
    }
}

static void touch(Game *game) {
    const Troupe *troupe = game_troupe(game);
    ActorId newest = troupe_newest(troupe);
    for (Actor *actor = troupe_at(troupe, game->pose.cell); actor && actor->id <= newest;
         actor = actor->next_here) {
        if (actor->kind->heal > 0)
            take_up(game, actor);
        else if (actor->kind->gait == GAIT_FLY)
            flight_meet_party(game, actor);
    }
}

static void act(Game *game, Actor *actor) {
    const ActorKind *kind = actor->kind;
    if (kind_roams(kind)) {
        roamer_take_turn(game, actor);
    } else if (kind->gait == GAIT_FLY) {
        for (int i = 0; i < kind->speed && !actor->is_gone; i++)
            flight_advance(game, actor);
    } else if (kind->spawns && --actor->timer <= 0) {
        actor->timer = kind->every;
        actor_spawn(game, kind->spawns, actor->pose);
    }
}

void bustle_pass_turn(Game *game) {
    const Troupe *troupe = game_troupe(game);
    bool had_grace = game->grace > 0;
    // Those that are spawned in this turn wait for the next.
    int count = troupe_count(troupe);
    if (count > 0 && game->mode == MODE_EXPLORE) {
        touch(game);
        roamers_track_party(game);
    }
    // A battle that is lost at once leaves the party exploring again, but somewhere else.
    int64_t battles = game->battles;
    for (int i = 0; i < count && game->mode == MODE_EXPLORE && game->battles == battles; i++)
        if (!troupe_get(troupe, i)->is_gone)
            act(game, troupe_get(troupe, i));
    cue_tick(game);
    game->grace -= had_grace && game->grace > 0;
}

static void see(const Game *game, Cell cell) {
    for (Actor *actor = troupe_at(game_troupe(game), cell); actor; actor = actor->next_here)
        actor->is_seen = true;
}

static void see_along(const Game *game, Cell cell, Direction direction, int cells) {
    for (int i = 0; i < cells && flight_leads(game->map, cell, direction, &cell); i++)
        if (atlas_has_seen(game_atlas(game), cell))
            see(game, cell);
}

static void look_about(const Game *game) {
    Cell cell = game->pose.cell;
    for (int ahead = 0; ahead <= SIGHT_AHEAD && !map_find(game->map, cell, FEATURE_DARKNESS); ahead++) {
        see(game, cell);
        see_along(game, cell, direction_left(game->pose.facing), MAX(1, ahead));
        see_along(game, cell, direction_right(game->pose.facing), MAX(1, ahead));
        if (!flight_leads(game->map, cell, game->pose.facing, &cell))
            return;
    }
}

void bustle_settle(Game *game) {
    troupe_sweep(game_troupe(game));
    if (troupe_count(game_troupe(game)) > 0)
        look_about(game);
}
