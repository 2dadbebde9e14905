#include "view/cell_mesh.h"

#include "view/dimensions.h"
#include "view/door_mesh.h"
#include "view/vault_mesh.h"

// Walls run this far past the floor and the ceiling, as they share no vertices with them.
static const float OVERLAP = 0.02F;

// Lamps cannot be placed to suit doors, and a door must be seen from afar.
static const float DOOR_TONE = 0.4F;

// A wall's face stops where it meets the next one in its cell, and otherwise runs to the cell's border.
// There the neighbour's face or post takes over, from the very same vertices.
static float wall_end(const Mason *mason, Direction side, End end) {
    return (float)end * (mason->solid[direction_turned(side, end)] ? 0.5F - WALL_INSET : 0.5F);
}

static void add_wall(Mason *mason, Direction side, bool is_door, float swing) {
    Panel wall = {.side = side,
                  .left = {{wall_end(mason, side, END_LEFT), -OVERLAP}},
                  .right = {{wall_end(mason, side, END_RIGHT), -OVERLAP}},
                  .level = CEILING_HEIGHT + OVERLAP,
                  .depth = WALL_INSET,
                  .surface = is_door ? SURFACE_DOOR : decor_wall(mason->map, mason->cell, side),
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
    vault_add_post(mason, side,
                   &(Post){.half_width = WALL_INSET,
                           .bottom = -OVERLAP,
                           .top = CEILING_HEIGHT + OVERLAP,
                           .surface = SURFACE_WALL_1,
                           .source = {0, 0, 2 * WALL_INSET, 1}});
}

static void add_level(Mason *mason, float y, Layer surface) {
    float far = y < EYE_HEIGHT ? -0.5F : 0.5F;
    vec3s corners[] = {{{-0.5F, y, far}}, {{-0.5F, y, -far}}, {{0.5F, y, -far}}, {{0.5F, y, far}}};
    mason_add_patch(mason, corners, surface, WHOLE_TEXTURE);
}

void cell_mesh_build(const CellMeshDesc *desc, Cell cell, GArray *vertices) {
    Mason mason = {.map = desc->map, .cell = cell, .vertices = vertices};
    if (!map_locate(desc->map, &mason.cell))
        return;
    bool is_door[DIRECTION_COUNT];
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Face look = face_look(map_face(desc->map, mason.cell, side));
        mason.solid[side] = look != FACE_OPEN;
        is_door[side] = look == FACE_DOOR;
    }
    for (int side = 0; side < DIRECTION_COUNT; side++)
        (desc->dressed ? vault_add_pillar : add_wall_cap)(&mason, side);
    for (int side = 0; side < DIRECTION_COUNT && desc->dressed; side++) {
        vault_add_arch(&mason, side);
        if (is_door[side])
            door_add_frame(&mason, side);
    }
    for (int side = 0; side < DIRECTION_COUNT; side++)
        if (mason.solid[side])
            add_wall(&mason, side, is_door[side],
                     passage_swing(&desc->passage, cell, side) * desc->passage.openness);
    bool moonlit = desc->dressed && decor_lamp(desc->map, mason.cell).kind == LAMP_MOON;
    add_level(&mason, 0, decor_floor(desc->map, mason.cell));
    add_level(&mason, CEILING_HEIGHT, moonlit ? SURFACE_GRATE : SURFACE_CEILING);
}
