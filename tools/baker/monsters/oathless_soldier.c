// A skeleton of the garrison, braced behind its shield with its sword drawn back.
#include "gaol.h"
#include "monster.h"

static const Material ENAMEL = {.colour = 0x35565e, .stain = 0x40382c, .grime = 0.8f, .gloss = 0.3f};

static const Placement TRUNK = {.at = {{2, 76, 0}}, .pitch = 13, .yaw = 8, .roll = -7};

static void cloak(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &MONSTER_CRIMSON,
                               .folds = 7,
                               .tatter = 0.3f,
                               .holes = 5,
                               .rows = {PATH({-10, 128, 4, 0.5f}, {8, 130, -2, 0.5f}, {26, 126, 0, 0.5f}),
                                        PATH({-26, 100, -6, 2}, {0, 96, -18, 2}, {28, 96, -10, 2}),
                                        PATH({-50, 78, -14, 3}, {-14, 58, -26, 4}, {24, 60, -16, 3}),
                                        PATH({-82, 66, -20, 3}, {-44, 28, -30, 5}, {12, 22, -22, 4})}});
}

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s ankle, float yaw) {
    kit_bone(model, hip, knee, 2.7f);
    armour_tube(model, &MONSTER_PLATE, knot_at(mix(knee, ankle, 0.1f), 5.4f), knot_at(ankle, 3.8f), 2);
    armour_cop(model, &MONSTER_PLATE, (Placement){.at = knee, .yaw = yaw});
    armour_sabaton(model, &MONSTER_PLATE, (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw});
}

static void hips(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .folds = 3,
                               .tatter = 0.3f,
                               .holes = 2,
                               .rows = {PATH({-8, 77, 8, 0.4f}, {2, 75, 11, 0.4f}, {12, 76, 9, 0.4f}),
                                        PATH({-12, 56, 11, 1.2f}, {0, 54, 14, 1.5f}, {12, 54, 12, 1.2f}),
                                        PATH({-22, 34, 9, 1.5f}, {-8, 28, 13, 2}, {7, 30, 11, 1.5f})}});
    armour_tassets(model, &MONSTER_PLATE,
                   (Placement){.at = xyz(-11, 76, 7), .yaw = -30, .roll = -30, .pitch = -10});
    armour_tassets(model, &MONSTER_PLATE,
                   (Placement){.at = xyz(14, 76, 9), .yaw = 25, .roll = 35, .pitch = -35});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    SCULPT_LIMB(model, {-13, 82, 0, 2.2f}, {-8, 79, 10, 2.2f}, {8, 76, 12, 2.2f}, {17, 79, 2, 2.2f});
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(model, (Plate){.z = 14.5f,
                                .half_thickness = 2,
                                .bevel = 3,
                                .outline = POLYGON(xy(1, 83), xy(6.5f, 77), xy(1, 71), xy(-4.5f, 77))});
}

static void helm(Sculpture *model) {
    sculpt_part(model, &MONSTER_PLATE, 0.6f);
    sculpt_egg(model, xyz(0, 4.5f, -1), xyz(8.6f, 9, 10.2f));
    SCULPT_LIMB(model, {0, 5, 9, 0.7f}, {0, 11, 5.5f, 0.9f}, {0, 13.5f, -1, 1}, {0, 19, -2, 0.1f});
    sculpt_cut(model, &MATERIAL_DARK, 0);
    kit_box(model, xyz(0, -2.4f, 0), xyz(12, 6, 14));
    SCULPT_LIMB(model, {-3, 11.5f, 5.6f, 0.2f}, {-4.6f, 9, 6.4f, 0.6f}, {-4.4f, 6, 8, 0.2f});
    sculpt_part(model, &MONSTER_BRASS, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {8.8f, 4.4f, -2, 0.9f}, {6.5f, 4.4f, 6, 0.9f}, {0, 3.2f, 9.6f, 1});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(8, 4, 1), .yaw = 62, .roll = 6});
        sculpt_part(model, &MONSTER_PLATE, 0);
        sculpt_plate(model,
                     (Plate){.half_thickness = 0.7f,
                             .bevel = 1,
                             .outline = POLYGON(xy(-2.5f, 0), xy(6, 0), xy(7, -8), xy(-2, -11), xy(0, -5))});
        sculpt_pop(model);
    }
}

