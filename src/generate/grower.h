// Grows a floor's rooms outward from its entrance, one at a time.
// Each new room puts out a bud on each of its other three sides, but skips a side two times in five. The
// buds wait in a queue or a stack. If they run out while the floor is still mostly rock, every room buds
// again.
#pragma once

#include "generate/generate.h"
#include "generate/plan.h"

enum { SKIP_PERCENT = 40 };

typedef struct {
    int room;
    Direction side;
    Rng rng;          // a room's left and right buds often share theirs, and grow into twins
    bool is_mirrored; // it turns left where its twin turns right
} Bud;

typedef struct {
    Plan *plan;
    GrowthOrder growth;
    GQueue buds; // each Bud; the head grows next
    Rng rng;
    int sowings;
} Grower;

// It begins with the entrance, on the floor that the recipe has at that depth.
Grower *grower_create(const Recipe *recipe, int depth);
void grower_destroy(Grower *grower);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grower, grower_destroy)

// Adds one room. False if the floor is full.
bool grower_step(Grower *grower);

// The wall in the middle of the bud's side of its room.
Pose bud_wall(const Plan *plan, const Bud *bud);
