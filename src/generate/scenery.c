#include "generate/scenery.h"

#include "generate/spots.h"

#include <string.h>

static int size_of(const char *picture) {
    static const struct {
        const char *picture;
        int size;
    } sizes[] = {{"statue", 140},        {"dead-tree", 160},  {"well", 100},    {"graves", 80},
                 {"murrans-mask", 150},  {"mint-press", 160}, {"mint-die", 80}, {"idol-of-bal", 160},
                 {"winding-wheel", 160}, {"barrels", 70}};
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(sizes) && strcmp(sizes[i].picture, picture) != 0)
        i++;
    return sizes[i].size;
}

static Cell cell_of(const Room *room, int across, int ahead) {
    return outline_cell(room->outline, room->mouth, across, ahead);
}

static bool is_free(const Floor *floor, Cell cell) {
    const Tile *tile = plan_tile(floor->plan, cell);
    return tile->kind == TILE_FLOOR && !tile->is_taken && !tile->is_threshold;
}

static void put_prop(Floor *floor, Cell cell, const char *picture) {
    if (is_free(floor, cell))
        floor_put(floor, (Piece){TOPIC_SCENERY, "prop", 0}, cell, "picture=\"%s\" size=\"%d\"", picture,
                  size_of(picture));
}

// Both or neither.
static void put_pair(Floor *floor, const Room *room, int across, int ahead, const char *picture) {
    Cell left = cell_of(room, across, ahead), right = cell_of(room, room->outline.width - 1 - across, ahead);
    if (!is_free(floor, left) || !is_free(floor, right))
        return;
    put_prop(floor, left, picture);
    put_prop(floor, right, picture);
}

static void put_rows(Floor *floor, const Room *room, int across, const char *picture) {
    for (int ahead = 1; ahead < room->outline.length - 1; ahead += 2)
        put_pair(floor, room, across, ahead, picture);
}

// On either side of the middle of the far wall.
static void hang_banners(Floor *floor, const Room *room) {
    for (int aside = -1; aside <= 1; aside += 2) {
        Cell cell = cell_of(room, room->outline.width / 2 + aside, room->outline.length - 1);
        if (floor->setting.mood->has_banners && plan_kind(floor->plan, cell) == TILE_FLOOR &&
            map_face(floor->plan->map, cell, room->mouth.facing) == FACE_WALL)
            floor_cover(floor, (Piece){TOPIC_SCENERY, "paint", 0}, (Area){cell, cell},
                        "side=\"%s\" wall=\"stone-wall-banner\"", direction_name(room->mouth.facing));
    }
}

static void put_centrepiece(Floor *floor, const Room *room) {
    Cell middle = room_middle(room);
    if (!is_free(floor, middle))
        return;
    put_prop(floor, middle, floor->setting.mood->centrepiece);
    if (floor->setting.mood->has_banners && room->outline.width >= 7 && room->outline.length >= 7)
        floor_cover(floor, (Piece){TOPIC_SCENERY, "paint", 0},
                    (Area){{middle.x - 1, middle.y - 1}, {middle.x + 1, middle.y + 1}},
                    "floor=\"cobbles-1 cobbles-2\"");
}

// The two far corners, or all four. They bar no way, since each leaves one round it.
static void fill_corners(Floor *floor, int room, const char *kind, int count) {
    Pose corner;
    for (int i = 0; i < count; i++)
        if (spot_find(floor->plan, room, SPOT_CORNER, room_head(plan_room(floor->plan, room)), &corner))
            floor_put_actor(floor, TOPIC_CLUTTER, corner.cell, kind, NULL);
}

static void dress_chamber(Floor *floor, int index) {
    enum { STORE, PANTRY, SHRINE, BARE, CHOICES };
    const Room *room = plan_room(floor->plan, index);
    int use = rng_weighted(&floor->rng, (const int[CHOICES]){3, 3, 3, 1}, CHOICES);
    if (use == STORE) {
        fill_corners(floor, index, "crate", 2);
        put_pair(floor, room, 0, 0, "barrels");
    } else if (use == PANTRY) {
        fill_corners(floor, index, "pot", 2);
    } else if (use == SHRINE) {
        put_pair(floor, room, 0, room->outline.length - 1, floor->setting.mood->ornament);
    }
}

static void dress(Floor *floor, int index) {
    const Room *room = plan_room(floor->plan, index);
    const Mood *mood = floor->setting.mood;
    switch (room->outline.shape) {
    case SHAPE_CLOSET:
        fill_corners(floor, index, "pot", room->is_spoken_for ? 0 : 1);
        break;
    case SHAPE_CHAMBER:
        dress_chamber(floor, index);
        break;
    case SHAPE_TEE:
        hang_banners(floor, room);
        fill_corners(floor, index, "pot", 2);
        break;
    case SHAPE_CROSS:
    case SHAPE_ROTUNDA:
        put_centrepiece(floor, room);
        hang_banners(floor, room);
        break;
    case SHAPE_CHAPEL:
        put_prop(floor, room_head(room), "statue");
        put_rows(floor, room, 0, "graves");
        break;
    case SHAPE_HALL:
        put_rows(floor, room, 0, mood->ornament);
        hang_banners(floor, room);
        put_centrepiece(floor, room);
        break;
    case SHAPE_COLONNADE:
        hang_banners(floor, room);
        fill_corners(floor, index, "pot", 4);
        break;
    case SHAPE_GALLERY:
        put_rows(floor, room, 0, mood->ornament);
        break;
    default:
        break;
    }
}

static void hang_welcome(Floor *floor) {
    Pose wall;
    if (spot_find(floor->plan, ENTRANCE_ROOM, SPOT_WALL, room_head(plan_room(floor->plan, ENTRANCE_ROOM)),
                  &wall))
        floor_hang_writing(floor, wall);
}

void scenery_dress_rooms(Floor *floor) {
    hang_welcome(floor);
    for (int room = 0; room < plan_room_count(floor->plan); room++)
        if (floor_has_plenty(floor))
            dress(floor, room);
}
