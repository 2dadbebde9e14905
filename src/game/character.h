// One of the player's people. It is a plain value: copy it, and change the copy, to see what would be.
#pragma once

#include "content/rules.h"

enum { DIAMOND = 100, METER_DIAMONDS = 5, METER_FULL = METER_DIAMONDS * DIAMOND, MAX_CONDITIONS = 8 };

typedef enum { ROW_FRONT, ROW_BACK } Row;

static inline Row row_other(Row row) {
    return row == ROW_FRONT ? ROW_BACK : ROW_FRONT;
}

typedef struct {
    const Status *status;
    int turns;     // that are left; with none, it ends as its bearer's next begins
    bool is_fresh; // it was gained in its bearer's present turn, which does not count. Never outside battle
} Condition;

// What changes from moment to moment, for a character or a monster.
typedef struct {
    int hp, mp, meter, barrier;
    Row row;
    int column;
    int condition_count;
    Condition conditions[MAX_CONDITIONS];
} Vitals;

typedef struct {
    char name[NAME_SIZE];
    const Portrait *portrait;
    const Class *class, *subclass; // the second may be NULL
    Talents talents;
    int level;
    int experience;               // toward the next level
    const Item *gear[SLOT_COUNT]; // each may be NULL
    Vitals vitals;
} Character;

// At level 1, in its class's kit, and rested.
Character character_create(const Recruit *recruit);

// Of its classes, talents, gear and passive abilities, and with or without its conditions. Settled.
Traits character_traits(const Character *character);
Traits character_lasting_traits(const Character *character);

// 0 without a subclass.
int character_sublevel(const Character *character);

typedef struct {
    const Ability *items[2 * MAX_LESSONS];
    int count;
} Abilities;

bool abilities_hold(const Abilities *abilities, const Ability *ability);

// Those of both its classes, passive ones too; and those of its gear. None is listed twice.
Abilities character_abilities(const Character *character);
Abilities character_evocations(const Character *character);

// Whether it has learnt to heal others.
bool character_heals(const Character *character);

// The piece of its gear that carries that evocation, or NULL.
const Item *character_evoker(const Character *character, const Ability *evocation);

// Points of the meter. A subclass gives half of its own.
int character_spur(const Character *character, Spur spur);

// In MP or in diamonds, after its thrift or discount.
int character_cost(const Character *character, const Ability *ability);

bool character_can_wear(const Character *character, const Item *item);

// Puts it on, and takes off what is in its way: there may be two things, or NULLs, in `removed`.
void character_wear(Character *character, const Item *item, const Item *removed[2]);

// Brings HP and MP within what it now has at most.
void character_trim(Character *character);

// Gives it the HP and MP by which it has outgrown `before`.
void character_grow(Character *character, const Traits *before);

// Full HP and MP, and no conditions. It raises the fallen.
void character_restore(Character *character);

// What it takes to go on from that level; 0 at the highest.
int experience_to_pass(int level);

static inline bool character_stands(const Character *character) {
    return character->vitals.hp > 0;
}

void vitals_trim(Vitals *vitals, const Traits *traits);

// Adds the traits of its conditions.
void vitals_add_traits(const Vitals *vitals, Traits *traits);

// Its place in `conditions`, or -1.
int vitals_find(const Vitals *vitals, const Status *status);
void vitals_remove(Vitals *vitals, int index);
int vitals_count(const Vitals *vitals, bool harmful);

// Whether the guild would give it a subclass.
static inline bool character_awaits_subclass(const Character *character) {
    return !character->subclass && character->level > SUBCLASS_LAG;
}
