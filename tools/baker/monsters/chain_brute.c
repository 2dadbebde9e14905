// A huge masked gaoler, whirling a ball and chain over his head.
#include "gaol.h"
#include "monster.h"

enum { MASK_BARS = 5, BALL_SPIKES = 7, STITCHES = 4 };

static const Material FLESH = {.colour = 0xa89484, .stain = 0x64504c, .grime = 0.85f, .gloss = 0.2f};
static const Material SCAR = {.colour = 0x7c3434, .stain = 0x58282c, .grime = 0.4f};
static const Material SACKING = {.colour = 0x4c4448, .stain = 0x2c2428, .grime = 0.7f};
static const Material BREECHES = {.colour = 0x50545c, .stain = 0x302c2c, .grime = 0.7f};

static const Placement TRUNK = {.at = {{4, 84, 0}}, .pitch = 4, .yaw = -10, .roll = -9};

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s ankle, float yaw) {
    sculpt_part(model, &BREECHES, 3);
    sculpt_lumps(model, (Lumps){.height = 2.2f, .frequency = 0.2f, .grain = xyz(1, 0.3f, 0)});
    SCULPT_LIMB(model, knot_at(hip, 17), knot_at(mix(hip, knee, 0.6f), 16), knot_at(knee, 12.5f));
    armour_tube(model, &MONSTER_LEATHER, knot_at(mix(knee, ankle, 0.2f), 12.5f), knot_at(ankle, 9), 3);
    armour_cop(model, &MONSTER_PLATE,
               (Placement){.at = advance(knee, xyz(0, 0, 1), 9), .yaw = yaw / 2, .scale = 1.35f});
    armour_sabaton(model, &MONSTER_PLATE,
                   (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw, .scale = 1.6f});
}

// Paints the current part, along z.
static void stitches(Sculpture *model, vec3s from, vec3s to) {
    float run = glms_vec3_distance(from, to);
    sculpt_push(model, placement_along(from, to));
    sculpt_paint(model, &SCAR, 0.2f);
    sculpt_egg(model, xyz(0, run / 2, 0), xyz(1.2f, run / 2, 9));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    for (int i = 1; i <= STITCHES; i++)
        kit_box(model, xyz(0, run * i / (STITCHES + 1), 0), xyz(2.2f, 0.3f, 6));
    sculpt_pop(model);
}

static void torso(Sculpture *model) {
    sculpt_part(model, &FLESH, 7);
    sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.3f, .grain = xyz(1, 0, 0)});
    sculpt_egg(model, xyz(0, 52, -4), xyz(36, 27, 21));
    sculpt_egg(model, xyz(0, 20, 6), xyz(33, 27, 28));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_join(model, &FLESH, 4);
        SCULPT_LIMB(model, {5, 78, -6, 11}, {30, 66, -4, 11});
        sculpt_join(model, &FLESH, 2.5f);
        sculpt_egg(model, xyz(15, 52, 11), xyz(19, 13, 11));
        SCULPT_LIMB(model, {18, 10, 17, 7}, {28, 13, 4, 8}, {26, 14, -8, 7});
    }
    sculpt_cut(model, &SCAR, 1.5f);
    sculpt_egg(model, xyz(0, 14, 34), xyz(2, 1.5f, 3));
    stitches(model, xyz(-27, 60, 14.5f), xyz(-10, 48, 22));
    stitches(model, xyz(-25, 29, 22), xyz(-15, 13, 30.5f));
    armour_paint_eye(model, &SCAR, (Placement){.at = xyz(0, 30, 28), .scale = 0.85f});
}

