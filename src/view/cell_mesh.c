#include "view/cell_mesh.h"

#include "view/arch_mesh.h"
#include "view/decor.h"
#include "view/dimensions.h"
#include "view/door_mesh.h"
#include "view/feature_mesh.h"
#include "view/finish.h"
#include "view/pillar_mesh.h"

// Walls run this far past the floor and the ceiling, as they share no vertices with them.
static const float OVERLAP = 0.02F;

// Lamps cannot be placed to suit doors, and a door must be seen from afar.
static const float DOOR_TONE = 0.4F;

static Layer layer_of_wall(const Mason *mason, Direction side, bool is_door) {
    const Feature *house = map_find_on_side(mason->map, mason->cell, FEATURE_HOUSE, side);
    if (house)
        return palette_fitting(mason->palette, FITTING_HOUSES + house->service->kind);
    return palette_layer(mason->palette, finish_of(mason->game, mason->map, mason->cell,
                                                   is_door ? ROLE_DOOR : ROLE_WALL, side));
}

// A wall's face runs from border to border of its cell. There a neighbour's face or post takes over from the
// very same vertices, or else it ends in the middle of the wall that crosses it.
static void add_wall(Mason *mason, Direction side, bool is_door, float swing) {
    Panel wall = {.side = side,
                  .left = {{-0.5F, -OVERLAP}},
                  .right = {{0.5F, -OVERLAP}},
                  .level = CEILING_HEIGHT + OVERLAP,
                  .depth = WALL_INSET,
                  .layer = layer_of_wall(mason, side, is_door),
                  .tone = is_door ? DOOR_TONE : 0};
    if (swing != 0)
        door_add_opened(mason, &wall, swing);
    else
        mason_add_panel(mason, &wall);
}

// Closes the gap between the faces of walls that end at a corner of this cell, but are not its own.
static void add_wall_cap(Mason *mason, Direction side) {
    if (mason->solid[side] || mason->solid[direction_right(side)] ||
        !decor_is_walled(mason->map, corner_at(mason->cell, side, END_RIGHT)))
        return;
    pillar_add_post(mason, side,
                    &(Post){.half_width = WALL_INSET,
                            .bottom = -OVERLAP,
                            .top = CEILING_HEIGHT + OVERLAP,
                            .layer = mason->masonry,
                            .source = {0, 0, 2 * WALL_INSET, 1}});
}

bool cell_mesh_moves(const Scene *scene, Cell cell) {
    const Passage *passage = &scene->passage;
    return passage_swing(passage, cell, passage->direction) ||
           passage_swing(passage, cell, direction_opposite(passage->direction)) ||
           feature_mesh_moves(scene->map, cell);
}

static void add_sides(Mason *mason, const CellMeshDesc *desc, Cell cell) {
    const Passage *passage = &desc->scene->passage;
    bool is_door[DIRECTION_COUNT];
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        is_door[side] = face_look(map_face(mason->map, mason->cell, side)) == FACE_DOOR;
        (desc->dressed ? pillar_add : add_wall_cap)(mason, side);
    }
    for (int side = 0; side < DIRECTION_COUNT && desc->dressed; side++) {
        arch_add(mason, side);
        if (is_door[side])
            door_add_frame(mason, side);
    }
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (mason->solid[side])
            add_wall(mason, side, is_door[side], passage_swing(passage, cell, side) * passage->openness);
}

void cell_mesh_build(const CellMeshDesc *desc, Cell cell, GArray *vertices) {
    const Map *map = desc->scene->map;
    Mason mason = {
        .game = desc->scene->game, .map = map, .cell = cell, .palette = desc->palette, .vertices = vertices};
    if (!map_locate(map, &mason.cell))
        return;
    bool is_moonlit = desc->dressed && decor_lamp(map, mason.cell).kind == LAMP_MOON;
    const Surface *ceiling =
        finish_of(mason.game, map, mason.cell, is_moonlit ? ROLE_GRATE : ROLE_CEILING, 0);
    mason.trim = palette_layer(desc->palette, map->theme->surfaces[ROLE_TRIM].items[0]);
    mason.masonry = palette_layer(desc->palette, map->theme->surfaces[ROLE_WALL].items[0]);
    mason.is_roofed = ceiling->path;
    mason.is_dark = map_find(map, mason.cell, FEATURE_DARKNESS);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        mason.solid[side] = map_face(map, mason.cell, side) != FACE_OPEN;

    feature_mesh_add(&mason, desc->scene, cell);
    add_sides(&mason, desc, cell);
    feature_mesh_add_floor(
        &mason, palette_layer(desc->palette, finish_of(mason.game, map, mason.cell, ROLE_FLOOR, 0)));
    if (mason.is_roofed)
        mason_add_level(&mason, CEILING_HEIGHT, palette_layer(desc->palette, ceiling));
}
