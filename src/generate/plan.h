// A floor's walls, and the rooms that they make. It begins as solid rock.
// Every open tile belongs to one room, corridors included, and a room's tiles are always joined among
// themselves. Rooms meet only at doorways, so whatever holds of the graph of doorways holds of the map.
#pragma once

#include "content/map.h"
#include "generate/shape.h"

#include <glib.h>

enum { NO_ROOM = -1, ENTRANCE_ROOM = 0, OUT_OF_REACH = G_MAXINT / 4 };

typedef struct {
    int room;
    TileKind kind;
    bool is_threshold; // a way out leads through it, so it is kept clear
    bool is_taken;     // something stands in it
} Tile;

typedef struct {
    Outline outline;
    Pose mouth; // its first tile, facing in
    Area bounds;
    int doorway_count;
    bool is_beyond_lock;
    bool is_spoken_for; // it has been given its purpose
} Room;

// The edge on `at.facing` of `at.cell`, which is in the room `from`. Any corridor belongs to `to`.
typedef struct {
    Pose at;
    int from, to;
} Doorway;

typedef struct {
    Map *map;                      // its start is the dead end of the entrance's corridor
    Tile *tiles;                   // by map_index
    GArray *rooms;                 // each Room
    GArray *doorways;              // each Doorway
    int shape_counts[SHAPE_COUNT]; // of rooms
    int open_count;                // of tiles
} Plan;

Plan *plan_create(int width, int height);
void plan_destroy(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_destroy)

static inline int plan_area(const Plan *plan) {
    return plan->map->width * plan->map->height;
}

// `cell` must be on the map.
static inline Tile *plan_tile(const Plan *plan, Cell cell) {
    return &plan->tiles[map_index(plan->map, cell)];
}

// Off the map is all pier.
static inline TileKind plan_kind(const Plan *plan, Cell cell) {
    return map_contains(plan->map, cell) ? plan_tile(plan, cell)->kind : TILE_PIER;
}

static inline bool plan_is_open(const Plan *plan, Cell cell) {
    return plan_kind(plan, cell) >= TILE_FLOOR;
}

static inline int plan_room_count(const Plan *plan) {
    return (int)plan->rooms->len;
}

static inline Room *plan_room(const Plan *plan, int room) {
    return &g_array_index(plan->rooms, Room, room);
}

static inline Doorway *plan_doorway(const Plan *plan, guint doorway) {
    return &g_array_index(plan->doorways, Doorway, doorway);
}

static inline Pose pose_ahead(Pose pose) {
    return (Pose){cell_toward(pose.cell, pose.facing), pose.facing};
}

// Whether there is floor just to its left or right.
static inline bool plan_is_hugged(const Plan *plan, Pose pose) {
    return plan_is_open(plan, cell_toward(pose.cell, direction_left(pose.facing))) ||
           plan_is_open(plan, cell_toward(pose.cell, direction_right(pose.facing)));
}

// The same edge, seen from the other cell.
static inline Pose pose_from_beyond(Pose pose) {
    return (Pose){cell_toward(pose.cell, pose.facing), direction_opposite(pose.facing)};
}

// Steps `cell` through an area row by row. It begins at `area.first`, and is done once outside.
static inline Cell area_next(Area area, Cell cell) {
    return cell.x < area.last.x ? (Cell){cell.x + 1, cell.y} : (Cell){area.first.x, cell.y + 1};
}

static inline Area plan_bounds(const Plan *plan) {
    return (Area){{0, 0}, {plan->map->width - 1, plan->map->height - 1}};
}

Area outline_bounds(Outline outline, Pose mouth);

// Carves it, and returns its index. It has no doorway yet.
int plan_add_room(Plan *plan, Outline outline, Pose mouth);

// Opens one tile, walled all round.
void plan_dig(Plan *plan, Cell cell, int room, TileKind kind);

// Sets both faces of an edge, and keeps the tiles on either side clear.
void plan_open_way(Plan *plan, Pose edge, Face face);

// Digs from the tile `from` through the `count` poses of `path` to the tile of room `to` that the last one
// faces. Each end has a door if its room likes them, but a short corridor has only one.
void plan_connect(Plan *plan, Pose from, const Pose *path, int count, int to);

// The last doorway takes its index. Its corridor is left as a dead end.
void plan_wall_up(Plan *plan, guint doorway);

// Whether a doorway could be cut there: it is a room's wall, with no other way out beside it.
bool plan_suits_doorway(const Plan *plan, Pose wall);

// The steps from `start` to each tile, by map_index, or OUT_OF_REACH. The caller frees them.
int *plan_distances(const Plan *plan, Cell start);

static inline int plan_distance(const Plan *plan, const int *distances, int room) {
    return distances[map_index(plan->map, plan_room(plan, room)->mouth.cell)];
}
