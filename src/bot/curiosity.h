// What there is left to see and do, as far as the party knows.
#pragma once

#include "bot/wayfinder.h"

// It does all that it can of one before any of the next.
typedef enum { RANK_NEARBY, RANK_BOSS, RANK_ONWARD, RANK_GOAL, RANK_NONE } Rank;

// Stand there, and step or `use` toward that side.
typedef struct {
    Rank rank;
    Subject subject;
    Place place;
    Direction side;
    bool is_use;
} Curiosity;

// Its rank is RANK_NONE if there is nothing.
Curiosity curiosity_at(Knowledge known, Place place, Direction side);

// The first in rank of its four sides.
Curiosity curiosity_around(Knowledge known, Place place);

typedef struct Prospects Prospects;

// The nearest of the first rank that has any. The finder can then give the way to it.
Curiosity curiosity_find(Knowledge known, Wayfinder *finder, Prospects *prospects);
