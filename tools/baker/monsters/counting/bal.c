// Bal, starved and still vast: six arms and an empty skin, sunk in his hoard before a halo like a great coin.
#include "bal_head.h"
#include "staff.h"

enum {
    HALO_RAYS = 30,
    HALO_STUDS = 36,
    RIBS = 6,
    BELLY_FOLDS = 4,
    COLLAR_COINS = 15,
    SCALE_CHAINS = 3,
    SEALS = 6
};

static const Material HALO_FIELD = {.colour = 0x7c1c20, .stain = 0x380c14, .grime = 0.6f, .gloss = 0.3f};
static const Material HOLLOW = {.colour = 0x504854, .stain = 0x28202c, .grime = 0.5f};
static const Material SLACK_SKIN = {.colour = 0xa4a090, .stain = 0x60645c, .grime = 0.5f};
static const Hand CLAW = {.material = &BAL_SKIN, .finger_radius = 0.85f, .nails = &HOUSE_GOLD, .curl = 24};

static void halo(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 190, -55), .pitch = -MONSTER_LEAN});
    for (int i = 0; i < HALO_RAYS; i++) {
        sculpt_push(model, (Placement){.roll = 360.0f * i / HALO_RAYS});
        sculpt_part(model, &HOUSE_GOLD, 0);
        sculpt_plate(model, (Plate){.half_thickness = 3,
                                    .bevel = 6,
                                    .outline = POLYGON(xy(-8, 90), xy(8, 90), xy(0, i % 2 ? 110 : 123))});
        sculpt_pop(model);
    }
    sculpt_part(model, &HALO_FIELD, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(92, 92, 4));
    sculpt_push(model, (Placement){.at = xyz(0, 0, 4)});
    sculpt_part(model, &HOUSE_OLD_GOLD, 0);
    kit_ring(model, xy(0, 0), xy(93, 93), 7);
    kit_ring(model, xy(0, 0), xy(78, 78), 2.5f);
    sculpt_pop(model);
    for (int i = 0; i < HALO_STUDS; i++) {
        vec2s at = polar(84.5f, (float)i / HALO_STUDS);
        stationery_coin(model, (Placement){.at = xyz(at.x, at.y, 5), .scale = 4});
    }
    sculpt_pop(model);
}

static void mantle(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .trim = &HOUSE_GOLD,
                               .folds = 11,
                               .tatter = 0.1f,
                               .rows = {PATH({-58, 172, -14, 1}, {0, 186, -34, 1}, {58, 172, -14, 1}),
                                        PATH({-84, 110, -16, 4}, {0, 110, -44, 4}, {84, 110, -16, 4}),
                                        PATH({-138, 4, -6, 6}, {0, 4, -60, 6}, {140, 4, -6, 6})}});
}

static void trunk(Sculpture *model) {
    sculpt_part(model, &HOLLOW, 4);
    sculpt_egg(model, xyz(0, 132, 0), xyz(41, 42, 28));
    sculpt_egg(model, xyz(0, 85, -4), xyz(27, 34, 20));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &BAL_SKIN, 4);
        SCULPT_LIMB(model, {6, 186, 0, 14}, {30, 174, -2, 11}, {52, 167, 0, 13});
        SCULPT_LIMB(model, {4, 156, 27, 3.5f}, {26, 163, 20, 3.5f}, {52, 172, 6, 4});
        for (int i = 0; i < RIBS; i++) {
            float y = 153 - 10.5f * i, width = 37 + 9 * sinf(0.5f + 0.5f * i), gap = 6 * glm_max(i - 2, 0);
            sculpt_part(model, &BAL_SKIN, 0);
            SCULPT_LIMB(model, {width - 6, y + 8, -14, 4}, {width, y + 1, 4, 4.4f},
                        {0.7f * width, y - 7, 24, 4.2f}, {2 + gap, y - 1 - 0.2f * gap, 30, 3});
        }
    }
    // What was his belly lies in his lap, in folds.
    for (int i = 0; i < BELLY_FOLDS; i++) {
        float y = 86 - 11 * i, width = 29 + 8 * i, z = 20 + 9 * i;
        sculpt_part(model, &SLACK_SKIN, 3);
        sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.2f, .grain = xyz(1, 0, 0)});
        SCULPT_LIMB(model, {-width, y + 8, 0, 3}, {-0.7f * width, y - 3, 0.75f * z, 6}, {2, y - 9, z, 7.5f},
                    {0.7f * width, y - 2, 0.75f * z, 6}, {width, y + 8, 0, 3});
    }
}

static void legs(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &BAL_SKIN, 3);
        SCULPT_LIMB(model, {30, 42, 10, 16}, {58, 60, 36, 10}, {84, 78, 56, 10});
        sculpt_egg(model, xyz(86, 80, 60), xyz(13, 14, 12));
        SCULPT_LIMB(model, {85, 76, 62, 10}, {66, 48, 76, 8.5f}, {40, 14, 84, 6});
        sculpt_push(model, placement_along(xyz(55, 33, 80), xyz(85, 76, 62)));
        irons_cuff(model, &HOUSE_GOLD, 10, 7);
        sculpt_pop(model);
    }
}

