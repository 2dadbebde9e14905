// A hooded skeleton, down on one knee to aim a crossbow.
#include "gaol.h"
#include "monster.h"

enum { QUIVER_BOLTS = 5, BOW_BINDINGS = 3 };

static const Material GREEN = {.colour = 0x627850, .stain = 0x38422e, .grime = 0.7f};
static const Material HOSE = {.colour = 0x948468, .stain = 0x54483c, .grime = 0.7f};
static const Material DARK_GREEN = {.colour = 0x506448, .stain = 0x303a2c, .grime = 0.7f};

static const Placement TRUNK = {.at = {{16, 40, 0}}, .pitch = 12, .yaw = -22, .roll = 4};
static const Placement CROSSBOW = {.at = {{-12, 76, 42}}, .pitch = 14, .yaw = -36, .scale = 1.2f};

static void cloak(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &DARK_GREEN,
                               .folds = 7,
                               .tatter = 0.25f,
                               .holes = 5,
                               .rows = {PATH({-4, 92, -4, 0.5f}, {14, 96, -6, 0.5f}, {28, 92, 10, 0.5f}),
                                        PATH({-4, 62, -14, 2}, {24, 64, -16, 2}, {46, 68, 6, 2}),
                                        PATH({0, 34, -20, 3}, {36, 32, -22, 3}, {62, 42, -2, 3}),
                                        PATH({4, 6, -22, 3}, {48, 0, -26, 4}, {86, 20, -10, 3})}});
}

static void boot(Sculpture *model, vec3s knee, vec3s ankle, vec3s toe) {
    sculpt_part(model, &MONSTER_LEATHER, 3);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.3f});
    SCULPT_LIMB(model, knot_at(mix(knee, ankle, 0.45f), 4.8f), knot_at(ankle, 4.2f));
    SCULPT_LIMB(model, knot_at(ankle, 4.8f), knot_at(mix(ankle, toe, 0.6f), 3.8f), knot_at(toe, 1.8f));
    armour_tube(model, &MONSTER_LEATHER, knot_at(mix(knee, ankle, 0.28f), 6.2f),
                knot_at(mix(knee, ankle, 0.5f), 5.8f), 1);
}

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s ankle, vec3s toe) {
    skeleton_limb(model, hip, knee, ankle, 2.7f);
    sculpt_part(model, &HOSE, 0);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.4f, .grain = glms_vec3_sub(knee, hip)});
    SCULPT_LIMB(model, knot_at(hip, 8), knot_at(mix(hip, knee, 0.85f), 5.2f));
    boot(model, knee, ankle, toe);
    armour_cop(model, &MONSTER_PLATE,
               (Placement){.at = advance(knee, xyz(0, 0, 1), 2), .yaw = -25, .scale = 0.85f});
}

// From the nock at the origin, 34 up y.
static void bolt(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_ROPE, 0);
    SCULPT_LIMB(model, {0, 0, 0, 0.7f}, {0, 28, 0, 0.7f});
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    sculpt_plate(model, (Plate){.half_thickness = 0.3f,
                                .outline = POLYGON(xy(0, 2), xy(2.8f, -0.5f), xy(2.6f, 6), xy(0, 10),
                                                   xy(-2.6f, 6), xy(-2.8f, -0.5f))});
    sculpt_part(model, &MONSTER_BLADE, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 27), xy(2.3f, 28), xy(0, 38))});
    sculpt_pop(model);
}

static void quiver(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(39, 100, -8), .roll = -30});
    armour_tube(model, &MONSTER_LEATHER, (Knot){0, 0, 0, 6.5f}, (Knot){0, -36, 0, 5}, 1);
    irons_cuff(model, &MONSTER_BRASS, 6.8f, 3);
    for (int i = 0; i < QUIVER_BOLTS; i++)
        bolt(model, (Placement){.at = xyz(4.6f * (i - 2), 19 + 4 * (i % 2), 3 * (i % 2)),
                                .roll = 180 - 8 * (i - 2),
                                .scale = 0.9f});
    sculpt_pop(model);
}

