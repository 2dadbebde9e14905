// The rules' chance. Its whole state is one number, so a game can be saved and replayed.
#pragma once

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
