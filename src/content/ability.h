// Anything that a fighter does: an attack, a skill, a spell, an evocation, a monster's move, an item's use.
// It is a list of effects, each of which is a verb that the rules supply.
#pragma once

#include "content/definition.h"
#include "content/trait.h"

typedef struct Monster Monster;

typedef struct {
    Definition def;
    Traits traits;
    const char *icon; // one of the interface's
    bool harmful;     // an affliction: it can be shrugged off, and is cured. Any other is a boon
    bool lingers;     // after the battle, until it is cured or slept off; it then runs by steps
    bool fragile;     // it ends when its bearer is hurt
    bool spent;       // it ends when its bearer has dealt damage
    bool undying;     // it ends in place of its bearer, who is left with 1 HP
} Status;

// A foe is anyone of the other side.
typedef enum {
    TARGET_FOE,
    TARGET_FOE_ROW,
    TARGET_FOES,
    TARGET_RANDOM_FOE, // picked anew for each hit
    TARGET_ALLY,
    TARGET_ALLY_ROW,
    TARGET_ALLIES,
    TARGET_SELF,
    TARGET_FALLEN,     // one ally
    TARGET_ALL_FALLEN, // every fallen ally
    TARGET_COUNT
} TargetKind;

// An effect's size is its `amount`, plus `power` percent of the user's `stat`, plus `share` percent of the
// target's full HP (for EFFECT_MP, of its full MP).
typedef enum {
    EFFECT_DAMAGE,    // only the part from `power` is lessened by armour or ward
    EFFECT_HEAL,      // gives that many HP
    EFFECT_REVIVE,    // with that many HP
    EFFECT_BARRIER,   // soaks up that much damage; it replaces a smaller one
    EFFECT_MP,        // gives that many; a negative `amount` takes them, as it does of the next
    EFFECT_METER,     // gives that many points, of which a diamond is 100
    EFFECT_SACRIFICE, // loses that many HP, but never the last
    EFFECT_INFLICT,   // `status`, for `turns` of its bearer's
    EFFECT_CURE,      // ends `status`, or else every affliction
    EFFECT_DISPEL,    // ends every boon, and any barrier
    EFFECT_SHOVE,     // moves a monster to its other row, if there is room
    EFFECT_INTERRUPT, // ends a wind-up, and puts it last in the round if it has yet to act
    EFFECT_HASTEN,    // it takes an extra turn next; once in a round
    EFFECT_SUMMON,    // a `monster` joins the user, which must be one
    EFFECT_STEAL,     // one of a monster's drops, or else gold; once from each
    EFFECT_STUDY,     // the bestiary tells all about it
    EFFECT_ESCAPE,    // the party flees without fail, where it may flee; a monster leaves the battle
    EFFECT_CALM,      // in camp: the danger gauge is emptied
    EFFECT_HOME,      // in camp: the party goes home, and pays nothing
    EFFECT_COUNT
} EffectKind;

// Of an effect's target, or of a monster that is choosing a move.
typedef enum {
    WHEN_ALWAYS,
    WHEN_UNHURT,
    WHEN_HURT,  // at half its HP or less
    WHEN_DYING, // at a quarter or less
    WHEN_AFFLICTED,
    WHEN_WINDING_UP,
    WHEN_WAITING, // it has yet to act in this round
    WHEN_IN_BACK,
    WHEN_ALONE,
    WHEN_ESCORTED, // not alone
    WHEN_UNDEAD,
    WHEN_BEAST,
    WHEN_SLAIN, // of an effect only: an earlier one of the same act felled someone
    WHEN_COUNT
} When;

// What an effect's `bonus` is counted for.
typedef enum {
    PER_NOTHING,
    PER_WOUND,      // each tenth of the user's HP that is gone
    PER_AFFLICTION, // of the target
    PER_BOON,       // of the user
    PER_FALLEN,     // ally
    PER_FOE,        // that stands
    PER_ROUND,      // that has passed, up to 10
    PER_DIAMOND,    // left in the user's meter
    PER_COUNT
} Per;

typedef struct {
    EffectKind kind;
    bool has_target; // of its own, which is none of those that are picked
    TargetKind target;
    When when;
    int chance; // in percent, for each target and hit
    int hits;
    int amount, power, share;
    Trait stat;
    Per per;
    int bonus; // added to `power` for each of `per`
    Element element;
    int pierce, critical, drain; // added to the user's
    const Status *status;
    int turns;
    const Monster *monster;
} Effect;

// How it looks on screen.
typedef enum {
    FLOURISH_SLASH,
    FLOURISH_THRUST,
    FLOURISH_CRUSH,
    FLOURISH_CLAW,
    FLOURISH_ARROW,
    FLOURISH_FIRE,
    FLOURISH_FROST,
    FLOURISH_STORM,
    FLOURISH_HOLY,
    FLOURISH_SHADOW,
    FLOURISH_VENOM,
    FLOURISH_HEAL,
    FLOURISH_SHIELD,
    FLOURISH_BOON,
    FLOURISH_HEX,
    FLOURISH_COUNT
} Flourish;

typedef struct {
    Definition def;
    bool is_evocation;
    bool is_spell; // silence stops it, it can be reflected, and it never misses
    bool is_far;   // it has reach, as every spell has
    bool is_quick; // its user acts again; once in a round
    bool winds_up; // it is announced in one turn, and lands in its user's next
    bool in_battle, in_camp;
    int cost;     // in MP, or for an evocation in diamonds
    int cooldown; // its user's turns before it can be used again in the battle
    TargetKind target;
    Flourish flourish;
    const Effect *effects; // none for a passive ability
    int effect_count;
    Traits traits; // a passive one's
} Ability;

// As the XML spells them, and ended by NULL.
extern const char *const target_names[TARGET_COUNT + 1];
extern const char *const effect_names[EFFECT_COUNT + 1];
extern const char *const when_names[WHEN_COUNT + 1];
extern const char *const per_names[PER_COUNT + 1];
extern const char *const flourish_names[FLOURISH_COUNT + 1];

// That which the effect gives or ends, unless an earlier effect has named it.
const Status *ability_new_status(const Ability *ability, int effect);

bool ability_does(const Ability *ability, EffectKind kind);

// Whether it is for healing others.
bool ability_heals(const Ability *ability);

static inline bool ability_is_passive(const Ability *ability) {
    return ability->effect_count == 0;
}

static inline TargetKind effect_target(const Ability *ability, const Effect *effect) {
    return effect->has_target ? effect->target : ability->target;
}

static inline bool effect_has_size(EffectKind kind) {
    return kind <= EFFECT_SACRIFICE;
}

static inline bool target_is_hostile(TargetKind target) {
    return target <= TARGET_RANDOM_FOE;
}

// Whether the user says who.
static inline bool target_is_picked(TargetKind target) {
    return target == TARGET_FOE || target == TARGET_FOE_ROW || target == TARGET_ALLY ||
           target == TARGET_ALLY_ROW || target == TARGET_FALLEN;
}
