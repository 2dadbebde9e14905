#include "generate/plan.h"

enum { SHORTEST_WITH_TWO_DOORS = 3 };

Plan *plan_create(int width, int height) {
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){.map = map_create("", width, height, false),
                   .tiles = g_new(Tile, (size_t)width * height),
                   .rooms = g_array_new(FALSE, FALSE, sizeof(Room)),
                   .doorways = g_array_new(FALSE, FALSE, sizeof(Doorway))};
    for (int i = 0; i < width * height; i++)
        plan->tiles[i] = (Tile){.room = NO_ROOM};
    return plan;
}

void plan_destroy(Plan *plan) {
    if (!plan)
        return;
    map_destroy(plan->map);
    g_free(plan->tiles);
    g_array_unref(plan->rooms);
    g_array_unref(plan->doorways);
    g_free(plan);
}

Area outline_bounds(Outline outline, Pose mouth) {
    Area bounds = {mouth.cell, mouth.cell};
    area_include(&bounds, outline_cell(outline, mouth, 0, 0));
    area_include(&bounds, outline_cell(outline, mouth, outline.width - 1, outline.length - 1));
    return bounds;
}

void plan_dig(Plan *plan, Cell cell, int room, TileKind kind) {
    *plan_tile(plan, cell) = (Tile){.room = room, .kind = kind};
    plan->open_count++;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Cell next = cell_toward(cell, side);
        bool is_joined =
            kind == TILE_FLOOR && plan_kind(plan, next) == TILE_FLOOR && plan_tile(plan, next)->room == room;
        Face face = is_joined ? FACE_OPEN : FACE_WALL;
        map_set_edge(plan->map, cell, side, face, face);
    }
}

void plan_open_way(Plan *plan, Pose edge, Face face) {
    map_set_edge(plan->map, edge.cell, edge.facing, face, face);
    plan_tile(plan, edge.cell)->is_threshold = true;
    plan_tile(plan, pose_ahead(edge).cell)->is_threshold = true;
}

static void hang_cell_doors(Plan *plan, const Room *room) {
    for (int ahead = 0; ahead < room->outline.length; ahead++) {
        Cell aisle = outline_cell(room->outline, room->mouth, room->outline.width / 2, ahead);
        map_set_edge(plan->map, aisle, direction_left(room->mouth.facing), FACE_DOOR, FACE_DOOR);
        map_set_edge(plan->map, aisle, direction_right(room->mouth.facing), FACE_DOOR, FACE_DOOR);
    }
}

int plan_add_room(Plan *plan, Outline outline, Pose mouth) {
    Room room = {.outline = outline, .mouth = mouth, .bounds = outline_bounds(outline, mouth)};
    int index = plan_room_count(plan);
    g_array_append_val(plan->rooms, room);
    plan->shape_counts[outline.shape]++;
    for (int ahead = 0; ahead < outline.length; ahead++)
        for (int across = 0; across < outline.width; across++) {
            Cell cell = outline_cell(outline, mouth, across, ahead);
            TileKind kind = outline_tile(outline, across, ahead);
            if (kind >= TILE_FLOOR)
                plan_dig(plan, cell, index, kind);
            else
                plan_tile(plan, cell)->kind = kind;
        }
    if (outline.shape == SHAPE_CELL_BLOCK)
        hang_cell_doors(plan, &room);
    return index;
}

static bool likes_a_door(const Plan *plan, Cell cell) {
    const Tile *tile = plan_tile(plan, cell);
    return tile->kind == TILE_FLOOR && shape_def(plan_room(plan, tile->room)->outline.shape)->has_doors;
}

void plan_connect(Plan *plan, Pose from, const Pose *path, int count, int to) {
    Doorway doorway = {from, plan_tile(plan, from.cell)->room, to};
    g_array_append_val(plan->doorways, doorway);
    plan_room(plan, doorway.from)->doorway_count++;
    plan_room(plan, to)->doorway_count++;
    for (int i = 0; i < count; i++)
        plan_dig(plan, path[i].cell, to, TILE_PASSAGE);
    for (int i = 0; i + 1 < count; i++)
        map_set_edge(plan->map, path[i].cell, path[i].facing, FACE_OPEN, FACE_OPEN);
    Pose last = count > 0 ? path[count - 1] : from;
    bool has_last_door = likes_a_door(plan, pose_ahead(last).cell);
    bool has_first_door =
        likes_a_door(plan, from.cell) && (!has_last_door || count >= SHORTEST_WITH_TWO_DOORS);
    plan_open_way(plan, from, has_first_door ? FACE_DOOR : FACE_OPEN);
    // Two rooms with only a wall between would run together without a door.
    plan_open_way(plan, last, has_last_door || count == 0 ? FACE_DOOR : FACE_OPEN);
}

void plan_wall_up(Plan *plan, guint doorway) {
    Doorway gone = *plan_doorway(plan, doorway);
    map_set_edge(plan->map, gone.at.cell, gone.at.facing, FACE_WALL, FACE_WALL);
    plan_room(plan, gone.from)->doorway_count--;
    plan_room(plan, gone.to)->doorway_count--;
    g_array_remove_index_fast(plan->doorways, doorway);
}

bool plan_suits_doorway(const Plan *plan, Pose wall) {
    TileKind kind = plan_kind(plan, wall.cell);
    if ((kind != TILE_FLOOR && kind != TILE_PASSAGE) || plan_tile(plan, wall.cell)->is_taken ||
        map_face(plan->map, wall.cell, wall.facing) != FACE_WALL)
        return false;
    for (int turn = -1; turn <= 1; turn += 2) {
        Direction side = direction_turned(wall.facing, turn);
        if (map_face(plan->map, wall.cell, side) == FACE_OPEN &&
            map_face(plan->map, cell_toward(wall.cell, side), wall.facing) != FACE_WALL)
            return false;
    }
    return true;
}

int *plan_distances(const Plan *plan, Cell start) {
    int *distances = g_new(int, plan_area(plan));
    for (int i = 0; i < plan_area(plan); i++)
        distances[i] = OUT_OF_REACH;
    g_autofree Cell *queue = g_new(Cell, plan->open_count);
    int end = 0;
    queue[end++] = start;
    distances[map_index(plan->map, start)] = 0;
    for (int i = 0; i < end; i++)
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Cell next = cell_toward(queue[i], side);
            if (map_face(plan->map, queue[i], side) == FACE_WALL ||
                distances[map_index(plan->map, next)] != OUT_OF_REACH)
                continue;
            distances[map_index(plan->map, next)] = distances[map_index(plan->map, queue[i])] + 1;
            queue[end++] = next;
        }
    return distances;
}
