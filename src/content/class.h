// What a character can be.
#pragma once

#include "content/item.h"
#include "content/theme.h"

enum {
    LEVEL_OF_LAST_STATS = 30,
    HIGHEST_LEVEL = 50,
    SUBCLASS_LAG = 10, // levels; one more than this is needed to take a subclass
    MAX_LESSONS = 32,
};

// Points that the player spends on a new character's stats, from HP to speed.
enum { TALENT_COUNT = TRAIT_SPEED + 1, TALENT_POINTS = 5, TALENT_MOST = 3, TALENT_PERCENT = 6 };

typedef struct {
    unsigned char of[TALENT_COUNT];
} Talents;

// What may fill an evocation meter. Each counts once for an act, and nothing that an evocation does counts
// for its user.
typedef enum {
    SPUR_TURN,      // its turn begins
    SPUR_HIT,       // it hurts a foe
    SPUR_CRITICAL,  // with a critical hit
    SPUR_WEAKNESS,  // with an element that the foe is weak to
    SPUR_KILL,      // it fells one
    SPUR_AFFLICT,   // it afflicts one
    SPUR_SPELL,     // it casts a spell
    SPUR_HEAL,      // it heals or raises someone who needed it
    SPUR_BOON,      // it gives someone else a boon or a barrier
    SPUR_GUARD,     // it guards
    SPUR_STRUCK,    // a foe hits it
    SPUR_DODGE,     // a foe misses it
    SPUR_ALLY_HURT, // a foe hits an ally
    SPUR_ALLY_EVOKES,
    SPUR_COUNT
} Spur;

// Ended by NULL.
extern const char *const spur_names[SPUR_COUNT + 1];

typedef struct {
    int level;
    const Ability *ability;
} Lesson;

typedef struct {
    Definition def;
    const Surface *picture;
} Portrait;

typedef struct {
    Definition def;
    unsigned colour;               // 0xRRGGBB, behind its portraits
    Traits first, last;            // at level 1 and at LEVEL_OF_LAST_STATS; other levels lie on that line
    int spurs[SPUR_COUNT];         // points of the meter, of which a diamond is 100
    const char *const *gear_kinds; // ended by NULL
    const Lesson *lessons;         // by level
    int lesson_count;

    // For a new character.
    const Item *kit[SLOT_COUNT]; // each may be NULL
    Talents talents;
    const Portrait *portrait;
    bool stands_in_back;
} Class;

static inline bool class_can_wear(const Class *class, const Item *item) {
    return !item->kind || g_strv_contains(class->gear_kinds, item->kind);
}
