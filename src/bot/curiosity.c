#include "bot/curiosity.h"

#include "bot/prospects.h"

static bool is_new(Knowledge known, Subject subject) {
    return !memory_of(known.memory, subject).is_met && !memory_shuns(known.memory, subject);
}

static bool is_new_feature(Knowledge known, const Feature *feature) {
    return feature && is_new(known, subject_of_feature(feature));
}

// A chest, a person, or anything else that the game would prompt the player to use.
static bool invites_use(const Actor *actor) {
    const Feature *placing = actor->placing;
    if (!placing || actor->is_emptied || kind_roams(actor->kind))
        return false;
    const Feature *lists[] = {placing->scripts, actor->kind->scripts};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const Feature *script = lists[i]; script; script = script->script->next)
            if (script->script->on == TRIGGER_USE)
                return true;
    return !actor->kind->is_solid && (actor->kind->open_picture || placing->text || placing->gold > 0 ||
                                      placing->spoil_count > 0 || placing->change_count > 0);
}

static const Feature *new_script(Knowledge known, Place place, Direction side) {
    for (Standings here = map_standing(known_map(known, place), place.cell); here.first < here.end;
         here.first++) {
        const Feature *feature = here.first->feature;
        if (feature->kind == FEATURE_SCRIPT && feature->script->on == TRIGGER_USE &&
            !feature->script->is_on_actor && (!feature->has_side || feature->side == side) &&
            is_new_feature(known, feature))
            return feature;
    }
    return NULL;
}

static Curiosity to_use(Rank rank, Subject subject) {
    return (Curiosity){.rank = rank, .subject = subject, .is_use = true};
}

static Curiosity to_enter(Rank rank, Subject subject) {
    return (Curiosity){.rank = rank, .subject = subject};
}

static Curiosity actor_to_use(Knowledge known, Place place) {
    const Actor *actor = known_actor(known, place, invites_use);
    return actor && is_new(known, subject_of_actor(actor)) ? to_use(RANK_NEARBY, subject_of_actor(actor))
                                                           : (Curiosity){.rank = RANK_NONE};
}

static Curiosity within(Knowledge known, Place place, Direction side) {
    const Feature *lever = known_on_side(known, place, FEATURE_SWITCH, side);
    if (lever)
        return to_use(is_new_feature(known, lever) ? RANK_NEARBY : RANK_NONE, subject_of_feature(lever));
    const Feature *stairs = map_find(known_map(known, place), place.cell, FEATURE_STAIRS);
    if (stairs)
        return to_use(is_new_feature(known, stairs) && !known_is_seen(known, stairs->to) ? RANK_ONWARD
                                                                                         : RANK_NONE,
                      subject_of_feature(stairs));
    const Feature *script = new_script(known, place, side);
    if (script)
        return to_use(script->promise && script->promise->has_to ? RANK_ONWARD : RANK_NEARBY,
                      subject_of_feature(script));
    return actor_to_use(known, place);
}

static Curiosity in_cell(Knowledge known, Place place) {
    const Feature *fight = known_fight(known, place);
    if (fight)
        return to_enter(memory_shuns(known.memory, subject_of_feature(fight)) ? RANK_NONE
                        : fight->is_boss                                      ? RANK_BOSS
                                                                              : RANK_NEARBY,
                        subject_of_feature(fight));
    const Actor *roamer = known_roamer(known, place);
    if (roamer && !memory_shuns(known.memory, subject_of_actor(roamer)))
        return to_enter(RANK_NEARBY, subject_of_actor(roamer));
    const Feature *goal = known_feature(known, place, FEATURE_GOAL), *link = known_link(known, place);
    if (is_new_feature(known, goal))
        return to_enter(RANK_GOAL, subject_of_feature(goal));
    if (is_new_feature(known, link) && !known_is_seen(known, link->to))
        return to_enter(link->to.map == place.map ? RANK_NEARBY : RANK_ONWARD, subject_of_feature(link));
    const Feature *key = known_feature(known, place, FEATURE_KEY),
                  *plate = known_feature(known, place, FEATURE_PLATE);
    if (is_new_feature(known, key) || is_new_feature(known, plate))
        return to_enter(RANK_NEARBY, subject_of_feature(is_new_feature(known, key) ? key : plate));
    return (Curiosity){.rank = RANK_NONE};
}

static Curiosity across(Knowledge known, Place place, Direction side) {
    const Map *map = known_map(known, place);
    Subject edge = subject_of_side(map, place.cell, side);
    Place beyond;
    Crossing crossing = known_crossing(known, place, side, &beyond);
    if (crossing != CROSSING_OPEN) {
        bool is_worth_trying = crossing == CROSSING_UNKNOWN || memory_of(known.memory, edge).is_noticed;
        return to_enter(is_worth_trying && is_new(known, edge) ? RANK_NEARBY : RANK_NONE, edge);
    }
    Curiosity there = in_cell(known, beyond);
    const Actor *actor = known_actor(known, beyond, invites_use);
    return there.rank == RANK_NONE && actor && actor_is_solid(actor) ? actor_to_use(known, beyond) : there;
}

Curiosity curiosity_at(Knowledge known, Place place, Direction side) {
    Curiosity near = within(known, place, side), far = across(known, place, side);
    Curiosity first = near.rank <= far.rank ? near : far;
    first.place = place;
    first.side = side;
    return first;
}

Curiosity curiosity_around(Knowledge known, Place place) {
    Curiosity best = {.rank = RANK_NONE};
    for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
        Curiosity each = curiosity_at(known, place, direction_turned(known.game->pose.facing, turns));
        best = each.rank < best.rank ? each : best;
    }
    return best;
}

// To ask the prospects is to look over this map, so it waits until the search has cost as much.
Curiosity curiosity_find(Knowledge known, Wayfinder *finder, Prospects *prospects) {
    Curiosity best = {.rank = RANK_NONE};
    Rank hope = RANK_NEARBY;
    size_t given = 0, patience = map_cell_count(known.game->map);
    wayfinder_begin(finder);
    for (Place place; best.rank > hope && wayfinder_next(finder, &place);) {
        if (given >= patience && prospects_were_none(prospects, place.map))
            continue;
        Curiosity here = curiosity_around(known, place);
        best = here.rank < best.rank ? here : best;
        if (++given == patience)
            hope = prospects_best(prospects);
    }
    return best;
}
