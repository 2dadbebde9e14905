// Gear, and things to use up or sell.
#pragma once

#include "content/ability.h"

typedef enum { SLOT_WEAPON, SLOT_SHIELD, SLOT_ARMOUR, SLOT_CHARM, SLOT_COUNT, SLOT_NONE = SLOT_COUNT } Slot;

// Ended by NULL.
extern const char *const slot_names[SLOT_COUNT + 1];

typedef struct {
    Definition def;
    Slot slot;
    const char *kind; // such as "sword": only a class that lists it may equip it. NULL for anyone
    const char *icon; // one of the interface's
    bool two_handed;  // a weapon that leaves no hand for a shield
    int price;
    Traits traits;
    const Ability *evocation; // may be NULL
    const Ability *attack;    // a weapon's own, in place of the usual one; may be NULL
    const Ability *use;       // what using it up does; may be NULL
} Item;

typedef struct {
    const Item *item;
    int count;
} Bundle;
