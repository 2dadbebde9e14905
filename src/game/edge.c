#include "game/edge.h"

#include <glib.h>

// In hundredths, for each point.
static const Edge edges[TRAIT_COUNT] = {
    [TRAIT_PERCENT + TRAIT_HP] = {0, 100},
    [TRAIT_PERCENT + TRAIT_MIGHT] = {90, 0},
    [TRAIT_PERCENT + TRAIT_WITS] = {40, 0},
    [TRAIT_PERCENT + TRAIT_FAITH] = {20, 0},
    [TRAIT_PERCENT + TRAIT_SPEED] = {10, 0},
    [TRAIT_PERCENT + TRAIT_ARMOUR] = {0, 20},
    [TRAIT_PERCENT + TRAIT_WARD] = {0, 8},
    [TRAIT_RESIST + ELEMENT_STEEL] = {0, 55},
    [TRAIT_RESIST + ELEMENT_FIRE] = {0, 12},
    [TRAIT_RESIST + ELEMENT_FROST] = {0, 8},
    [TRAIT_RESIST + ELEMENT_STORM] = {0, 8},
    [TRAIT_RESIST + ELEMENT_HOLY] = {0, 4},
    [TRAIT_RESIST + ELEMENT_SHADOW] = {0, 10},
    [TRAIT_DEALT] = {100, 0},
    [TRAIT_TAKEN] = {0, -100},
    [TRAIT_HEALING] = {15, 0},
    [TRAIT_CRITICAL] = {35, 0},
    [TRAIT_PIERCE] = {15, 0},
    [TRAIT_DRAIN] = {50, 0},
    [TRAIT_MISS] = {-70, 0},
    [TRAIT_DODGE] = {0, 70},
    [TRAIT_COUNTER] = {35, 0},
    [TRAIT_THORNS] = {0, 40},
    [TRAIT_REFLECT] = {0, 20},
    [TRAIT_COVER] = {0, 40},
    [TRAIT_TAUNT] = {0, 5},
    [TRAIT_RESOLVE] = {0, 15},
    [TRAIT_STUPOR] = {-100, 0},
    [TRAIT_CONFUSION] = {-170, 0},
    [TRAIT_METER] = {20, 0},
    [TRAIT_EVOCATION] = {25, 0},
    [TRAIT_THRIFT] = {25, 0},
    [TRAIT_DISCOUNT] = {2000, 0},
    [TRAIT_SILENCE] = {-3000, 0},
    [TRAIT_HIDDEN] = {0, 2000},
    [TRAIT_PLATED] = {0, 7000},
};

Edge traits_edge(const Traits *traits) {
    gint64 offence = 0, defence = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        offence += (gint64)edges[trait].offence * traits->of[trait];
        defence += (gint64)edges[trait].defence * traits->of[trait];
    }
    return (Edge){(int)CLAMP(offence / 100, -200, 200), (int)CLAMP(defence / 100, -200, 200)};
}
