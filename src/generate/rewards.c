#include "generate/rewards.h"

#include "generate/spots.h"
#include "generate/treasure.h"
#include "generate/way.h"

enum { STRONGROOM_PERCENT = 45, GEAR_PERCENT = 55 };

// From outside the room. It has only the one.
static Pose way_into(const Plan *plan, int room) {
    const Doorway *doorway = plan_doorway(plan, 0);
    while (doorway->from != room && doorway->to != room)
        doorway++;
    return doorway->to == room ? doorway->at : pose_from_beyond(doorway->at);
}

// The lever is in the room outside, or in one that leads off it.
static bool bar_room(Floor *floor, int room) {
    const Plan *plan = floor->plan;
    Pose edge = way_into(plan, room);
    int outside = plan_tile(plan, edge.cell)->room, lever_room = outside;
    if (plan_tile(plan, edge.cell)->is_taken || plan_tile(plan, pose_ahead(edge).cell)->is_taken ||
        plan_room(plan, outside)->is_beyond_lock != plan_room(plan, room)->is_beyond_lock)
        return false;
    for (guint i = 0; i < plan->doorways->len; i++) {
        const Doorway *doorway = plan_doorway(plan, i);
        if (doorway->from == outside && doorway->to != room && !plan_room(plan, doorway->to)->is_spoken_for)
            lever_room = doorway->to;
    }
    return way_put_gate(floor, edge, lever_room, "strongroom", "Barred. Its lever cannot be far off.");
}

void rewards_put_in_end_rooms(Floor *floor) {
    Plan *plan = floor->plan;
    bool wants_strongroom = rng_percent(&floor->rng, STRONGROOM_PERCENT);
    for (int room = 0; room < plan_room_count(plan); room++) {
        Pose chest;
        if (plan_room(plan, room)->is_spoken_for || plan_room(plan, room)->doorway_count != 1 ||
            !floor_has_plenty(floor) || !spot_of_honour(plan, room, &chest))
            continue;
        plan_tile(plan, chest.cell)->is_taken = true;
        bool is_barred = wants_strongroom && bar_room(floor, room);
        wants_strongroom &= !is_barred;
        Hoard hoard = rng_percent(&floor->rng, GEAR_PERCENT) ? HOARD_GEAR : HOARD_SUPPLIES;
        treasure_put_chest(floor, TOPIC_TREASURE, chest.cell, is_barred ? HOARD_PRIZE : hoard);
    }
}

static void reward(Floor *floor, Pose nook) {
    enum { CHEST, POT, CRATE, WRITING, NOTHING, CHOICES };
    static const int in_corridor[CHOICES] = {6, 2, 0, 2, 0}, in_room[CHOICES] = {1, 4, 1, 1, 7};
    bool is_corridor =
        plan_kind(floor->plan, nook.cell) == TILE_PASSAGE ||
        plan_room(floor->plan, plan_tile(floor->plan, nook.cell)->room)->outline.shape == SHAPE_CROSSING;
    int choice = rng_weighted(&floor->rng, is_corridor ? in_corridor : in_room, CHOICES);
    if (choice == CHEST)
        treasure_put_chest(floor, TOPIC_TREASURE, nook.cell, HOARD_SUPPLIES);
    else if (choice == CRATE)
        floor_put_actor(floor, TOPIC_CLUTTER, nook.cell, "crate", NULL);
    else if (choice == POT ||
             (choice == WRITING &&
              !floor_hang_writing(floor, (Pose){nook.cell, direction_opposite(nook.facing)})))
        floor_put_actor(floor, TOPIC_CLUTTER, nook.cell, "pot", NULL);
}

void rewards_put_in_dead_ends(Floor *floor) {
    Area all = plan_bounds(floor->plan);
    for (Cell cell = all.first; area_holds(all, cell); cell = area_next(all, cell)) {
        Pose nook = {.cell = cell};
        if (spot_is(floor->plan, SPOT_NOOK, &nook) && floor_has_plenty(floor))
            reward(floor, nook);
    }
}