// The skin hangs from it like a sail, and the bangles have slid to the elbow.
static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist) {
    vec3s middle = mix(shoulder, elbow, 0.5f);
    cloth_drape(
        model,
        (Drape){.material = &SLACK_SKIN,
                .folds = 4,
                .tatter = 0.12f,
                .rows = {PATH(knot_at(shoulder, 0.5f), knot_at(middle, 0.5f), knot_at(elbow, 0.5f)),
                         PATH({shoulder.x, shoulder.y - 20, shoulder.z, 2},
                              {middle.x, middle.y - 30, middle.z, 2}, {elbow.x, elbow.y - 9, elbow.z, 1})}});
    sculpt_part(model, &BAL_SKIN, 2.5f);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.25f, .grain = glms_vec3_sub(elbow, shoulder)});
    SCULPT_LIMB(model, knot_at(shoulder, 10), knot_at(middle, 6), knot_at(elbow, 6));
    sculpt_ball(model, elbow, 8);
    SCULPT_LIMB(model, knot_at(elbow, 6.5f), knot_at(mix(elbow, wrist, 0.6f), 4.4f), knot_at(wrist, 4.6f));
    for (int i = 0; i < 2; i++) {
        sculpt_push(model, placement_along(mix(elbow, wrist, 0.55f + 0.14f * i), wrist));
        sculpt_push(model, (Placement){.roll = 14 - 24 * i});
        irons_cuff(model, &HOUSE_GOLD, 8.5f, 3.5f);
        sculpt_pop(model);
        sculpt_pop(model);
    }
}

static void scales(Sculpture *model, vec3s grip) {
    hand_fist(model, CLAW, (Placement){.at = grip, .scale = 2.5f, .is_mirrored = true});
    sculpt_push(model, (Placement){.at = grip});
    sculpt_part(model, &HOUSE_GOLD, 1);
    SCULPT_LIMB(model, {0, -18, 0, 2}, {0, 26, 0, 2.2f}, {0, 42, 0, 0.3f});
    SCULPT_LIMB(model, {-25, 19, 4, 1.3f}, {0, 27, 4, 2.6f}, {25, 35, 4, 1.3f});
    for (int end = -1; end <= 1; end += 2) {
        sculpt_push(model, (Placement){.at = xyz(24 * end, 27 + 8 * end, 4)});
        irons_spikes(model, &HOUSE_OLD_GOLD, PATH({0, 0, 0, 0.6f}, {0, -26, 9, 0.6f}), SCALE_CHAINS);
        sculpt_part(model, &HOUSE_GOLD, 0);
        sculpt_lathe(model, (Lathe){.rounding = 0.6f,
                                    .outline = POLYGON(xy(0, -31), xy(6, -30), xy(10.5f, -26), xy(0, -27))});
        sculpt_pop(model);
    }
    sculpt_pop(model);
}

static void bond(Sculpture *model, vec3s grip) {
    hand_fist(model, CLAW, (Placement){.at = grip, .roll = 80, .scale = 2.5f});
    sculpt_push(model, (Placement){.at = advance(grip, xyz(0.3f, -0.2f, 1), 8), .roll = 5, .yaw = -12});
    stationery_writ(model, (Placement){.scale = 1.9f});
    for (int i = 0; i < SEALS - 1; i++)
        stationery_seal(model, &HOUSE_RED_WAX,
                        (Placement){.at = xyz(8.5f * i - 17, -55 - 4 * (i % 2), 3), .scale = 4});
    sculpt_pop(model);
}

static void arms(Sculpture *model) {
    arm(model, xyz(-50, 172, -8), xyz(-108, 200, -8), xyz(-132, 254, 6));
    scales(model, xyz(-126, 262, 14));
    arm(model, xyz(50, 172, -8), xyz(96, 208, -14), xyz(124, 276, 0));
    bond(model, xyz(130, 286, 8));

    arm(model, xyz(-50, 160, 6), xyz(-102, 122, 20), xyz(-128, 140, 56));
    hand_open(model, CLAW, (Placement){.at = xyz(-128, 140, 56), .roll = 14, .yaw = 20, .scale = 2.7f});
    stationery_coin(model, (Placement){.at = xyz(-130, 170, 76), .scale = 9});
    sculpt_part(model, &HOUSE_GREEN_GLOW, 0);
    sculpt_egg(model, xyz(-130, 170, 73), xyz(11, 11, 1));
    arm(model, xyz(50, 160, 6), xyz(100, 128, 10), xyz(122, 132, 56));
    hand_open(model, CLAW,
              (Placement){.at = xyz(122, 132, 58), .roll = -16, .yaw = -12, .pitch = 12, .scale = 3.1f});

    for (int side = 0; sculpt_side(model, side); side++) {
        arm(model, xyz(42, 124, -10), xyz(118, 92, -8), xyz(136, 56, 44));
        hand_open(model, CLAW, (Placement){.at = xyz(136, 56, 44), .pitch = 140, .roll = 6, .scale = 2.3f});
    }
}

static void sculpt(Sculpture *model) {
    halo(model);
    mantle(model);
    trunk(model);
    legs(model);
    arms(model);
    for (int i = 0; i < COLLAR_COINS; i++) {
        vec2s at = polar(1, 0.5f + 0.5f * i / (COLLAR_COINS - 1));
        stationery_coin(
            model,
            (Placement){.at = xyz(52 * at.x, 182 + 78 * at.y, 18 - 18 * at.y), .yaw = 25 * at.x, .scale = 7});
    }
    sculpt_push(model,
                (Placement){.at = xyz(-3, 218, 34), .yaw = -12, .roll = 5, .pitch = -1, .scale = 3.8f});
    bal_head(model);
    sculpt_pop(model);
    stationery_hoard(model, (Egg){xyz(0, 0, 30), xyz(152, 38, 66)}, 420, 6.5f);
    stationery_coin_stack(model, xyz(-100, 8, 88), 14, 7);
    stationery_coin_stack(model, xyz(104, 8, 86), 10, 7);
}

const Monster BAL = {.sculpt = sculpt, .seed = 6, .is_boss = true};
