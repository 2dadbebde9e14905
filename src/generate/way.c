#include "generate/way.h"

#include "generate/halves.h"
#include "generate/spots.h"
#include "generate/treasure.h"
#include "generate/tunnels.h"

enum { GATE_PERCENT = 35, CELLS_FOR_A_SHORT_CUT = 600, MOST_SHORT_CUTS = 6 };

static bool is_leaf(const Plan *plan, int room) {
    return room != ENTRANCE_ROOM && plan_room(plan, room)->doorway_count == 1;
}

// A far room at the end of a branch; and a grand one, if it is nearly as far.
static int choose_last_room(const Plan *plan, const int *distances) {
    int best = NO_ROOM, best_merit = -1;
    for (int room = 0; room < plan_room_count(plan); room++) {
        Outline outline = plan_room(plan, room)->outline;
        int grandeur = shape_def(outline.shape)->is_narrow ? 0 : 10 + MIN(outline.width * outline.length, 35);
        int merit = plan_distance(plan, distances, room) * (60 + grandeur);
        if (is_leaf(plan, room) && merit > best_merit) {
            best = room;
            best_merit = merit;
        }
    }
    return best;
}

// The farthest tile of a room with one doorway is on the way to no other.
static Pose farthest_tile(const Plan *plan, int room, const int *distances) {
    const Room *whole = plan_room(plan, room);
    Cell farthest = whole->mouth.cell;
    for (Cell cell = whole->bounds.first; area_holds(whole->bounds, cell);
         cell = area_next(whole->bounds, cell))
        if (plan_tile(plan, cell)->room == room &&
            distances[map_index(plan->map, cell)] > distances[map_index(plan->map, farthest)])
            farthest = cell;
    return (Pose){farthest, direction_opposite(whole->mouth.facing)};
}

static void put_start(Floor *floor, Neighbours neighbours) {
    Pose start = floor->plan->map->start;
    floor_put(floor, (Piece){TOPIC_WAY, "start", 'S'}, start.cell, "facing=\"%s\"",
              direction_name(start.facing));
    if (neighbours.above)
        floor_put(floor, (Piece){TOPIC_WAY, "stairs", 'S'}, start.cell, "side=\"%s\" map=\"%s\" to=\"D\"%s",
                  direction_name(direction_opposite(start.facing)), neighbours.above,
                  neighbours.are_wayhouses ? " facing=\"south\"" : "");
    plan_room(floor->plan, ENTRANCE_ROOM)->is_spoken_for = true;
}

// The guardians stand before the stairs where there is one way to them, and otherwise on them.
static void put_way_down(Floor *floor, int room, const int *distances, Neighbours neighbours) {
    Pose stairs;
    bool is_nook = spot_make_nook(floor->plan, room, &stairs);
    if (!is_nook)
        stairs = farthest_tile(floor->plan, room, distances);
    if (neighbours.below)
        floor_put(floor, (Piece){TOPIC_WAY, "stairs", 'D'}, stairs.cell, "map=\"%s\" to=\"S\"%s",
                  neighbours.below, neighbours.are_wayhouses ? " facing=\"north\"" : "");
    else
        floor_put(floor, (Piece){TOPIC_WAY, "goal", 'D'}, stairs.cell, "text=\"The way down lies open.\"");
    g_autofree char *band = roster_muster_guardians(&floor->roster);
    g_autofree char *spoils = treasure_roll(floor, HOARD_PRIZE);
    floor_put(floor, (Piece){TOPIC_WAY, "fight", 'G'}, is_nook ? pose_ahead(stairs).cell : stairs.cell,
              "name=\"guardians-%d\" %s\n           spoils=\"%s\" text=\"The way down is guarded.\"",
              floor->depth, band, spoils);
    plan_room(floor->plan, room)->is_spoken_for = true;
    floor->last_room = room;
}

