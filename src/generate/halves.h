// Parts a floor's rooms into those before the lock and those beyond it.
#pragma once

#include "generate/plan.h"

// Sets each room's `is_beyond_lock`, so that the entrance is not and `last_room` is, and each half is joined
// within itself. Of the doorways between them it returns the one on the shortest way down, and walls up the
// rest.
Doorway halves_part(Plan *plan, const int *distances, int last_room);

static inline bool halves_meet_at(const Plan *plan, const Doorway *doorway) {
    return plan_room(plan, doorway->from)->is_beyond_lock != plan_room(plan, doorway->to)->is_beyond_lock;
}

// Such a doorway, seen from the near half.
static inline Pose halves_way_on(const Plan *plan, const Doorway *doorway) {
    return plan_room(plan, doorway->to)->is_beyond_lock ? doorway->at : pose_from_beyond(doorway->at);
}
