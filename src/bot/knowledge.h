// The world as the party knows it. All that the bot asks about the maps goes through here, but for hints.
#pragma once

#include "bot/memory.h"

typedef struct {
    const Game *game;
    const Memory *memory;
} Knowledge;

typedef enum {
    CROSSING_BARRED,
    CROSSING_UNKNOWN, // it must be tried
    CROSSING_OPEN,
} Crossing;

// What a step from there would meet, and the cell beyond. An edge that is open from behind is taken to be so.
Crossing known_crossing(Knowledge known, Place from, Direction side, Place *beyond);

// The first of that kind that the party knows to be in the cell, or on that side of it; or NULL.
const Feature *known_feature(Knowledge known, Place place, FeatureKind kind);
const Feature *known_on_side(Knowledge known, Place place, FeatureKind kind, Direction side);

// A fight that is still to be won, or NULL.
const Feature *known_fight(Knowledge known, Place place);

// What would carry the party off as it stepped in: a link, or a script that has done so before. Or NULL.
const Feature *known_link(Knowledge known, Place place);

// Whether it knows where that leads: it has seen the far end, or that is in a town.
bool link_is_charted(Knowledge known, const Feature *link);

// Whether that is a script which has sent the party away before, and which it could ask to again.
bool known_ride(Knowledge known, const Feature *feature);

// The oldest in the cell that has been seen and that fits, or NULL.
const Actor *known_actor(Knowledge known, Place place, bool (*fits)(const Actor *actor));
const Actor *known_roamer(Knowledge known, Place place);

static inline const Map *known_map(Knowledge known, Place place) {
    return dungeon_map(known.game->dungeon, place.map);
}

static inline bool known_is_seen(Knowledge known, Place place) {
    return atlas_has_seen(known.game->atlases[place.map], place.cell);
}
