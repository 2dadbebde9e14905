// What the prover makes of scripts and actors.
#pragma once

#include "content/feature.h"

// A script's declared effect, or a chest's key.
static inline bool feature_is_deed(const Feature *feature) {
    return feature->promise || (feature->kind == FEATURE_ACTOR && feature->change_count > 0);
}

static inline bool deed_is_on_arrival(const Feature *deed) {
    return deed->script && deed->script->on == TRIGGER_ENTER && !deed->script->is_on_actor && !deed->has_side;
}

// It asks nothing of the party but to arrive, and so is no more a choice than a plate is.
static inline bool deed_is_forced(const Feature *deed) {
    return deed_is_on_arrival(deed) && deed->promise->need_count == 0 && !deed->promise->solve[0];
}
