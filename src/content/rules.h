// The game's classes, items and monsters, with a world's own added to them or put in their place.
#pragma once

#include "content/actor_kind.h"
#include "content/class.h"
#include "content/monster.h"
#include "content/service.h"

enum { PARTY_SIZE = 6, MEMBERS_IN_ROW = PARTY_SIZE / 2 };
enum { NAME_MAX_CHARACTERS = 14, NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1 };

// All that is chosen for a new character.
typedef struct {
    const char *name; // NULL for its class's title
    const Class *class;
    const Portrait *portrait;
    Talents talents;
} Recruit;

static inline Recruit recruit_usual(const Class *class) {
    return (Recruit){.class = class, .portrait = class->portrait, .talents = class->talents};
}

typedef struct {
    Recruit recruit;
    int level;
    const Class *subclass;        // may be NULL
    const Item *gear[SLOT_COUNT]; // its class's kit, but for what is given
} ReadyMember;

// What a new game begins with.
typedef struct {
    ReadyMember members[PARTY_SIZE]; // the first three stand in front
    int member_count;                // at least 1
    int gold;
    const Bundle *pack;
    int bundle_count;
} Outset;

typedef struct {
    GPtrArray *lists[DEFINES_COUNT]; // each Definition
    GHashTable *names[DEFINES_COUNT];
    Outset outset;
    const Ability *attack;  // the one called "attack", which is aimed at one foe
    const Status *guarding; // the one called "guarding"
} Rules;

Rules rules_create(void);
void rules_clear(Rules *rules);

// Borrows it and sets its index. It takes the place of any of the same kind and name.
void rules_add(Rules *rules, Defines kind, Definition *definition);

// An Ability for DEFINES_ABILITY, and so on. NULL if there is none of that name.
const void *rules_find(const Rules *rules, Defines kind, const char *name);

static inline int rules_count(const Rules *rules, Defines kind) {
    return (int)rules->lists[kind]->len;
}

static inline const void *rules_get(const Rules *rules, Defines kind, int index) {
    return g_ptr_array_index(rules->lists[kind], index);
}

// Whether a character may be called that: 1 to NAME_MAX_CHARACTERS printable ones, with no space at an end.
bool name_is_fit(const char *name);

bool talents_are_fair(Talents talents);
