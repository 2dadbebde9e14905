#include "view/feature_mesh.h"

#include "base/curve.h"
#include "view/decor.h"
#include "view/dimensions.h"
#include "view/door_mesh.h"
#include "view/house.h"

#include <cglm/struct.h>

enum { STEP_COUNT = 6, GATE_BARS = 9, DISC_SIDES = 20 };

static const float FLIGHT_RISE = 0.3F;
static const float FLIGHT_LENGTH = 0.84F;
static const float FLIGHT_HALF_WIDTH = 0.36F;
static const float PIT_HALF_WIDTH = 0.35F;
static const float SHAFT_DEPTH = 1.2F;
static const float INLAY_HEIGHT = 0.004F;

// Strips of FITTING_IRON.
static const Rect IRON_BAR = {0.1F, 0, 0.04F, 0.85F};
static const Rect IRON_RAIL = {0, 0.3F, 1, 0.04F};

bool feature_mesh_moves(const Map *map, Cell cell) {
    return map_locate(map, &cell) &&
           (map_find(map, cell, FEATURE_GATE) || map_find(map, cell, FEATURE_PLATE));
}

// A step is three stones wide, so that they keep their proportions.
static void add_step(Mason *mason, Direction back, int step, float rise) {
    const float tread = FLIGHT_LENGTH / STEP_COUNT;
    const float stone = 2 * FLIGHT_HALF_WIDTH / 3;
    float top = rise * (float)(step + 1) / STEP_COUNT;
    for (int i = 0; i < 3; i++)
        mason_add_box(mason,
                      &(Box){.side = back,
                             .along = {i * stone - FLIGHT_HALF_WIDTH, (i + 1) * stone - FLIGHT_HALF_WIDTH},
                             .y = {glm_min(top - 0.06F, 0), top},
                             .depth = {FLIGHT_LENGTH - (step + 1) * tread, FLIGHT_LENGTH - step * tread},
                             .layer = mason->trim,
                             .source = trim_block(step * 3 + i),
                             .tone = 0.25F});
}

static void add_parapets(Mason *mason, Direction back) {
    enum { STONES = 4 };
    for (int i = 0; i < 2 * STONES; i++) {
        float left = i < STONES ? -FLIGHT_HALF_WIDTH - 0.06F : FLIGHT_HALF_WIDTH - 0.01F;
        float near = FLIGHT_LENGTH - 0.19F * (float)(i % STONES);
        mason_add_box(mason, &(Box){.side = back,
                                    .along = {left, left + 0.07F},
                                    .y = {0, i % STONES == 0 ? 0.24F : 0.15F},
                                    .depth = {near - 0.19F, near},
                                    .layer = mason->trim,
                                    .source = trim_block(i)});
    }
}

// The flight stays below the eye. Where there is a wall, a picture in an archway carries it on.
static void add_stairs(Mason *mason, const Feature *stairs) {
    Direction back;
    bool has_wall = decor_stairway(mason->map, mason->cell, &back);
    float rise = stairs->leads_up ? FLIGHT_RISE : -FLIGHT_RISE;
    if (!has_wall && stairs->leads_up)
        return;
    for (int step = 0; step < STEP_COUNT; step++)
        add_step(mason, back, step, rise);
    if (!stairs->leads_up)
        add_parapets(mason, back);
    if (has_wall)
        door_add_archway(
            mason, back,
            palette_fitting(mason->palette, stairs->leads_up ? FITTING_STAIRWAY_UP : FITTING_STAIRWAY_DOWN),
            rise);
}

static void add_kerb(Mason *mason) {
    enum { STONES = 4 };
    const float inner = 0.5F - PIT_HALF_WIDTH;
    const float length = (2 * PIT_HALF_WIDTH + 0.05F) / STONES;
    for (int i = 0; i < DIRECTION_COUNT * STONES; i++) {
        float left = (float)(i % STONES) * length - PIT_HALF_WIDTH;
        mason_add_box(mason, &(Box){.side = i / STONES,
                                    .along = {left, left + length},
                                    .y = {-0.05F, 0.012F + 0.005F * (float)(i % 3)},
                                    .depth = {inner - 0.05F, inner + 0.004F},
                                    .layer = mason->trim,
                                    .source = trim_block(i)});
    }
}

static Box slab(float half_width, float height, Layer layer, Rect source) {
    return (Box){.along = {-half_width, half_width},
                 .y = {0, height},
                 .depth = {0.5F - half_width, 0.5F + half_width},
                 .layer = layer,
                 .source = source};
}

