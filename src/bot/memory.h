// What the bot remembers besides the party's atlas: what it has tried, and how often it has failed.
#pragma once

#include "game/game.h"

// A feature; one actor of a placing; or a side of a cell.
typedef struct {
    const Feature *feature;
    int map, index;
} Subject;

static inline Subject subject_of_feature(const Feature *feature) {
    return (Subject){.feature = feature};
}

static inline Subject subject_of_actor(const Actor *actor) {
    return (Subject){actor->placing, .index = (int)actor->id};
}

static inline Subject subject_of_side(const Map *map, Cell cell, Direction side) {
    return (Subject){.map = map->index, .index = (int)map_index(map, cell) * DIRECTION_COUNT + (int)side};
}

static inline bool subject_equal(Subject a, Subject b) {
    return a.feature == b.feature && a.map == b.map && a.index == b.index;
}

typedef struct {
    bool is_met;     // used, set off or tried
    bool is_noticed; // a secret door that someone has pointed out
    int misses;      // times that the bot set out for it, and did not come to it
    int setbacks;    // battles with it that were lost or fled
} Recollection;

typedef struct Memory Memory;

Memory *memory_create(void);
void memory_destroy(Memory *memory);

// All zeroes for what it has never met.
Recollection memory_of(const Memory *memory, Subject subject);
Recollection *memory_edit(Memory *memory, Subject subject);

// Whether it has failed with that so often as to leave it alone.
bool memory_shuns(const Memory *memory, Subject subject);
