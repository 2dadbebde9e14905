#include "generate/tunnels.h"

#include <stdlib.h>

enum { LONGEST_TUNNEL = 7, HUGGING_COST = 3, SHORTEST_DETOUR = 14, ROOMS_FOR_A_LOOP = 3, LEAST_SAVING = 10 };

typedef struct {
    Pose wall, far_wall;
    int length;
    int merit;
} Tunnel;

static bool is_on_axis(const Plan *plan, Pose wall) {
    Area bounds = plan_room(plan, plan_tile(plan, wall.cell)->room)->bounds;
    return direction_dx(wall.facing) ? 2 * wall.cell.y == bounds.first.y + bounds.last.y
                                     : 2 * wall.cell.x == bounds.first.x + bounds.last.x;
}

// A doorway looks meant where it is in the middle of a wall, or where a corridor turns.
static int merit_of_end(const Plan *plan, Pose wall) {
    if (plan_kind(plan, wall.cell) == TILE_PASSAGE)
        return map_face(plan->map, wall.cell, direction_opposite(wall.facing)) != FACE_WALL ? 8 : 3;
    return is_on_axis(plan, wall) ? 8 : 0;
}

static bool survey(const Plan *plan, Pose wall, int sealed, Tunnel *tunnel) {
    if (!plan_suits_doorway(plan, wall))
        return false;
    Pose last = wall;
    int length = 0;
    int merit = 0;
    for (; length < LONGEST_TUNNEL && plan_kind(plan, pose_ahead(last).cell) == TILE_ROCK; length++) {
        last = pose_ahead(last);
        merit -= HUGGING_COST * plan_is_hugged(plan, last);
    }
    Pose far_wall = pose_from_beyond(last);
    if (!plan_suits_doorway(plan, far_wall))
        return false;
    int from = plan_tile(plan, wall.cell)->room, to = plan_tile(plan, far_wall.cell)->room;
    *tunnel =
        (Tunnel){wall, far_wall, length, merit + merit_of_end(plan, wall) + merit_of_end(plan, far_wall)};
    return from != to && from != sealed && to != sealed;
}

static GArray *survey_all(const Plan *plan, int sealed) {
    GArray *tunnels = g_array_new(FALSE, FALSE, sizeof(Tunnel));
    Area all = plan_bounds(plan);
    Tunnel tunnel;
    for (Cell cell = all.first; area_holds(all, cell); cell = area_next(all, cell))
        for (Direction side = DIRECTION_EAST; side <= DIRECTION_SOUTH; side++)
            if (survey(plan, (Pose){cell, side}, sealed, &tunnel))
                g_array_append_val(tunnels, tunnel);
    return tunnels;
}

static void dig(Plan *plan, const Tunnel *tunnel) {
    Pose path[LONGEST_TUNNEL];
    for (int i = 0; i < tunnel->length; i++)
        path[i] = pose_ahead(i > 0 ? path[i - 1] : tunnel->wall);
    plan_connect(plan, tunnel->wall, path, tunnel->length, plan_tile(plan, tunnel->far_wall.cell)->room);
}

static int climb_of(const Plan *plan, const int *distances, const Tunnel *tunnel) {
    return abs(distances[map_index(plan->map, tunnel->wall.cell)] -
               distances[map_index(plan->map, tunnel->far_wall.cell)]);
}

// It looks only at the square that such a walk could stay in, so its cost does not grow with the map.
static bool is_short_walk(const Plan *plan, Cell from, Cell to, int steps) {
    enum { REACH = SHORTEST_DETOUR + LONGEST_TUNNEL, SIDE = 2 * REACH + 1 };
    bool seen[SIDE][SIDE] = {0};
    Cell queue[SIDE * SIDE];
    int end = 0;
    queue[end++] = from;
    seen[REACH][REACH] = true;
    for (int step = 0, i = 0; step < steps; step++)
        for (int wave_end = end; i < wave_end; i++)
            for (int side = 0; side < DIRECTION_COUNT; side++) {
                Cell next = cell_toward(queue[i], side);
                bool *is_seen = &seen[next.y - from.y + REACH][next.x - from.x + REACH];
                if (*is_seen || map_face(plan->map, queue[i], side) == FACE_WALL)
                    continue;
                if (cell_equal(next, to))
                    return true;
                *is_seen = true;
                queue[end++] = next;
            }
    return false;
}

static int by_merit(const void *a, const void *b) {
    return ((const Tunnel *)b)->merit - ((const Tunnel *)a)->merit;
}

void tunnels_dig_loops(Plan *plan, Rng *rng, const int *distances, int sealed) {
    g_autoptr(GArray) tunnels = survey_all(plan, sealed);
    for (guint i = 0; i < tunnels->len; i++)
        g_array_index(tunnels, Tunnel, i).merit += rng_below(rng, 6);
    g_array_sort(tunnels, by_merit);
    int steepest = MAX(SHORTEST_DETOUR, plan_distance(plan, distances, sealed) / 3);
    int detour = MIN(SHORTEST_DETOUR, MIN(plan->map->width, plan->map->height));
    int wanted = plan_room_count(plan) / ROOMS_FOR_A_LOOP;
    for (guint i = 0; i < tunnels->len && wanted > 0; i++) {
        const Tunnel *planned = &g_array_index(tunnels, Tunnel, i);
        Tunnel now;
        if (planned->merit < 0 || climb_of(plan, distances, planned) > steepest ||
            !survey(plan, planned->wall, sealed, &now) || now.length != planned->length ||
            is_short_walk(plan, now.wall.cell, now.far_wall.cell, detour + now.length))
            continue;
        dig(plan, &now);
        wanted--;
    }
}

static bool is_beyond_lock(const Plan *plan, Cell cell) {
    return plan_room(plan, plan_tile(plan, cell)->room)->is_beyond_lock;
}

bool tunnels_dig_short_cut(Plan *plan, Cell start, int sealed) {
    g_autofree int *distances = plan_distances(plan, start);
    g_autoptr(GArray) tunnels = survey_all(plan, sealed);
    const Tunnel *best = NULL;
    int best_saving = LEAST_SAVING;
    for (guint i = 0; i < tunnels->len; i++) {
        const Tunnel *tunnel = &g_array_index(tunnels, Tunnel, i);
        int saving = climb_of(plan, distances, tunnel) + tunnel->merit / 2 - tunnel->length;
        if (saving > best_saving &&
            is_beyond_lock(plan, tunnel->wall.cell) != is_beyond_lock(plan, tunnel->far_wall.cell)) {
            best = tunnel;
            best_saving = saving;
        }
    }
    if (best)
        dig(plan, best);
    return best;
}
