#include "game/atlas.h"

#include <glib.h>
#include <stdlib.h>

// About as far as the lantern shows the floor.
enum { VIEW_DEPTH = 4 };

// The low bits of a cell's byte are its sides that have been passed, by direction.
enum { SEEN = 1 << DIRECTION_COUNT };

struct Atlas {
    const Map *map;
    uint8_t *cells;
};

Atlas *atlas_create(const Map *map) {
    Atlas *atlas = g_new(Atlas, 1);
    *atlas = (Atlas){.map = map, .cells = g_malloc0(map_cell_count(map))};
    return atlas;
}

void atlas_destroy(Atlas *atlas) {
    if (!atlas)
        return;
    g_free(atlas->cells);
    g_free(atlas);
}

// Follows the line from the party's cell to the one `ahead` and `aside` of it, until something is in the way.
static void look_along(Atlas *atlas, Pose pose, int ahead, int aside) {
    Direction sideways = aside < 0 ? direction_left(pose.facing) : direction_right(pose.facing);
    int across = abs(aside);
    Cell cell = pose.cell;
    for (int gone_ahead = 0, gone_across = 0; gone_ahead < ahead || gone_across < across;) {
        bool ahead_is_next = (2 * gone_ahead + 1) * across <= (2 * gone_across + 1) * ahead;
        Direction direction = ahead_is_next ? pose.facing : sideways;
        if (map_face(atlas->map, cell, direction) != FACE_OPEN)
            return;
        cell = cell_toward(cell, direction);
        map_locate(atlas->map, &cell);
        atlas->cells[map_index(atlas->map, cell)] |= SEEN;
        gone_ahead += ahead_is_next;
        gone_across += !ahead_is_next;
    }
}

void atlas_look(Atlas *atlas, Pose pose) {
    atlas_enter(atlas, pose.cell);
    for (int ahead = 0; ahead <= VIEW_DEPTH; ahead++) {
        int breadth = MAX(ahead, 1);
        for (int aside = -breadth; aside <= breadth; aside++)
            look_along(atlas, pose, ahead, aside);
    }
}

void atlas_enter(Atlas *atlas, Cell cell) {
    atlas->cells[map_index(atlas->map, cell)] |= SEEN;
}

void atlas_pass(Atlas *atlas, Cell cell, Direction side) {
    atlas->cells[map_index(atlas->map, cell)] |= 1U << side;
    Cell beyond = cell_toward(cell, side);
    if (map_locate(atlas->map, &beyond))
        atlas->cells[map_index(atlas->map, beyond)] |= 1U << direction_opposite(side);
}

bool atlas_has_seen(const Atlas *atlas, Cell cell) {
    return atlas->cells[map_index(atlas->map, cell)] & SEEN;
}

Face atlas_face(const Atlas *atlas, Cell cell, Direction side) {
    Face face = map_face(atlas->map, cell, side);
    bool found = atlas->cells[map_index(atlas->map, cell)] & 1U << side;
    return found ? face : face_look(face);
}