static void trunk(Sculpture *model) {
    sculpt_push(model, TRUNK);
    skeleton_trunk(model, &MATERIAL_BONE);
    cloth_drape(model, (Drape){.material = &DARK_GREEN,
                               .folds = 6,
                               .tatter = 0.4f,
                               .holes = 2,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 5, 0), xy(15, 10), 0.4f),
                                        cloth_row(xyz(0, -8, 2), xy(19, 14), 1),
                                        cloth_row(xyz(0, -20, 4), xy(20, 14), 1.6f)}});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    path_limb(model, cloth_row(xyz(0, 5, 0), xy(15.5f, 11), 2));
    cloth_drape(model, (Drape){.material = &GREEN,
                               .folds = 8,
                               .tatter = 0.35f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 61, 2), xy(9, 8), 0.3f),
                                        cloth_row(xyz(0, 54, 0), xy(21, 12), 0.7f),
                                        cloth_row(xyz(0, 39, 0), xy(27, 15), 1.3f)}});
    sculpt_push(model, (Placement){.at = xyz(0, 71, 10), .pitch = -8, .yaw = -2, .roll = 6, .scale = 1.4f});
    kit_skull(model, 6);
    skeleton_eyes(model, &MONSTER_SOUL);
    cloth_hood(model, &GREEN);
    sculpt_pop(model);
    sculpt_pop(model);
}

// Lies in x and z, and shoots along +z.
static void bow(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        Path arm = PATH({0, 0, 26, 2.3f}, {14, 0, 24, 2.1f}, {27, 0, 16, 1.6f}, {35, 0, 12, 1.2f},
                        {40, 0, 15, 0.4f});
        sculpt_part(model, &MONSTER_BRASS, 0);
        path_limb(model, arm);
        sculpt_paint(model, &MONSTER_BLADE, 0);
        sculpt_ball(model, xyz(39, 0, 17), 9);
        sculpt_part(model, &MONSTER_ROPE, 0);
        SCULPT_LIMB(model, {35, 0, 12, 0.4f}, {0, 3, -4, 0.4f});
        for (int i = 0; i < BOW_BINDINGS; i++) {
            sculpt_part(model, &MONSTER_ROPE, 0);
            sculpt_egg(model, xyz(3.5f + 1.5f * i, 0, 25.8f), xyz(0.9f, 2.9f, 2.9f));
        }
    }
}

static void crossbow(Sculpture *model) {
    sculpt_push(model, CROSSBOW);
    sculpt_push(model, (Placement){.roll = -8});
    bow(model);
    bolt(model, (Placement){.at = xyz(0, 4.4f, -4), .pitch = 90, .scale = 1.3f});
    sculpt_push(model, (Placement){.yaw = -90});
    sculpt_part(model, &MONSTER_WOOD, 0);
    sculpt_lumps(model, (Lumps){.height = 0.25f, .frequency = 1, .grain = xyz(1, 0, 0)});
    sculpt_plate(model, (Plate){.half_thickness = 2.2f,
                                .bevel = 0.6f,
                                .outline = POLYGON(xy(29, 3), xy(-10, 3), xy(-30, 0), xy(-31, -8),
                                                   xy(-10, -3), xy(20, -2.5f), xy(29, -4))});
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_box(model, xyz(-5, 0.2f, 0), xyz(2.5f, 3.3f, 2.5f));
    kit_box(model, xyz(19, 0.2f, 0), xyz(1, 3.2f, 2.5f));
    sculpt_pop(model);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void arm(Sculpture *model, float shoulder_x, vec3s elbow, float grip_z) {
    vec3s grip = placement_point(CROSSBOW, xyz(0, -3, grip_z));
    skeleton_limb(model, placement_point(TRUNK, xyz(shoulder_x, 48, 0)), elbow,
                  advance(grip, xyz(0, -1, 0), 4), 2.1f);
    armour_tube(model, &MONSTER_LEATHER, knot_at(mix(elbow, grip, 0.2f), 4.4f),
                knot_at(mix(elbow, grip, 0.7f), 3.4f), 3);
    hand_fist(model, (Hand){.material = &MATERIAL_BONE, .finger_radius = 1},
              (Placement){.at = advance(grip, xyz(0, 0, 1), 2), .roll = -85, .scale = 1.1f});
}

static void sculpt(Sculpture *model) {
    cloak(model);
    quiver(model);
    leg(model, xyz(7, 38, 2), xyz(-25, 44, 24), xyz(-28, 7, 18), xyz(-44, 3, 28));
    leg(model, xyz(24, 38, 4), xyz(16, 7, 32), xyz(54, 15, 20), xyz(62, 1, 24));
    trunk(model);
    crossbow(model);
    arm(model, -19, xyz(-22, 58, 24), 12);
    arm(model, 19, xyz(42, 76, 28), -12);
}

const Monster OATHLESS_BOWMAN = {.sculpt = sculpt, .seed = 8, .heading = -20};