static void add_plate(Mason *mason, float pressed) {
    Box rim = slab(0.27F, 0.01F, palette_fitting(mason->palette, FITTING_IRON), (Rect){0, 0, 0.8F, 0.8F});
    Box stone = slab(0.23F, 0.04F - 0.026F * pressed, mason->trim, trim_block(3));
    stone.tone = 0.3F;
    mason_add_box(mason, &stone);
    mason_add_box(mason, &rim);
}

static void add_spinner(Mason *mason) {
    const float radius = 0.38F;
    for (int i = 0; i < DISC_SIDES; i += 2) {
        Quad quad = {.layer = palette_fitting(mason->palette, FITTING_SPINNER)};
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            float angle = 2 * GLM_PIf * (float)((i + corner) % DISC_SIDES) / DISC_SIDES;
            vec2s unit = corner == 0 ? GLMS_VEC2_ZERO : (vec2s){{sinf(angle), cosf(angle)}};
            quad.corners[corner] = (vec3s){{radius * unit.x, 2 * INLAY_HEIGHT, radius * unit.y}};
            quad.uv[corner] = (vec2s){{0.5F + 0.49F * unit.x, 0.5F + 0.49F * unit.y}};
        }
        mason_add(mason, &quad);
    }
}

// Each of its two cells holds half of the gate's thickness. What has risen past the ceiling is left out.
static void add_gate(Mason *mason, Direction side, float raised) {
    float bottom = 0.98F * raised;
    Box bar = {.side = side,
               .y = {bottom, CEILING_HEIGHT},
               .depth = {0, 0.011F},
               .layer = palette_fitting(mason->palette, FITTING_IRON),
               .source = IRON_BAR,
               .tone = 0.3F};
    bar.source.y += bar.source.height * bottom / CEILING_HEIGHT;
    bar.source.height *= 1 - bottom / CEILING_HEIGHT;
    for (int i = 0; i < GATE_BARS; i++) {
        float middle = 0.1F * (float)(2 * i + 1 - GATE_BARS) / 2;
        bar.along[0] = middle - 0.011F;
        bar.along[1] = middle + 0.011F;
        bar.source.x = IRON_BAR.x * (float)i;
        mason_add_box(mason, &bar);
    }
    for (int i = 0; bottom + 0.1F + 0.27F * i < CEILING_HEIGHT - 0.04F; i++) {
        float y = bottom + 0.1F + 0.27F * i;
        mason_add_box(mason, &(Box){.side = side,
                                    .along = {-0.49F, 0.49F},
                                    .y = {y, y + 0.032F},
                                    .depth = {0, 0.017F},
                                    .layer = bar.layer,
                                    .source = IRON_RAIL,
                                    .tone = bar.tone});
    }
}

// The stone that a lever's wheel and handle, which are billboards, are fixed to.
static void add_lever_block(Mason *mason, Direction side) {
    LeverMount mount = decor_lever(mason->map, mason->cell, side);
    float half = 0.14F * mount.scale;
    mason_add_box(mason, &(Box){.side = side,
                                .along = {mount.along - half, mount.along + half},
                                .y = {mount.on_wall ? mount.y - half : 0, mount.y + half},
                                .depth = {mount.on_wall ? 0 : mount.depth - 0.1F, mount.depth},
                                .layer = mason->trim,
                                .source = trim_block(5)});
}

static void add_plaque(Mason *mason, Direction side) {
    mason_add_box(mason, &(Box){.side = side,
                                .along = {-0.22F, 0.22F},
                                .y = {0.43F, 0.69F},
                                .depth = {0, 0.022F},
                                .layer = palette_fitting(mason->palette, FITTING_PLAQUE),
                                .source = WHOLE_TEXTURE,
                                .tone = 0.3F});
}

// Any of an edge's gates stops the party, so the lowest is the one to show.
static float lowest_gate(const Mason *mason, const Scene *scene, Direction side) {
    float lowest = 1;
    for (Standings here = map_standing(mason->map, mason->cell); here.first < here.end; here.first++)
        if (here.first->feature->kind == FEATURE_GATE && !here.first->feature->picture &&
            here.first->side == side)
            lowest = glm_min(lowest, scene->flags[here.first->feature->needs]);
    return lowest;
}

