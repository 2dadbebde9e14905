// Every number that describes a fighter. Classes, monsters, gear, passive abilities and statuses each give
// some, and a fighter's are their sum. A table gives each its name in XML and its words on screen.
#pragma once

#include <stdbool.h>

typedef enum {
    ELEMENT_STEEL, // stopped by armour; all others are stopped by ward
    ELEMENT_FIRE,
    ELEMENT_FROST,
    ELEMENT_STORM,
    ELEMENT_HOLY,
    ELEMENT_SHADOW,
    ELEMENT_COUNT
} Element;

typedef enum {
    // The stats.
    TRAIT_HP,
    TRAIT_MP,
    TRAIT_MIGHT,
    TRAIT_WITS,
    TRAIT_FAITH,
    TRAIT_SPEED,
    TRAIT_ARMOUR,
    TRAIT_WARD,
    STAT_COUNT,

    // Plus a stat: that much more of it, in percent.
    TRAIT_PERCENT = STAT_COUNT,
    // Plus an element: that much less damage from it, in percent. A weakness is negative.
    TRAIT_RESIST = TRAIT_PERCENT + STAT_COUNT,

    TRAIT_DEALT = TRAIT_RESIST + ELEMENT_COUNT,
    TRAIT_TAKEN,
    TRAIT_HEALING,
    TRAIT_REGENERATION,
    TRAIT_CRITICAL,
    TRAIT_PIERCE,
    TRAIT_DRAIN,
    TRAIT_MISS,
    TRAIT_DODGE,
    TRAIT_COUNTER,
    TRAIT_THORNS,
    TRAIT_REFLECT,
    TRAIT_COVER,
    TRAIT_TAUNT,
    TRAIT_RESOLVE,
    TRAIT_STUPOR,
    TRAIT_CONFUSION,
    TRAIT_METER,
    TRAIT_EVOCATION,
    TRAIT_THRIFT,
    TRAIT_DISCOUNT,

    // These are on when above 0.
    TRAIT_REACH,
    TRAIT_SILENCE,
    TRAIT_HIDDEN,
    TRAIT_PLATED,
    TRAIT_KEEN_EYE,

    // The party has the best of its living members'.
    TRAIT_STEALTH,
    TRAIT_VIGILANCE,
    TRAIT_DISARM,
    TRAIT_PLUNDER,
    TRAIT_COUNT
} Trait;

typedef struct {
    int of[TRAIT_COUNT];
} Traits;

typedef enum { UNIT_POINTS, UNIT_PERCENT, UNIT_SWITCH } Unit;

typedef struct {
    const char *name;  // in XML
    const char *label; // on screen
    const char *meaning;
    Unit unit;
    bool less_is_better;
} TraitDef;

const TraitDef *trait_def(Trait trait);

void traits_add(Traits *sum, const Traits *more);

// Folds the percentages into the stats.
void traits_settle(Traits *traits);

// Ended by NULL.
extern const char *const element_names[ELEMENT_COUNT + 1];