static void harness(Sculpture *model) {
    Path strap = PATH({25, 76, 2, 3}, {17, 63, 20, 3}, {2, 49, 24, 3}, {-18, 38, 23, 3}, {-29, 33, 11, 3},
                      {-29, 33, -4, 3});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    path_limb(model, strap);
    for (int i = 0; i < strap.count; i++)
        strap.knots[i] = knot_at(advance(knot_point(strap.knots[i]), xyz(0, 0, 1), 2.6f), 1.2f);
    irons_rivets(model, &MONSTER_BRASS, strap, 12);
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .folds = 4,
                               .tatter = 0.2f,
                               .holes = 3,
                               .rows = {PATH({-22, 2, 19, 0.5f}, {0, -2, 28, 0.5f}, {22, 2, 19, 0.5f}),
                                        PATH({-19, -24, 23, 1.5f}, {2, -26, 29, 1.5f}, {22, -24, 23, 1.5f}),
                                        PATH({-13, -54, 23, 2}, {8, -58, 28, 2}, {27, -50, 23, 2})}});
    sculpt_push(model, (Placement){.at = xyz(0, 3, 1), .pitch = 9});
    irons_cuff(model, &MONSTER_LEATHER, 30.5f, 9);
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(model, (Plate){.z = 32,
                                .half_thickness = 2.5f,
                                .bevel = 2.5f,
                                .outline = POLYGON(xy(-9, 7), xy(9, 7), xy(9, -5), xy(0, -10), xy(-9, -5))});
    sculpt_pop(model);
    irons_key(model, &MONSTER_BRASS, (Placement){.at = xyz(-23, -2, 27), .roll = -8});
}

static void back(Sculpture *model) {
    sculpt_part(model, &MONSTER_LEATHER, 0);
    SCULPT_LIMB(model, {25, 76, 2, 3}, {20, 70, -17, 3}, {2, 52, -26, 3}, {-19, 37, -20, 3},
                {-29, 33, -4, 3});
    irons_rivets(model, &MONSTER_BRASS,
                 PATH({20, 70, -19.6f, 1.2f}, {2, 52, -28.6f, 1.2f}, {-19, 37, -22.6f, 1.2f}), 7);
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-1, 81, 17), .pitch = 4, .yaw = -6, .roll = 10, .scale = 1.65f});
    sculpt_part(model, &SACKING, 3);
    sculpt_egg(model, xyz(0, 1, -1), xyz(8.4f, 10, 9));

    sculpt_egg(model, xyz(0, -7, -2), xyz(11, 6, 9));
    sculpt_part(model, &MATERIAL_BONE, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {5, 5, 3, 2.2f}, {11, 7, 4, 1.7f}, {13, 12, 5, 1},
                    {11.5f, 16 - 3 * side, 6, 0.1f + 0.7f * side});
    sculpt_part(model, &MONSTER_BLADE, 0.8f);
    sculpt_egg(model, xyz(0, -1, 3.5f), xyz(7.2f, 9, 6.4f));
    sculpt_egg(model, xyz(0, -6, 5), xyz(6.4f, 4.6f, 5.6f));
    SCULPT_LIMB(model, {0, 7, 6.6f, 0.7f}, {0, 2, 9.6f, 0.9f}, {0, -2.4f, 10.6f, 1});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_join(model, &MONSTER_BLADE, 0.5f);
        SCULPT_LIMB(model, {0.5f, 1.6f, 9.7f, 0.9f}, {3.6f, 3, 8.6f, 1}, {6.4f, 4, 5, 0.8f});
        sculpt_cut(model, &MATERIAL_DARK, 0.2f);
        SCULPT_LIMB(model, {1.9f, 0, 9.6f, 1}, {3.4f, 0.6f, 8.8f, 1.5f}, {5.4f, 1.6f, 7, 0.8f});
    }
    for (int i = 0; i < MASK_BARS; i++) {
        float x = 1.9f * (i - 2);
        SCULPT_LIMB(model, {x, -4.4f, 10.2f - 0.1f * x * x, 0.6f}, {x, -8.2f, 9.8f - 0.11f * x * x, 0.6f});
    }
    sculpt_part(model, &MONSTER_EMBER, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(3.2f, 0.5f, 7.8f), 0.65f);
    sculpt_pop(model);
}

