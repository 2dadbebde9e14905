// The rules' chance. Its whole state is one number, so a game can be saved and replayed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

// From 0 to `count` - 1. This is SplitMix64.
static inline int rng_below(Rng *rng, int count) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (int)((bits ^ bits >> 31) % (uint64_t)count);
}

// What is certain either way draws no number.
static inline bool rng_percent(Rng *rng, int chance) {
    return chance >= 100 || (chance > 0 && rng_below(rng, 100) < chance);
}

// The index of one of `count` weights.
static inline int rng_weighted(Rng *rng, const int *weights, int count) {
    int total = 0, index = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    for (int roll = total > 0 ? rng_below(rng, total) : 0; index < count - 1 && roll >= weights[index];
         index++)
        roll -= weights[index];
    return index;
}
