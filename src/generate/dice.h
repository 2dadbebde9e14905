// Draws that the generator makes all the time.
// C leaves the order of arguments open, so no expression may draw twice: compilers would then disagree.
#pragma once

#include "base/rng.h"

#include <glib.h>

// From `least` to `most`.
static inline int dice_between(Rng *rng, int least, int most) {
    return least + rng_below(rng, most - least + 1);
}

// `words` is ended by NULL.
static inline const char *dice_word(Rng *rng, const char *const *words) {
    return words[rng_below(rng, (int)g_strv_length((char **)words))];
}

// A stream of its own, so that how much is drawn from it changes nothing else.
static inline Rng dice_fork(Rng *rng) {
    uint64_t high = (uint64_t)rng_below(rng, G_MAXINT);
    return (Rng){high << 32 | (uint64_t)rng_below(rng, G_MAXINT)};
}