static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist) {
    sculpt_part(model, &FLESH, 3.5f);
    sculpt_lumps(model, (Lumps){.height = 1, .frequency = 0.3f, .grain = glms_vec3_sub(elbow, shoulder)});
    sculpt_push(model, placement_along(shoulder, elbow));
    float run = glms_vec3_distance(shoulder, elbow);
    sculpt_egg(model, xyz(0, 4, 0), xyz(13.5f, 19, 13));
    SCULPT_LIMB(model, {0, 0, 0, 10}, {0, run, 0, 8.5f});
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(4, 0.58f * run, 1), xyz(8, 0.42f * run, 9));
    sculpt_pop(model);
    SCULPT_LIMB(model, knot_at(elbow, 8.5f), knot_at(mix(elbow, wrist, 0.3f), 11), knot_at(wrist, 6.5f));
    sculpt_push(model, placement_along(mix(elbow, wrist, 0.8f), elbow));
    irons_cuff(model, &MONSTER_PLATE, 9.4f, 11);
    irons_spikes(model, &MONSTER_BLADE, PATH({0, 0, 9, 2.2f}, {0, 0, 16, 0.1f}), 9);
    sculpt_pop(model);
}

static void ball(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_PLATE, 0);
    sculpt_ball(model, xyz(0, 0, 0), 19);
    irons_cuff(model, &MONSTER_PLATE, 19.2f, 5);
    irons_spikes(model, &MONSTER_BLADE, PATH({0, 0, 18, 3.6f}, {0, 0, 31, 0.1f}), BALL_SPIKES + 2);
    for (int side = -1; side <= 1; side += 2)
        irons_spikes(model, &MONSTER_BLADE, PATH({0, 13 * side, 11, 3.6f}, {0, 23 * side, 20, 0.1f}),
                     BALL_SPIKES - 1);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    const Hand fist = {.material = &FLESH, .finger_radius = 1.35f};
    leg(model, xyz(-12, 76, 0), xyz(-38, 46, 14), xyz(-48, 14, 8), -40);
    leg(model, xyz(20, 74, 0), xyz(44, 46, 8), xyz(48, 14, -2), 38);
    sculpt_push(model, TRUNK);
    torso(model);
    harness(model);
    back(model);
    head(model);
    armour_pauldron(model, &MONSTER_PLATE, (Placement){.at = xyz(38, 72, 1), .roll = -18, .scale = 1.75f});
    sculpt_pop(model);
    arm(model, placement_point(TRUNK, xyz(-36, 66, 0)), xyz(-56, 176, 6), xyz(-32, 203, 8));
    hand_fist(model, fist, (Placement){.at = xyz(-25, 211, 10), .roll = -130, .scale = 1.9f});
    arm(model, placement_point(TRUNK, xyz(38, 62, 0)), xyz(74, 112, 10), xyz(62, 90, 36));
    hand_fist(model, fist, (Placement){.at = xyz(55, 84, 44), .roll = 50, .scale = 1.9f});
    irons_chain(model, &MONSTER_PLATE,
                PATH({-24, 212, 10, 3}, {4, 224, 2, 3}, {36, 224, -6, 3}, {66, 212, -10, 3}));
    ball(model, (Placement){.at = xyz(78, 204, -10), .roll = 55, .pitch = 20});
    irons_chain(model, &MONSTER_PLATE,
                PATH({-28, 206, 10, 3}, {-62, 194, -10, 3}, {-76, 150, -6, 3}, {-60, 104, 20, 3},
                     {-16, 66, 44, 3}, {30, 66, 46, 3}, {56, 85, 44, 3}));
    irons_chain(model, &MONSTER_PLATE, PATH({58, 82, 44, 3}, {70, 66, 42, 3}, {74, 36, 40, 3}));
}

const Monster CHAIN_BRUTE = {.sculpt = sculpt, .seed = 5, .heading = -12, .stoop = 7};
