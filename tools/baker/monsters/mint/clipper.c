// A coin clipper: small, stooped and all ears, behind a pair of shears as long as itself.
#include "mint.h"

static const Material SKIN = {.colour = 0x90ac8c, .stain = 0x506458, .grime = 0.7f, .gloss = 0.25f};
static const Material EAR = {.colour = 0xb87870, .stain = 0x744448, .grime = 0.5f};
static const Material COAT = {.colour = 0x80487c, .stain = 0x402440, .grime = 0.7f};
static const Material LENS = {.colour = 0xf8e088, .gloss = 1};

static void ear(Sculpture *model, float droop) {
    sculpt_push(model, (Placement){.at = xyz(7, 1, -1), .roll = droop, .yaw = 12});
    sculpt_part(model, &SKIN, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1.4f,
                                .bevel = 2,
                                .outline = POLYGON(xy(0, -5), xy(7, -6), xy(11, -2), xy(12, 0.5f), xy(14, 0),
                                                   xy(22, 10), xy(9, 8), xy(0, 3))});
    sculpt_cut(model, &EAR, 0.6f);
    SCULPT_LIMB(model, {4, 0, 2.8f, 3}, {9, 3, 2.6f, 2.6f}, {17, 7.4f, 1.2f, 0.6f});
    sculpt_pop(model);
}

static void features(Sculpture *model) {
    sculpt_part(model, &SKIN, 1.4f);
    sculpt_egg(model, xyz(0, 2, 0), xyz(8.4f, 8, 8));
    sculpt_egg(model, xyz(0, -5, 3), xyz(7.4f, 5, 6));
    SCULPT_LIMB(model, {0, -8, 5, 3}, {0, -12, 8, 1.2f});
    sculpt_cut(model, &MONSTER_THROAT, 0.3f);
    SCULPT_LIMB(model, {-6.4f, -3.4f, 6.4f, 0.7f}, {-3.4f, -6, 8.2f, 1.8f}, {0, -6.6f, 9, 2},
                {3.4f, -6, 8.2f, 1.8f}, {6.4f, -3.4f, 6.4f, 0.7f});
    sculpt_join(model, &SKIN, 0.8f);
    SCULPT_LIMB(model, {0, 2, 7, 1.2f}, {0, -0.4f, 12, 1.8f}, {0, -3, 16, 0.6f});
    SCULPT_LIMB(model, {1, 2, 8, 1}, {4, 4, 7, 1.2f}, {7, 4.8f, 4.4f, 0.8f});
    for (int side = 0; sculpt_side(model, side); side++)
        beast_teeth(model,
                    PATH({0.9f, -4.8f, 8.6f, 0.75f}, {3.4f, -4.4f, 7.8f, 0.7f}, {5.4f, -3.4f, 6.6f, 0.5f}), 4,
                    -3.4f);
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(6, 96, 18), .yaw = -16, .roll = -8, .scale = 1.9f});
    features(model);
    for (int side = 0; sculpt_side(model, side); side++)
        ear(model, 14 - 24.0f * side);
    sculpt_part(model, &MONSTER_EMBER, 0);
    sculpt_egg(model, xyz(3.8f, 1.6f, 7), xyz(1.5f, 0.8f, 1));
    foundry_drum(model, &MONSTER_BRASS, xyz(-3.8f, 2, 5), xyz(-4.2f, 2.2f, 10), 3);
    sculpt_part(model, &LENS, 0);
    sculpt_egg(model, xyz(-4.2f, 2.2f, 10.2f), xyz(2.5f, 2.5f, 1));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(-4, 2.2f, 11), xyz(0.7f, 1.7f, 1));
    sculpt_part(model, &COAT, 1);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 0.5f});
    SCULPT_LIMB(model, {0, 6.4f, -1.5f, 6.6f}, {2, 13, -3, 3.6f}, {8, 16, -3, 1.8f}, {12, 13.5f, -2, 0.6f});
    foundry_coin(model, &FOUNDRY_GOLD, (Placement){.at = xyz(12.4f, 11.6f, -1), .scale = 0.42f});
    sculpt_pop(model);
}