bool way_put_gate(Floor *floor, Pose edge, int room, const char *name, const char *text) {
    Pose lever;
    if (!spot_find(floor->plan, room, SPOT_WALL, edge.cell, &lever))
        return false;
    plan_open_way(floor->plan, edge, FACE_OPEN);
    floor_put(floor, (Piece){TOPIC_LEVERS, "gate", 'B'}, edge.cell, "side=\"%s\" name=\"%s-%d\" text=\"%s\"",
              direction_name(edge.facing), name, floor->depth, text);
    floor_put(floor, (Piece){TOPIC_LEVERS, "switch", 'V'}, lever.cell, "side=\"%s\" toggles=\"%s-%d\"",
              direction_name(lever.facing), name, floor->depth);
    return true;
}

// The one that saves most may be a gate. The rest are one-way doors.
static void put_short_cuts(Floor *floor) {
    Plan *plan = floor->plan;
    int wanted = MIN(floor_share(floor, CELLS_FOR_A_SHORT_CUT), MOST_SHORT_CUTS);
    guint first = plan->doorways->len;
    while (wanted-- > 0 && tunnels_dig_short_cut(plan, plan->map->start.cell, floor->last_room))
        continue;
    for (guint i = first; i < plan->doorways->len; i++) {
        Pose back = pose_from_beyond(halves_way_on(plan, plan_doorway(plan, i)));
        if (i > first || !rng_percent(&floor->rng, GATE_PERCENT) ||
            !way_put_gate(floor, back, plan_tile(plan, back.cell)->room, "short-cut",
                          "The lever must be on the far side."))
            map_set_edge(plan->map, back.cell, back.facing, FACE_DOOR, FACE_WALL);
    }
}

// Off the way to the lock, but not by so much that the walk back is a chore.
static int choose_key_room(const Plan *plan, const int *from_start, const int *from_lock) {
    int best = ENTRANCE_ROOM, best_merit = 0;
    for (int room = 1; room < plan_room_count(plan); room++) {
        const Room *whole = plan_room(plan, room);
        int aside = plan_distance(plan, from_lock, room);
        int merit =
            1000 + plan_distance(plan, from_start, room) + MIN(aside, 60 - aside) + 8 * is_leaf(plan, room);
        Pose spot;
        if (!whole->is_beyond_lock && whole->outline.shape != SHAPE_CROSSING && MAX(merit, 1) > best_merit &&
            spot_find(plan, room, SPOT_ANY, whole->mouth.cell, &spot)) {
            best = room;
            best_merit = MAX(merit, 1);
        }
    }
    return best;
}

static void put_key(Floor *floor, Pose lock) {
    Plan *plan = floor->plan;
    g_autofree int *from_start = plan_distances(plan, plan->map->start.cell);
    g_autofree int *from_lock = plan_distances(plan, lock.cell);
    int room = choose_key_room(plan, from_start, from_lock);
    Pose key = plan_room(plan, room)->mouth;
    if (!spot_of_honour(plan, room, &key))
        spot_find(plan, room, SPOT_ANY, room_head(plan_room(plan, room)), &key);
    floor_put(floor, (Piece){TOPIC_LOCK, "key", 'K'}, key.cell, "name=\"%s\"", floor->setting.key);
    plan_room(plan, room)->is_spoken_for = true;
    floor->key_room = room;
}

void way_lay(Floor *floor, Neighbours neighbours) {
    Plan *plan = floor->plan;
    g_autofree int *in_tree = plan_distances(plan, plan->map->start.cell);
    put_start(floor, neighbours);
    put_way_down(floor, choose_last_room(plan, in_tree), in_tree, neighbours);
    tunnels_dig_loops(plan, &floor->rng, in_tree, floor->last_room);
    g_autofree int *distances = plan_distances(plan, plan->map->start.cell);
    Doorway lock = halves_part(plan, distances, floor->last_room);
    Pose door = halves_way_on(plan, &lock);
    plan_open_way(plan, door, FACE_DOOR);
    floor_put(floor, (Piece){TOPIC_LOCK, "lock", 'L'}, door.cell, "side=\"%s\" key=\"%s\"",
              direction_name(door.facing), floor->setting.key);
    put_key(floor, door);
    put_short_cuts(floor);
}