static void add_feature(Mason *mason, const Scene *scene, Cell cell, Standing standing) {
    const Feature *feature = standing.feature;
    Face look = face_look(map_face(mason->map, mason->cell, standing.side));
    // What hangs on a secret door must not be left in the air as it opens.
    bool can_hang = !passage_swing(&scene->passage, cell, standing.side);
    if (feature->kind == FEATURE_STAIRS) {
        add_stairs(mason, feature);
    } else if (feature->kind == FEATURE_PIT) {
        add_kerb(mason);
    } else if (feature->kind == FEATURE_PLATE) {
        add_plate(mason, (float)ease(1.5 - 2 * hypot(scene->party.x - cell.x, scene->party.z - cell.y)));
    } else if (feature->kind == FEATURE_HOUSE) {
        house_add_mesh(mason, standing.side);
    } else if (feature->kind == FEATURE_SPINNER) {
        add_spinner(mason);
    } else if (feature->kind == FEATURE_TRAP) {
        Box grille = slab(0.25F, INLAY_HEIGHT, palette_fitting(mason->palette, FITTING_TRAP), WHOLE_TEXTURE);
        mason_add_box(mason, &grille);
    } else if (feature->kind == FEATURE_GATE && look == FACE_OPEN) {
        add_gate(mason, standing.side, lowest_gate(mason, scene, standing.side));
    } else if (feature->kind == FEATURE_SWITCH && can_hang) {
        add_lever_block(mason, standing.side);
    } else if (feature->kind == FEATURE_SIGN && feature->has_side && look == FACE_WALL && can_hang) {
        add_plaque(mason, standing.side);
    }
}

// Of several of one kind in one spot, only the first is built.
void feature_mesh_add(Mason *mason, const Scene *scene, Cell cell) {
    bool is_built[FEATURE_KIND_COUNT][DIRECTION_COUNT + 1] = {0};
    for (Standings here = map_standing(mason->map, mason->cell); here.first < here.end; here.first++) {
        bool *built = &is_built[here.first->feature->kind]
                               [here.first->feature->has_side ? here.first->side : DIRECTION_COUNT];
        // A gate with a look is a billboard.
        if (here.first->feature->kind == FEATURE_GATE && here.first->feature->picture)
            continue;
        if (!*built)
            add_feature(mason, scene, cell, *here.first);
        *built = true;
    }
}

// `hole` is in plan, for someone facing `side`: x along it, and y from it into the cell.
static void add_holed_floor(Mason *mason, Layer layer, Direction side, Rect hole) {
    const Rect whole = {-0.5F, 0, 1, 1};
    vec3s outer[QUAD_CORNERS];
    vec3s inner[QUAD_CORNERS];
    vec3s bottom[QUAD_CORNERS];
    for (int i = 0; i < QUAD_CORNERS; i++) {
        outer[i] = side_point(side, rect_corner(whole, i).x, 0, rect_corner(whole, i).y);
        inner[i] = bottom[i] = side_point(side, rect_corner(hole, i).x, 0, rect_corner(hole, i).y);
        bottom[i].y = -SHAFT_DEPTH;
    }
    for (int i = 0; i < QUAD_CORNERS; i++) {
        int next = (i + 1) % QUAD_CORNERS;
        Quad floor = {.corners = {outer[i], outer[next], inner[next], inner[i]}, .layer = layer};
        for (int corner = 0; corner < QUAD_CORNERS; corner++)
            floor.uv[corner] = (vec2s){{floor.corners[corner].x + 0.5F, floor.corners[corner].z + 0.5F}};
        mason_add(mason, &floor);
        mason_add_patch(mason, (vec3s[]){inner[next], bottom[next], bottom[i], inner[i]}, mason->masonry,
                        (Rect){0.15F, 0, 0.7F, 1});
    }
    mason_add_patch(mason, bottom, layer, WHOLE_TEXTURE);
}

void feature_mesh_add_floor(Mason *mason, Layer layer) {
    const Feature *stairs = map_find(mason->map, mason->cell, FEATURE_STAIRS);
    if (stairs && !stairs->leads_up) {
        Direction back;
        decor_stairway(mason->map, mason->cell, &back);
        add_holed_floor(
            mason, layer, back,
            (Rect){-FLIGHT_HALF_WIDTH, WALL_INSET, 2 * FLIGHT_HALF_WIDTH, FLIGHT_LENGTH - WALL_INSET});
    } else if (map_find(mason->map, mason->cell, FEATURE_PIT)) {
        add_holed_floor(mason, layer, DIRECTION_NORTH,
                        rect_around(0, 0.5F, 2 * PIT_HALF_WIDTH, 2 * PIT_HALF_WIDTH));
    } else {
        mason_add_level(mason, 0, layer);
    }
}
