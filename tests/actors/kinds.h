// Actors for the tests, with numbers that no change of balance moves.
#pragma once

#include "party/scene.h"

#define KINDS                                                                                                \
    "<actor name='pot' is='pot' solid='true' liftable='true' broken-by='party fire pot' hits='roamer pot' "  \
    "range='3' wound='50' lure='6' leaves='mote'/>"                                                          \
    "<actor name='mote' picture='soul-mote' heal='10'/>"                                                     \
    "<actor name='crate' is='crate' solid='true' broken-by='party'/>"                                        \
    "<actor name='chest' open-picture='chest-open'/>"                                                        \
    "<actor name='brazier' is='brazier' spawns='fire' every='3'/>"                                           \
    "<actor name='fire' picture='fireball' is='fire' moves='fly' range='9' hits='party pot roamer brazier' " \
    "ignores='brazier' damage='20' wound='25'/>"                                                             \
    "<actor name='bouncer' base='fire' bounces='true' range='0'/>"                                           \
    "<actor name='boomerang' tool='boomerang' range='4' hits='roamer' stun='3'/>"                            \
    "<actor name='guard' is='roamer' moves='guard' sight='3'/>"                                              \
    "<actor name='patrol' base='guard' moves='patrol' sight='0'/>"                                           \
    "<actor name='wanderer' base='guard' moves='wander'/>"

// The party is at 0,0, facing east.
#define ROOM(attributes, rows, features)                                                                     \
    "<maps>" KINDS "<map name='Test' " attributes "><walls>" rows                                            \
    "</walls><start at='0,0' facing='east'/>" features "</map></maps>"

// Of six cells.
#define PASSAGE(features) ROOM("", "............", features)

#define PUT(kind, at, more) "<actor is='" kind "' at='" at "' " more "/>"
#define ROAMER(kind, at, facing) PUT(kind, at, "facing='" facing "' front='sump-rat'")
#define BOOMERANG "<key at='0,0' name='boomerang'/>"