static void trunk(Sculpture *model) {
    sculpt_push(model, TRUNK);
    skeleton_trunk(model, &MATERIAL_BONE);
    armour_pauldron(model, &MONSTER_PLATE,
                    (Placement){.at = xyz(-18, 53, -1), .roll = 12, .is_mirrored = true, .scale = 0.9f});
    armour_pauldron(model, &MONSTER_PLATE, (Placement){.at = xyz(20, 53, 0), .roll = -8, .scale = 1.15f});
    sculpt_part(model, &MONSTER_PLATE, 0);
    SCULPT_LIMB(model, {21, 59, 0, 2.4f}, {27, 73, 0, 0.1f});
    SCULPT_LIMB(model, {27, 56, 2, 2}, {37, 64, 3, 0.1f});
    sculpt_push(model, (Placement){.at = xyz(0, 68, 9), .pitch = -10, .yaw = -20, .roll = 2, .scale = 1.42f});
    cloth_scarf(model, &MATERIAL_RED_CLOTH);
    kit_skull(model, 20);
    skeleton_eyes(model, &MONSTER_SOUL);
    helm(model);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void sword_arm(Sculpture *model, float swing) {
    vec3s elbow = xyz(-41, 134, 16);
    vec3s wrist = xyz(-32, 158, 10);
    skeleton_limb(model, placement_point(TRUNK, xyz(-19, 50, 0)), elbow, wrist, 2.2f);
    armour_tube(model, &MONSTER_PLATE, knot_at(mix(elbow, wrist, 0.5f), 4), knot_at(wrist, 3), 1);
    sculpt_push(model, (Placement){.at = xyz(-29, 164, 11), .yaw = swing});
    sculpt_push(model, (Placement){.roll = -82, .yaw = -14});
    armour_sword(model);
    hand_fist(model, (Hand){.material = &MATERIAL_BONE, .finger_radius = 1}, (Placement){.scale = 1.15f});
    sculpt_pop(model);
    sculpt_pop(model);
}

static void shield(Sculpture *model, float yaw) {
    skeleton_limb(model, placement_point(TRUNK, xyz(19, 50, 0)), xyz(42, 104, 14), xyz(36, 92, 30), 2.2f);
    sculpt_push(model,
                (Placement){.at = xyz(38, 92, 42), .pitch = -6, .yaw = yaw, .roll = 9, .scale = 1.12f});
    sculpt_part(model, &MONSTER_PLATE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 2.5f,
                                .bevel = 1.5f,
                                .outline = POLYGON(xy(-21, 25), xy(0, 30), xy(21, 25), xy(21, 15), xy(14, 11),
                                                   xy(21, 10), xy(21, 2), xy(14, -19), xy(0, -35),
                                                   xy(-14, -19), xy(-21, 2))});
    sculpt_part(model, &ENAMEL, 0);
    sculpt_plate(model, (Plate){.z = 1.8f,
                                .half_thickness = 3.4f,
                                .bevel = 17,
                                .outline = POLYGON(xy(-18, 22.5f), xy(0, 27), xy(18, 22.5f), xy(18, 2),
                                                   xy(11.5f, -17), xy(0, -30), xy(-11.5f, -17), xy(-18, 2))});
    sculpt_cut(model, &MATERIAL_DARK, 0);
    sculpt_plate(model, (Plate){.half_thickness = 9, .outline = POLYGON(xy(21, 15), xy(9, 12), xy(21, 9))});
    SCULPT_LIMB(model, {-15, 14, 3, 0.3f}, {-9, 19, 3.6f, 0.7f}, {-3, 22, 3, 0.3f});
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(0, 6, 0), .scale = 1.08f});
    for (int side = 0; sculpt_side(model, side); side++)
        irons_rivets(model, &MONSTER_BRASS,
                     PATH({19, 23, 2.5f, 1.2f}, {19.2f, 2, 2.5f, 1.2f}, {12.5f, -18, 2.5f, 1.2f},
                          {0, -31.5f, 2.5f, 1.2f}),
                     6);
    sculpt_pop(model);
}

static void braced(Sculpture *model) {
    cloak(model);
    leg(model, xyz(-8, 74, 2), xyz(-30, 45, 10), xyz(-47, 10, 4), -45);
    leg(model, xyz(11, 74, 2), xyz(33, 52, 22), xyz(31, 10, 14), 32);
    hips(model);
    trunk(model);
    sword_arm(model, 0);
    shield(model, 12);
}

static void striding(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(8, 0, -6), .yaw = -38});
    cloak(model);
    sculpt_pop(model);
    leg(model, xyz(-8, 74, 2), xyz(-8, 50, 28), xyz(-6, 10, 32), -10);
    leg(model, xyz(11, 74, 2), xyz(18, 42, -8), xyz(24, 10, -30), 10);
    hips(model);
    trunk(model);
    sword_arm(model, -100);
    shield(model, 35);
}

const Monster OATHLESS_SOLDIER = {.sculpt = braced, .poses[ASPECT_SIDE] = striding, .seed = 4, .heading = -8};