static void shears(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-34, 72, 40), .roll = 42});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(0, 0, 2.0f * side), .roll = -17});
        sculpt_part(model, &FOUNDRY_SILVER, 0);
        sculpt_plate(model, (Plate){.half_thickness = 1.6f,
                                    .bevel = 5,
                                    .outline = POLYGON(xy(-3, -8), xy(4, -6), xy(9, 12), xy(8, 36),
                                                       xy(-3, 62), xy(-1, 34), xy(1, 31), xy(-2, 28))});
        sculpt_part(model, &MONSTER_BRASS, 1);
        SCULPT_LIMB(model, {0, -2, 0, 3}, {-2, -24, 0, 2});
        kit_ring(model, xy(-5, -33), xy(7, 9.5f), 3.4f);
        sculpt_pop(model);
    }
    foundry_coin(model, &FOUNDRY_COPPER, (Placement){.at = xyz(0, 0, 5)});
    foundry_coin(model, &FOUNDRY_GOLD, (Placement){.at = xyz(0, 32, 0), .scale = 1.7f});
    sculpt_pop(model);
}

static void lean_limb(Sculpture *model, vec3s root, vec3s joint, vec3s end) {
    sculpt_part(model, &COAT, 1);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.3f});
    SCULPT_LIMB(model, knot_at(root, 7.5f), knot_at(mix(root, joint, 0.7f), 6));
    sculpt_part(model, &SKIN, 1.5f);
    SCULPT_LIMB(model, knot_at(root, 4.4f), knot_at(joint, 3.8f));
    SCULPT_LIMB(model, knot_at(joint, 4.4f), knot_at(mix(joint, end, 0.3f), 4.2f), knot_at(end, 2.4f));
}

static void coat(Sculpture *model) {
    sculpt_part(model, &MONSTER_ROPE, 4);
    sculpt_lumps(model, (Lumps){.height = 2.4f, .frequency = 0.15f});
    sculpt_egg(model, xyz(44, 66, -20), xyz(21, 23, 19));
    SCULPT_LIMB(model, {42, 76, -18, 10}, {22, 88, -6, 3});
    sculpt_part(model, &COAT, 4);
    sculpt_lumps(model, (Lumps){.height = 1.5f, .frequency = 0.25f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {20, 48, -4, 13}, {17, 66, -2, 16}, {12, 80, 4, 14});
    cloth_drape(model, (Drape){.material = &COAT,
                               .folds = 6,
                               .tatter = 0.35f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(20, 52, -4), xy(15, 14), 0.5f),
                                        cloth_row(xyz(25, 38, -6), xy(20, 17), 1.5f),
                                        cloth_row(xyz(33, 22, -8), xy(24, 19), 2)}});
    for (int i = 0; i < 5; i++)
        foundry_coin(model, foundry_coin_metal(i),
                     (Placement){.at = xyz(62 + 3 * sinf(2 * i), 48 - 10.0f * i, -8),
                                 .yaw = 25.0f * i - 50,
                                 .scale = 0.8f});
}

static void sculpt(Sculpture *model) {
    const Hand hand = {.material = &SKIN, .finger_radius = 1.1f};
    lean_limb(model, xyz(14, 46, 0), xyz(-14, 36, 14), xyz(-8, 8, 8));
    lean_limb(model, xyz(26, 44, 0), xyz(42, 30, 18), xyz(40, 8, 2));
    beast_paw(model, &SKIN, 2, (Placement){.at = xyz(-8, 0, 9), .yaw = -45});
    beast_paw(model, &SKIN, 2, (Placement){.at = xyz(40, 0, 3), .yaw = 25});
    coat(model);
    head(model);
    lean_limb(model, xyz(0, 76, 6), xyz(-22, 52, 14), xyz(-24, 40, 36));
    lean_limb(model, xyz(26, 76, 10), xyz(32, 56, 28), xyz(8, 60, 40));
    shears(model);
    hand_fist(model, hand, (Placement){.at = xyz(-22, 36, 42), .roll = 100, .scale = 1.25f});
    hand_fist(model, hand, (Placement){.at = xyz(3, 61, 44), .roll = 10, .scale = 1.25f});
}

const Monster COIN_CLIPPER = {.sculpt = sculpt, .seed = 6, .heading = -20};
