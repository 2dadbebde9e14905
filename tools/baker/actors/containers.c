// Things that hold something: the pot, the crate and the chest.
#include "actor.h"

enum {
    POT_TEETH = 14,
    CRATE_PLANKS = 4,
    CHEST_PLANKS = 3,
    LID_STAVES = 6,
    ARCH_CORNERS = 12,
    CHEST_GAPE = 92
};

static const Material CLAY = {.colour = 0xc07c4c, .stain = 0x7c4c34, .grime = 0.7f, .gloss = 0.25f};
static const Material SLIP = {.colour = 0xe0d0a8, .stain = 0x9c8460, .grime = 0.7f};
static const Material GLAZE = {.colour = 0x2c4c50, .stain = 0x24302c, .grime = 0.5f, .gloss = 0.6f};
static const Material DEAL = {.colour = 0xb48c58, .stain = 0x6c5034, .grime = 0.7f};
static const Material OAK = {.colour = 0x8c5434, .stain = 0x4c2c1c, .grime = 0.7f, .gloss = 0.15f};

// Half its width, the height of its box, and half its depth.
static const vec3s CHEST = {{32, 27, 19}};

static void paint_band(Sculpture *model, const Material *material, float bottom, float top) {
    sculpt_paint(model, material, 0);
    kit_box(model, xyz(0, (bottom + top) / 2, 0), xyz(40, (top - bottom) / 2, 40));
}

static void paint_pot(Sculpture *model) {
    paint_band(model, &GLAZE, 24, 36);
    paint_band(model, &SLIP, 37, 38.2f);
    paint_band(model, &SLIP, 21.6f, 22.8f);
    for (int i = 0; i < POT_TEETH; i++) {
        sculpt_push(model, (Placement){.yaw = 360.0f * i / POT_TEETH});
        sculpt_plate(model,
                     (Plate){.z = 22,
                             .half_thickness = 5,
                             .outline = POLYGON(xy(0, 25.5f), xy(3.2f, 30), xy(0, 34.5f), xy(-3.2f, 30))});
        sculpt_pop(model);
    }
}

static Image *draw_pot(void) {
    g_autoptr(Sculpture) model = monster_create(1);
    sculpt_push(model, (Placement){.pitch = 9, .yaw = -12});
    sculpt_part(model, &CLAY, 3);
    sculpt_lumps(model, (Lumps){.height = 0.3f, .frequency = 0.15f});
    sculpt_egg(model, xyz(0, 28, 0), xyz(22, 17, 22));
    sculpt_lathe(model, (Lathe){.rounding = 1,
                                .outline = POLYGON(xy(0, 1), xy(11, 1), xy(10, 4), xy(19, 21), xy(9, 44),
                                                   xy(9, 49), xy(13, 53), xy(0, 53))});
    sculpt_cut(model, &MATERIAL_DARK, 0.5f);
    sculpt_egg(model, xyz(0, 54, 0), xyz(10, 12, 10));
    SCULPT_LIMB(model, {6, 50, 9.5f, 0.6f}, {5, 45, 9.5f, 0.5f}, {9, 42, 12, 0.5f}, {8, 39, 15.6f, 0.3f});
    sculpt_cut(model, &SLIP, 0);
    sculpt_ball(model, xyz(7.5f, 54.5f, 11), 3.6f);
    paint_pot(model);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &CLAY, 0);
        SCULPT_LIMB(model, {10, 47, 0, 2}, {19, 50, 0, 2}, {24, 44, 0, 1.9f}, {20, 35, 0, 2.2f});
    }
    return monster_draw(model, ACTOR_SIZE);
}

static void plank(Sculpture *model, const Material *wood, vec3s centre, vec3s reach) {
    sculpt_part(model, wood, 0);
    sculpt_lumps(
        model,
        (Lumps){.height = 0.4f, .frequency = 0.7f, .grain = reach.x > reach.y ? xyz(1, 0, 0) : xyz(0, 1, 0)});
    kit_box(model, centre, reach);
}

