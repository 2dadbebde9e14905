#include "game/hands.h"

#include "game/bustle.h"
#include "game/cue.h"
#include "game/flight.h"
#include "game/fortune.h"
#include "game/order.h"
#include "game/roam.h"

static bool could_step_ahead(const Game *game, Cell *ahead) {
    Pose pose = game->pose;
    if (!step_leads(game->map, pose.cell, pose.facing, ahead))
        return false;
    for (Standings here = map_standing(game->map, pose.cell); here.first < here.end; here.first++)
        if (feature_is_barrier(here.first->feature) && here.first->side == pose.facing &&
            !game->flags[here.first->feature->needs])
            return false;
    return true;
}

static bool reaches_ahead(const Game *game, Cell *ahead) {
    return map_face(game->map, game->pose.cell, game->pose.facing) == FACE_OPEN &&
           could_step_ahead(game, ahead);
}

// What is behind a door is never offered, which would give it away. But the party can always clear its way.
static Actor *blocker_ahead(const Game *game) {
    Cell ahead;
    return could_step_ahead(game, &ahead) ? bustle_solid_at(game, ahead) : NULL;
}

static Actor *first_in(const Game *game, Cell cell, bool (*fits)(const Actor *)) {
    Actor *actor = troupe_at(game_troupe(game), cell);
    while (actor && !fits(actor))
        actor = actor->next_here;
    return actor;
}

static Actor *first_at_hand(const Game *game, bool (*fits)(const Actor *)) {
    Actor *actor = first_in(game, game->pose.cell, fits);
    Cell ahead;
    return actor || !reaches_ahead(game, &ahead) ? actor : first_in(game, ahead, fits);
}

static bool holds_something(const Actor *actor) {
    const Feature *placing = actor->placing;
    return !actor->is_emptied && (actor->kind->open_picture || placing->gold > 0 ||
                                  placing->spoil_count > 0 || placing->change_count > 0);
}

static bool is_usable(const Actor *actor) {
    const Feature *placing = actor->placing;
    if (!placing || kind_roams(actor->kind) || actor->kind->is_solid)
        return false;
    return holds_something(actor) || (placing->text && !actor->kind->open_picture);
}

static bool is_liftable(const Actor *actor) {
    return actor->kind->is_liftable;
}

static bool is_breakable(const Actor *actor) {
    return actor->kind->broken_by & CATEGORY_PARTY;
}

static Actor *usable_in(const Game *game, Cell cell) {
    Actor *actor = troupe_at(game_troupe(game), cell);
    while (actor && !is_usable(actor) && !cue_awaits_use_of(game, actor))
        actor = actor->next_here;
    return actor;
}

const Actor *hands_usable(const Game *game) {
    const Actor *actor = usable_in(game, game->pose.cell);
    Cell ahead;
    return actor || !reaches_ahead(game, &ahead) ? actor : usable_in(game, ahead);
}

const Actor *hands_liftable(const Game *game) {
    return game->carried ? NULL : first_at_hand(game, is_liftable);
}

const Actor *hands_strikable(const Game *game) {
    Cell ahead;
    if (!reaches_ahead(game, &ahead))
        return NULL;
    const Actor *roamer = roamer_at(game, ahead), *breakable = first_in(game, ahead, is_breakable);
    return roamer ? roamer : breakable ? breakable : troupe_at(game_troupe(game), ahead);
}

const ActorKind *hands_tool_of(const Game *game, int key) {
    const char *name = world_flag(game->dungeon->world, key)->name;
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_ACTOR); i++) {
        const ActorKind *kind = rules_get(game_rules(game), DEFINES_ACTOR, i);
        if (g_strcmp0(kind->tool, name) == 0)
            return kind;
    }
    return NULL;
}

const ActorKind *hands_throwable(const Game *game) {
    const ActorKind *best = NULL;
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_ACTOR) && !game->carried; i++) {
        const ActorKind *kind = rules_get(game_rules(game), DEFINES_ACTOR, i);
        int key = kind->tool ? world_find_key(game->dungeon->world, kind->tool) : -1;
        if (key >= 0 && game->flags[key] && (!best || kind->range > best->range))
            best = kind;
    }
    return game->carried ? game->carried : best;
}

static void pick_up(Game *game, Actor *actor) {
    game->carried = actor->kind;
    troupe_remove(game_troupe(game), actor);
    actor_tell(game, EVENT_LIFT, actor);
    actor_empty(game, actor);
}

bool hands_use(Game *game) {
    Actor *usable = (Actor *)hands_usable(game), *liftable = (Actor *)hands_liftable(game);
    bool is_scripted = usable && cue_actor(game, TRIGGER_USE, usable, NULL);
    if (usable && (!is_scripted || (is_usable(usable) && holds_something(usable)))) {
        actor_tell(game, EVENT_OPEN, usable);
        actor_empty(game, usable);
    } else if (liftable && !usable) {
        pick_up(game, liftable);
    }
    return usable || liftable;
}

static void strike(Game *game, G_GNUC_UNUSED Command command) {
    Actor *struck = (Actor *)hands_strikable(game);
    struck = struck ? struck : blocker_ahead(game);
    Cell ahead = struck ? struck->pose.cell : game->pose.cell;
    game_emit(game, (Event){.kind = EVENT_STRIKE,
                            .direction = game->pose.facing,
                            .prop = struck ? struck->id : 0,
                            .prop_kind = struck ? struck->kind : NULL,
                            .cell = ahead});
    cue_cell(game, TRIGGER_STRIKE, game->pose, NULL);
    if (struck)
        cue_actor(game, TRIGGER_STRIKE, struck, NULL);
    if (struck && struck == roamer_at(game, ahead)) {
        roamer_engage(game, struck, game->pose.facing);
        return;
    }
    // One strike clears a cell, as routes expect; but not of what that leaves behind.
    ActorId newest = troupe_newest(game_troupe(game));
    for (Actor *actor = struck ? troupe_at(game_troupe(game), ahead) : NULL; actor && actor->id <= newest;
         actor = actor->next_here)
        if (is_breakable(actor))
            actor_break(game, actor);
    bustle_pass_turn(game);
}

static const char *refuse_lift(const Game *game, G_GNUC_UNUSED Command command) {
    return game->carried          ? "Your hands are full."
           : hands_liftable(game) ? NULL
                                  : "There is nothing to lift here.";
}

static void lift(Game *game, G_GNUC_UNUSED Command command) {
    pick_up(game, first_at_hand(game, is_liftable));
    bustle_pass_turn(game);
}

static const char *refuse_throw(const Game *game, G_GNUC_UNUSED Command command) {
    return hands_throwable(game) ? NULL : "You have nothing to throw.";
}

static void throw_ahead(Game *game, G_GNUC_UNUSED Command command) {
    const ActorKind *kind = hands_throwable(game);
    game->carried = NULL;
    flight_throw(game, kind);
    bustle_pass_turn(game);
}

static void let_time_pass(Game *game, G_GNUC_UNUSED Command command) {
    game_emit(game, (Event){.kind = EVENT_WAIT, .direction = game->pose.facing});
    bustle_pass_turn(game);
}

const Order hand_orders[] = {
    {COMMAND_STRIKE, MODE_BIT(MODE_EXPLORE), NULL, strike},
    {COMMAND_LIFT, MODE_BIT(MODE_EXPLORE), refuse_lift, lift},
    {COMMAND_THROW, MODE_BIT(MODE_EXPLORE), refuse_throw, throw_ahead},
    {COMMAND_WAIT, MODE_BIT(MODE_EXPLORE), NULL, let_time_pass},
    {0},
};
