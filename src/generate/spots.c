#include "generate/spots.h"

// From both sides, so not the back of a one-way door.
static bool is_wall(const Plan *plan, Cell cell, Direction side) {
    Pose beyond = pose_from_beyond((Pose){cell, side});
    return map_face(plan->map, cell, side) == FACE_WALL &&
           (!map_contains(plan->map, beyond.cell) ||
            map_face(plan->map, beyond.cell, beyond.facing) == FACE_WALL);
}

static bool suits(const Plan *plan, Spot spot, Pose pose) {
    Direction left = direction_left(pose.facing), right = direction_right(pose.facing);
    bool has_back = is_wall(plan, pose.cell, direction_opposite(pose.facing));
    if (spot == SPOT_WALL)
        return is_wall(plan, pose.cell, pose.facing) && !has_back;
    if (!has_back || !is_wall(plan, pose.cell, left))
        return false;
    if (spot == SPOT_NOOK)
        return is_wall(plan, pose.cell, right);
    return !is_wall(plan, pose.cell, pose.facing) && !is_wall(plan, pose.cell, right) &&
           map_face(plan->map, pose_ahead(pose).cell, right) == FACE_OPEN &&
           map_face(plan->map, cell_toward(pose.cell, right), pose.facing) == FACE_OPEN;
}

bool spot_is(const Plan *plan, Spot spot, Pose *pose) {
    const Tile *tile = plan_tile(plan, pose->cell);
    if (!plan_is_open(plan, pose->cell) || tile->is_taken)
        return false;
    pose->facing = direction_opposite(plan_room(plan, tile->room)->mouth.facing);
    if (spot == SPOT_ANY || (tile->is_threshold && spot != SPOT_NOOK))
        return spot == SPOT_ANY;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++, pose->facing = direction_right(pose->facing))
        if (suits(plan, spot, *pose))
            return true;
    return false;
}

static int squared_distance(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static bool is_in_room(const Plan *plan, int room, Cell cell) {
    return plan_tile(plan, cell)->room == room && plan_kind(plan, cell) != TILE_PASSAGE;
}

bool spot_find(const Plan *plan, int room, Spot spot, Cell near, Pose *found) {
    Area bounds = plan_room(plan, room)->bounds;
    int least = G_MAXINT;
    for (Cell cell = bounds.first; area_holds(bounds, cell); cell = area_next(bounds, cell)) {
        Pose pose = {.cell = cell};
        if (squared_distance(cell, near) < least && is_in_room(plan, room, cell) &&
            spot_is(plan, spot, &pose)) {
            least = squared_distance(cell, near);
            *found = pose;
        }
    }
    return least < G_MAXINT;
}

Cell room_middle(const Room *room) {
    return outline_cell(room->outline, room->mouth, room->outline.width / 2, room->outline.length / 2);
}

Cell room_head(const Room *room) {
    return outline_cell(room->outline, room->mouth, room->outline.width / 2, room->outline.length - 1);
}

static bool dig_nook(Plan *plan, int room, Pose wall, Pose *found) {
    Cell nook = pose_ahead(wall).cell;
    if (plan_kind(plan, nook) != TILE_ROCK || !is_in_room(plan, room, wall.cell) ||
        !plan_suits_doorway(plan, wall))
        return false;
    plan_dig(plan, nook, room, TILE_PASSAGE);
    plan_open_way(plan, wall, FACE_OPEN);
    *found = pose_from_beyond(wall);
    return true;
}

bool spot_make_nook(Plan *plan, int room, Pose *found) {
    const Room *whole = plan_room(plan, room);
    Direction ahead = whole->mouth.facing;
    if (spot_find(plan, room, SPOT_NOOK, room_head(whole), found) ||
        dig_nook(plan, room, (Pose){room_head(whole), ahead}, found))
        return true;
    for (int across = 0, turn = -1; turn <= 1; across = whole->outline.width - 1, turn += 2) {
        Cell side = outline_cell(whole->outline, whole->mouth, across, whole->outline.length / 2);
        if (dig_nook(plan, room, (Pose){side, direction_turned(ahead, turn)}, found))
            return true;
    }
    return false;
}

bool spot_of_honour(Plan *plan, int room, Pose *found) {
    Cell head = room_head(plan_room(plan, room));
    if (spot_make_nook(plan, room, found))
        return true;
    if (shape_def(plan_room(plan, room)->outline.shape)->is_narrow ||
        !spot_find(plan, room, SPOT_WALL, head, found))
        return false;
    found->facing = direction_opposite(found->facing);
    return true;
}