// One face of a cube that is 50 across and centred on the origin.
static void crate_face(Sculpture *model) {
    for (int i = 0; i < CRATE_PLANKS; i++)
        plank(model, &MONSTER_WOOD, xyz(10.4f * i - 15.6f, 0, 22 + sculpt_jitter(model, 0.3f)),
              xyz(4.8f, 22, 1));
    sculpt_push(model, (Placement){.roll = 45});
    plank(model, &DEAL, xyz(0, 0, 23.4f), xyz(28, 3, 1));
    sculpt_pop(model);
    for (int edge = 0; edge < 4; edge++) {
        sculpt_push(model, (Placement){.roll = 90 * edge});
        plank(model, &DEAL, xyz(0, 21.8f, 24), xyz(24.6f, 3.2f, 1));
        sculpt_part(model, &MONSTER_PLATE, 0);
        sculpt_plate(model, (Plate){.z = 25,
                                    .half_thickness = 0.6f,
                                    .outline = POLYGON(xy(25.5f, 25.5f), xy(13, 25.5f), xy(13, 20),
                                                       xy(20, 20), xy(20, 13), xy(25.5f, 13))});
        irons_rivets(model, &MONSTER_BLADE, PATH({16, 22.8f, 25.6f, 1}, {22.8f, 16, 25.6f, 1}), 2);
        sculpt_pop(model);
    }
}

static Image *draw_crate(void) {
    const Placement faces[] = {{.yaw = 0}, {.yaw = 90}, {.pitch = -90}};
    g_autoptr(Sculpture) model = monster_create(2);
    sculpt_push(model, (Placement){.pitch = 4});
    sculpt_push(model, (Placement){.at = xyz(0, 25, 0), .yaw = -22});
    sculpt_part(model, &MATERIAL_DARK, 0);
    kit_box(model, xyz(0, 0, 0), xyz(21, 21, 21));
    for (size_t i = 0; i < G_N_ELEMENTS(faces); i++) {
        sculpt_push(model, faces[i]);
        crate_face(model);
        sculpt_pop(model);
    }
    return monster_draw(model, ACTOR_SIZE);
}

static void chest_box(Sculpture *model) {
    float half_plank = CHEST.y / CHEST_PLANKS / 2;
    for (int i = 0; i < CHEST_PLANKS; i++) {
        plank(model, &OAK, xyz(0, (2 * i + 1) * half_plank, 0), xyz(CHEST.x, half_plank - 0.25f, CHEST.z));
        sculpt_cut(model, &MATERIAL_DARK, 0);
        kit_box(model, xyz(0, CHEST.y, 0), xyz(CHEST.x - 3, 20, CHEST.z - 3));
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int end = -1; end <= 1; end += 2) {
            sculpt_part(model, &MONSTER_BRASS, 0);
            kit_box(model, xyz(CHEST.x - 2, CHEST.y / 2 - 1, end * (CHEST.z - 2)),
                    xyz(3, CHEST.y / 2 + 1, 3));
        }
        sculpt_part(model, &MONSTER_PLATE, 0);
        kit_box(model, xyz(15, CHEST.y / 2, CHEST.z), xyz(2.2f, CHEST.y / 2, 0.8f));
        for (int x = 15; x <= 30; x += 15)
            irons_rivets(model, &MONSTER_BRASS, PATH({x, 4, CHEST.z + 1, 1.1f}, {x, 23, CHEST.z + 1, 1.1f}),
                         3);
        sculpt_push(model, (Placement){.at = xyz(CHEST.x + 1.5f, 14, 0), .yaw = 90});
        kit_ring(model, xy(0, 0), xy(6, 5), 1.8f);
        sculpt_pop(model);
    }
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(model, (Plate){.z = CHEST.z,
                                .half_thickness = 1.6f,
                                .outline = POLYGON(xy(-7, 27), xy(7, 27), xy(7, 15), xy(0, 9), xy(-7, 15))});
    sculpt_cut(model, &MATERIAL_DARK, 0);
    sculpt_ball(model, xyz(0, 21, CHEST.z + 1.6f), 2.2f);
    SCULPT_LIMB(model, {0, 20, CHEST.z + 1.6f, 0.8f}, {0, 15.5f, CHEST.z + 1.6f, 1.3f});
}

