#include "generate/dangers.h"

#include "generate/spots.h"

enum {
    SAFE_STEPS = 7,
    CELLS_FOR_A_ROAMER = 75,
    CELLS_FOR_A_BRAZIER = 600,
    FIRST_TRAP_DEPTH = 2,
    FIRST_DARK_DEPTH = 4,
    WEB_PERCENT = 10,
};

typedef struct {
    Floor *floor;
    Plan *plan;
    const int *distances;
} Siege;

static bool is_safe(const Siege *siege, Cell cell) {
    return plan_tile(siege->plan, cell)->room == ENTRANCE_ROOM ||
           siege->distances[map_index(siege->plan->map, cell)] < SAFE_STEPS;
}

// One who keeps an end room stands facing its door. Long rooms are patrolled.
static const char *gait_in(const Room *room) {
    Shape shape = room->outline.shape;
    if (room->doorway_count == 1 || shape == SHAPE_CROSSING || shape == SHAPE_CLOSET)
        return "guard";
    return shape_def(shape)->is_narrow || shape == SHAPE_COLONNADE || shape == SHAPE_HALL ? "patrol"
                                                                                          : "wanderer";
}

static bool put_roamer(const Siege *siege, int index) {
    const Room *room = plan_room(siege->plan, index);
    Pose post;
    if (!spot_find(siege->plan, index, SPOT_ANY, room_middle(room), &post) || is_safe(siege, post.cell))
        return false;
    const char *gait = gait_in(room);
    g_autofree char *band = roster_muster(&siege->floor->roster, &siege->floor->rng);
    g_autoptr(GString) rest = g_string_new(NULL);
    g_string_printf(rest, "facing=\"%s\"", direction_name(post.facing));
    if (!g_str_equal(gait, "guard"))
        g_string_append_printf(rest, " within=\"%d,%d-%d,%d\"", room->bounds.first.x, room->bounds.first.y,
                               room->bounds.last.x, room->bounds.last.y);
    g_string_append_printf(rest, "\n           %s", band);
    floor_put_actor(siege->floor, TOPIC_MONSTERS, post.cell, gait, rest->str);
    return true;
}

// Every room but those that have their purpose, in a random order.
static GArray *shuffle_rooms(Floor *floor) {
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(int));
    for (int room = 0; room < plan_room_count(floor->plan); room++) {
        if (plan_room(floor->plan, room)->is_spoken_for)
            continue;
        g_array_append_val(rooms, room);
        int *other = &g_array_index(rooms, int, rng_below(&floor->rng, (int)rooms->len));
        g_array_index(rooms, int, rooms->len - 1) = *other;
        *other = room;
    }
    return rooms;
}

// A room is left empty for every two that are held, so that there is somewhere to draw breath.
static void put_roamers(const Siege *siege, const GArray *rooms) {
    int wanted = MIN(floor_share(siege->floor, CELLS_FOR_A_ROAMER), (int)(rooms->len * 2 + 2) / 3);
    put_roamer(siege, siege->floor->key_room);
    for (guint i = 0; i < rooms->len && wanted > 0; i++)
        wanted -= put_roamer(siege, g_array_index(rooms, int, i));
}

static bool crosses_to_a_wall(const Plan *plan, const Room *room, Pose pose) {
    while (area_holds(room->bounds, pose.cell) && map_face(plan->map, pose.cell, pose.facing) == FACE_OPEN)
        pose = pose_ahead(pose);
    return area_holds(room->bounds, pose.cell) && map_face(plan->map, pose.cell, pose.facing) == FACE_WALL;
}

// It spits across a wide room, so that the way through must be timed.
static bool put_brazier(const Siege *siege, const Room *room) {
    if (room->outline.width < 5 || room->outline.length < 5 || shape_def(room->outline.shape)->is_narrow)
        return false;
    for (int ahead = 2; ahead < room->outline.length - 1; ahead += 2) {
        Pose pose = {outline_cell(room->outline, room->mouth, 0, ahead), direction_right(room->mouth.facing)};
        const Tile *tile = plan_tile(siege->plan, pose.cell);
        if (tile->kind != TILE_FLOOR || tile->is_taken || tile->is_threshold || is_safe(siege, pose.cell) ||
            !crosses_to_a_wall(siege->plan, room, pose))
            continue;
        g_autofree char *facing = g_strdup_printf("facing=\"%s\"", direction_name(pose.facing));
        floor_put_actor(siege->floor, TOPIC_HAZARDS, pose.cell, "brazier", facing);
        return true;
    }
    return false;
}

// Only over a room that fills its bounds, or it would spill into others.
static bool put_darkness(const Siege *siege, const Room *room) {
    Shape shape = room->outline.shape;
    if ((shape != SHAPE_CHAMBER && shape != SHAPE_CELL_BLOCK) || is_safe(siege, room->mouth.cell))
        return false;
    floor_cover(siege->floor, (Piece){TOPIC_HAZARDS, "darkness", 0}, room->bounds, "%s", "");
    return true;
}

// From the other end of the list to the roamers.
static void put_in_rooms(const Siege *siege, const GArray *rooms, int wanted,
                         bool (*put)(const Siege *, const Room *)) {
    for (guint i = rooms->len; i-- > 0 && wanted > 0;)
        wanted -= put(siege, plan_room(siege->plan, g_array_index(rooms, int, i)));
}

static bool has_taken_neighbour(const Plan *plan, Cell cell) {
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (map_face(plan->map, cell, side) != FACE_WALL &&
            plan_tile(plan, cell_toward(cell, side))->is_taken)
            return true;
    return false;
}

static void put_in_corridors(const Siege *siege) {
    Floor *floor = siege->floor;
    int trap_percent = floor->depth < FIRST_TRAP_DEPTH ? 0 : MIN(15 + floor->depth / 2, 22);
    Area all = plan_bounds(siege->plan);
    for (Cell cell = all.first; area_holds(all, cell); cell = area_next(all, cell)) {
        const Tile *tile = plan_tile(siege->plan, cell);
        if (tile->kind != TILE_PASSAGE || tile->is_taken || tile->is_threshold || is_safe(siege, cell) ||
            has_taken_neighbour(siege->plan, cell) || !floor_has_plenty(floor))
            continue;
        if (rng_percent(&floor->rng, trap_percent))
            floor_put(floor, (Piece){TOPIC_HAZARDS, "trap", 'T'}, cell, "damage=\"%d\"", 2 + floor->depth);
        else if (rng_percent(&floor->rng, WEB_PERCENT))
            floor_put_actor(floor, TOPIC_CLUTTER, cell, "web", NULL);
    }
}

void dangers_put(Floor *floor) {
    g_autofree int *distances = plan_distances(floor->plan, floor->plan->map->start.cell);
    Siege siege = {floor, floor->plan, distances};
    g_autoptr(GArray) rooms = shuffle_rooms(floor);
    put_roamers(&siege, rooms);
    put_in_rooms(&siege, rooms, floor_share(floor, CELLS_FOR_A_BRAZIER), put_brazier);
    if (floor->depth >= FIRST_DARK_DEPTH)
        put_in_rooms(&siege, rooms, floor_share(floor, 2 * CELLS_FOR_A_BRAZIER), put_darkness);
    put_in_corridors(&siege);
}
