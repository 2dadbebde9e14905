#include "bot/knowledge.h"

#include "prove/deed.h"

static Standings standing_at(Knowledge known, Place place) {
    return map_standing(known_map(known, place), place.cell);
}

// The events name each gate that moves, so one that has been seen is known to be open or shut.
static bool is_barred(Knowledge known, Place place, Direction side) {
    const Atlas *atlas = known.game->atlases[place.map];
    for (Standings here = standing_at(known, place); here.first < here.end; here.first++)
        if (feature_is_barrier(here.first->feature) && here.first->side == side &&
            !known.game->flags[here.first->feature->needs] &&
            (atlas_knows_feature(atlas, place.cell, *here.first) ||
             atlas_gate_was_shut(atlas, place.cell, side) || atlas_has_passed(atlas, place.cell, side)))
            return true;
    return false;
}

Crossing known_crossing(Knowledge known, Place from, Direction side, Place *beyond) {
    const Atlas *atlas = known.game->atlases[from.map];
    *beyond = (Place){from.map, cell_toward(from.cell, side)};
    if (!map_locate(atlas_map(atlas), &beyond->cell) || is_barred(known, from, side))
        return CROSSING_BARRED;
    Direction back = direction_opposite(side);
    if (!atlas_knows_face(atlas, from.cell, side))
        return atlas_knows_face(atlas, beyond->cell, back) &&
                       atlas_face(atlas, beyond->cell, back) == FACE_OPEN
                   ? CROSSING_OPEN
                   : CROSSING_UNKNOWN;
    if (atlas_face(atlas, from.cell, side) == FACE_WALL)
        return CROSSING_BARRED;
    return atlas_has_seen(atlas, beyond->cell) ? CROSSING_OPEN : CROSSING_UNKNOWN;
}

static bool is_known(Knowledge known, Place place, const Standing *standing) {
    return atlas_knows_feature(known.game->atlases[place.map], place.cell, *standing);
}

const Feature *known_feature(Knowledge known, Place place, FeatureKind kind) {
    for (Standings here = standing_at(known, place); here.first < here.end; here.first++)
        if (here.first->feature->kind == kind && is_known(known, place, here.first))
            return here.first->feature;
    return NULL;
}

const Feature *known_on_side(Knowledge known, Place place, FeatureKind kind, Direction side) {
    for (Standings here = standing_at(known, place); here.first < here.end; here.first++)
        if (here.first->feature->kind == kind && here.first->side == side &&
            is_known(known, place, here.first))
            return here.first->feature;
    return NULL;
}

const Feature *known_fight(Knowledge known, Place place) {
    const Feature *fight = known_feature(known, place, FEATURE_FIGHT);
    return fight && game_faces_fight(known.game, fight) ? fight : NULL;
}

static bool has_sent(Knowledge known, const Feature *feature) {
    return feature->promise && feature->promise->has_to &&
           memory_of(known.memory, subject_of_feature(feature->script->way)).is_met;
}

// Stairs show from any side, whichever wall they are in.
const Feature *known_link(Knowledge known, Place place) {
    for (Standings here = standing_at(known, place); here.first < here.end; here.first++) {
        const Feature *feature = here.first->feature;
        if (feature->kind == FEATURE_STAIRS ? known_is_seen(known, place)
            : feature_is_link(feature)      ? is_known(known, place, here.first)
                                            : has_sent(known, feature) && deed_is_forced(feature))
            return feature;
    }
    return NULL;
}

bool link_is_charted(Knowledge known, const Feature *link) {
    return known_is_seen(known, link->to) || known_map(known, link->to)->is_town;
}

bool known_ride(Knowledge known, const Feature *feature) {
    if (!has_sent(known, feature) || deed_is_forced(feature))
        return false;
    for (int i = 0; i < feature->promise->need_count; i++)
        if (!known.game->flags[feature->promise->needs[i]])
            return false;
    return true;
}

const Actor *known_actor(Knowledge known, Place place, bool (*fits)(const Actor *actor)) {
    const Actor *actor = troupe_at(known.game->troupes[place.map], place.cell);
    while (actor && !(actor->is_seen && fits(actor)))
        actor = actor->next_here;
    return actor;
}

static bool roams(const Actor *actor) {
    return kind_roams(actor->kind);
}

const Actor *known_roamer(Knowledge known, Place place) {
    return known.game->is_peaceful ? NULL : known_actor(known, place, roams);
}
