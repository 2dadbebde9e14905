// What came of one game, floor by floor. It is drawn up from the events.
#pragma once

#include "game/game.h"

typedef enum {
    TALLY_STEPS,
    TALLY_FIGHTS, // but for bosses
    TALLY_ROUNDS, // of those
    TALLY_DEATHS,
    TALLY_WIPES,
    TALLY_TRIPS, // home from there, of its own will
    TALLY_HINTS,

    // These belong to the newest floor, wherever they happen.
    TALLY_EARNED,
    TALLY_BOUGHT, // the price of gear

    // These are as they last stood while it was the newest floor.
    TALLY_LEVEL, // the party's mean, in hundredths
    TALLY_GOLD,
    TALLY_WANTED, // the price of the better gear that it could not afford, when it last left a shop
    TALLY_COUNT
} Tally;

// A map that is not a town. What happens in a town counts for the newest floor.
typedef struct {
    const Map *map;
    int64_t of[TALLY_COUNT];
} FloorRecord;

typedef struct {
    const Feature *fight;  // NULL for a script's
    const Monster *leader; // the one with most HP
    const Map *map;
    int level; // as a floor's, at the first try
    int tries, wipes, deaths;
    int rounds; // of the last try
    bool is_beaten;
} BossRecord;

// A script's boss is known by its leader and its map.
bool boss_is_same(const BossRecord *boss, const BossRecord *other);

typedef struct {
    bool won;
    char *why;      // it gave up: the end of a sentence; or NULL
    const Map *map; // where it ended, or met what ended it
    Cell cell;
    int64_t turns, battles, wipes, deaths, hints;
    GArray *floors; // each FloorRecord, in the order in which they were reached
    GArray *bosses; // each BossRecord, likewise
    int boss;       // the index of the one that is being fought, or -1
} Chronicle;

Chronicle *chronicle_create(void);
void chronicle_destroy(Chronicle *chronicle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chronicle, chronicle_destroy)

// Takes in the game's latest events, which began on the map `from`.
void chronicle_events(Chronicle *chronicle, const Game *game, const Map *from);

// It is lost if no floor has been reached yet.
void chronicle_add(Chronicle *chronicle, const Map *map, Tally tally, int64_t amount);
void chronicle_set(Chronicle *chronicle, Tally tally, int64_t amount);

static inline FloorRecord *chronicle_floor(const Chronicle *chronicle, guint index) {
    return &g_array_index(chronicle->floors, FloorRecord, index);
}

static inline BossRecord *chronicle_boss(const Chronicle *chronicle, guint index) {
    return &g_array_index(chronicle->bosses, BossRecord, index);
}
