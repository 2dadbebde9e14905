// A kind of thing that moves or reacts: a pot, a fireball, a roaming monster. Its numbers say all that it
// does.
#pragma once

#include "content/definition.h"
#include "content/script.h"

#include <stdint.h>

// How the map shows it. As usual is by what it does.
typedef enum { MAPPED_AS_USUAL, MAPPED_AS_LANDMARK, MAPPED_AS_LEVER, MAPPED_NOT } Mapping;

// A bit for each name that the rules use for a category.
typedef uint64_t Categories;
enum { CATEGORY_PARTY = 1, MAX_CATEGORIES = 64 };

// Sides of an actor, as a bit for each number of quarter turns from its front.
typedef unsigned Sides;
enum { SIDE_FRONT = 1, SIDE_RIGHT = 2, SIDE_BACK = 4, SIDE_LEFT = 8 };

typedef enum {
    GAIT_STILL,
    GAIT_FLY,    // straight ahead, from the moment that it exists
    GAIT_GUARD,  // these are roamers. It stands until it sees the party or hears a lure
    GAIT_PATROL, // it walks on until it must turn: right if it can, or else left, or else back
    GAIT_WANDER, // it turns at random
    GAIT_COUNT
} Gait;

// Ended by NULL.
extern const char *const gait_names[GAIT_COUNT + 1];

enum { MAX_RANGE = 32, MAX_EARSHOT = 12, MAP_MAX_ACTORS = 5000 };

typedef struct ActorKind ActorKind;

struct ActorKind {
    Definition def;
    Gait gait;
    const Feature *scripts; // the first that each of the kind has; may be NULL

    // In flight it meets whatever is of a category that it hits, and of none that it ignores.
    Categories is, hits, ignores;
    Categories broken_by; // the party's is a `strike`
    bool is_solid;        // it stops the party, and so must be broken by it
    bool is_liftable;

    // In flight. What is thrown goes its whole range in one turn; what flies by itself, `speed` cells, and
    // with a range of 0 for ever.
    int range, speed;
    bool bounces;     // it turns about at a wall or at what it meets, and does not break
    const char *tool; // the name of the key that lets the party throw it; or NULL. It passes all, and returns
    int damage;       // to each of the party
    int wound;        // to a roamer's monsters, in percent of their HP
    int stun;         // a roamer, for so many turns

    // When it breaks.
    int lure;                // roamers within so many steps come to look
    const ActorKind *leaves; // may be NULL
    int chance;              // of that, in percent

    const ActorKind *spawns; // in its own cell, facing its way; may be NULL
    int every;               // turns between spawnings, or between a roamer's moves
    int heal;                // the party takes it up, and each gains this much of their HP, in percent

    // A roamer.
    int sight;     // cells straight ahead
    Sides reach;   // where it can fall on the party
    Sides exposed; // where the party wins the first round

    const char *verb;            // what striking or using it is called, such as "Cut"; may be NULL
    const Surface *picture;      // NULL for a roamer, which looks like its first monster
    const Surface *open_picture; // once it has been emptied; may be NULL
    int size, hover;             // its height, and that of its foot, in percent of a man's
    Mapping mapped;
    unsigned glow; // 0xRRGGBB, or 0 if it gives no light
};

// A fireball, or what spits them.
static inline bool kind_burns(const ActorKind *kind) {
    return kind->glow && (kind->damage > 0 || kind->spawns);
}

static inline bool kind_roams(const ActorKind *kind) {
    return kind->gait >= GAIT_GUARD;
}