// A slice of the lid's vault, which runs along z. Angles are turns.
static void lid_arch(Sculpture *model, float z, float half_width, float outer, vec2s angles) {
    float inner = outer - 2.5f;
    Polygon outline = {0};
    for (int i = 0; i < 2 * ARCH_CORNERS; i++) {
        bool is_outer = i < ARCH_CORNERS;
        float share = (is_outer ? i : 2 * ARCH_CORNERS - 1 - i) / (ARCH_CORNERS - 1.0f);
        vec2s corner = polar(is_outer ? outer : inner, glm_lerp(angles.x, angles.y, share));
        polygon_add(&outline, xy(corner.x, 0.8f * corner.y));
    }
    sculpt_plate(model, (Plate){.z = z, .half_thickness = half_width, .outline = outline});
}

static void chest_lid(Sculpture *model, float gape) {
    sculpt_push(model, (Placement){.at = xyz(0, CHEST.y + 0.6f, -CHEST.z), .pitch = -gape});
    sculpt_push(model, (Placement){.at = xyz(0, 0, CHEST.z), .yaw = 90});
    for (int i = 0; i < LID_STAVES; i++) {
        sculpt_part(model, &OAK, 0);
        sculpt_lumps(model, (Lumps){.height = 0.4f, .frequency = 0.7f, .grain = xyz(0, 0, 1)});
        lid_arch(model, 0, CHEST.x, CHEST.z, xy(0.5f * i / LID_STAVES, 0.5f * (i + 0.95f) / LID_STAVES));
    }
    for (int end = -1; end <= 1; end += 2) {
        Polygon gable = polygon_arc(xy(0, 0), CHEST.z - 1, 0, 0.5f);
        for (int i = 0; i < gable.count; i++)
            gable.corners[i].y *= 0.8f;
        sculpt_part(model, &OAK, 0);
        sculpt_plate(model, (Plate){.z = end * (CHEST.x - 1), .half_thickness = 1, .outline = gable});
        sculpt_part(model, &MONSTER_BRASS, 0);
        lid_arch(model, end * (CHEST.x - 2), 3, CHEST.z + 1, xy(0, 0.5f));
        sculpt_part(model, &MONSTER_PLATE, 0);
        lid_arch(model, end * 15, 2.2f, CHEST.z + 0.9f, xy(0, 0.5f));
    }
    sculpt_pop(model);
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_box(model, xyz(0, 2, 2 * CHEST.z + 1), xyz(3, 4, 1.4f));
    sculpt_pop(model);
}

static Sculpture *chest(float gape) {
    Sculpture *model = monster_create(3);
    sculpt_push(model, (Placement){.pitch = 6});
    sculpt_push(model, (Placement){.yaw = -20});
    chest_box(model);
    chest_lid(model, gape);
    return model;
}

// Both pictures take the open chest's frame, so that the box stays put as the lid rises.
static Image *draw_chest_with(float gape) {
    g_autoptr(Sculpture) open = chest(CHEST_GAPE);
    g_autoptr(Sculpture) model = chest(gape);
    return ink_draw(model, monster_framing(open, ACTOR_SIZE));
}

static Image *draw_chest(void) {
    return draw_chest_with(0);
}

static Image *draw_open_chest(void) {
    return draw_chest_with(CHEST_GAPE);
}

const Picture CONTAINER_PICTURES[] = {
    {.name = "pot", .draw_sprite = draw_pot, .is_paletted = true},
    {.name = "crate", .draw_sprite = draw_crate, .is_paletted = true},
    {.name = "chest", .draw_sprite = draw_chest, .is_paletted = true},
    {.name = "chest-open", .draw_sprite = draw_open_chest, .is_paletted = true},
    {0},
};
