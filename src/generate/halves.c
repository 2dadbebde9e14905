#include "generate/halves.h"

static int root_of(int *parents, int room) {
    while (parents[room] != room)
        room = parents[room] = parents[parents[room]];
    return room;
}

// Keeps, of the rooms that are `among`, those that are joined to `room` without leaving them.
static void keep_joined(const Plan *plan, bool *among, int room) {
    int *parents = g_new(int, plan_room_count(plan));
    for (int i = 0; i < plan_room_count(plan); i++)
        parents[i] = i;
    for (guint i = 0; i < plan->doorways->len; i++) {
        const Doorway *doorway = plan_doorway(plan, i);
        int from = root_of(parents, doorway->from), to = root_of(parents, doorway->to);
        if (among[doorway->from] && among[doorway->to])
            parents[from] = to;
    }
    for (int i = 0; i < plan_room_count(plan); i++)
        among[i] = root_of(parents, i) == root_of(parents, room);
    g_free(parents);
}

// Near are the rooms within `reach` of the start, and whatever hangs from them but the last room's part.
// Returns how many are beyond.
static int part_at(Plan *plan, const int *distances, int last_room, int reach) {
    int count = plan_room_count(plan), beyond = 0;
    bool *among = g_new(bool, count);
    for (int room = 0; room < count; room++)
        among[room] =
            room == ENTRANCE_ROOM || (room != last_room && plan_distance(plan, distances, room) <= reach);
    keep_joined(plan, among, ENTRANCE_ROOM);
    for (int room = 0; room < count; room++)
        among[room] = !among[room];
    keep_joined(plan, among, last_room);
    for (int room = 0; room < count; room++) {
        plan_room(plan, room)->is_beyond_lock = among[room];
        beyond += among[room];
    }
    g_free(among);
    return beyond;
}

static guint find_shortest_way(const Plan *plan, const int *distances, const int *from_last) {
    guint best = 0;
    int shortest = G_MAXINT;
    for (guint i = 0; i < plan->doorways->len; i++) {
        size_t index = map_index(plan->map, plan_doorway(plan, i)->at.cell);
        if (halves_meet_at(plan, plan_doorway(plan, i)) && distances[index] + from_last[index] < shortest) {
            best = i;
            shortest = distances[index] + from_last[index];
        }
    }
    return best;
}

// The reach that comes nearest to leaving half of the rooms beyond the lock, and half of the way down.
static int fairest_reach(Plan *plan, const int *distances, const int *from_last, int last_room) {
    enum { NEAREST_PERCENT = 25, FARTHEST_PERCENT = 75, STRIDE = 5 };
    int way = plan_distance(plan, distances, last_room);
    int best = 0, least_error = G_MAXINT;
    for (int percent = NEAREST_PERCENT; percent <= FARTHEST_PERCENT; percent += STRIDE) {
        int reach = way * percent / 100;
        int of_rooms = 100 * part_at(plan, distances, last_room, reach) / plan_room_count(plan) - 50;
        Cell lock = plan_doorway(plan, find_shortest_way(plan, distances, from_last))->at.cell;
        int of_way = 100 * distances[map_index(plan->map, lock)] / way - 50;
        if (of_rooms * of_rooms + of_way * of_way < least_error) {
            best = reach;
            least_error = of_rooms * of_rooms + of_way * of_way;
        }
    }
    return best;
}

Doorway halves_part(Plan *plan, const int *distances, int last_room) {
    g_autofree int *from_last = plan_distances(plan, plan_room(plan, last_room)->mouth.cell);
    part_at(plan, distances, last_room, fairest_reach(plan, distances, from_last, last_room));
    guint kept = find_shortest_way(plan, distances, from_last);
    Doorway lock = *plan_doorway(plan, kept);
    for (guint i = plan->doorways->len; i-- > 0;)
        if (i != kept && halves_meet_at(plan, plan_doorway(plan, i)))
            plan_wall_up(plan, i);
    return lock;
}
