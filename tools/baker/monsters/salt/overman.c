// An overman in a tall hat and his second blanket, with his lamp thrust out and his lash drawn back.
#include "miner.h"
#include "salt.h"

static const Material COAT = {.colour = 0x585070, .stain = 0x9890a0, .grime = 0.6f};
static const Material BLANKET = {.colour = 0xb88838, .stain = 0x6c4828, .grime = 0.7f};
static const Material FELT = {.colour = 0x48424c, .stain = 0x8c8490, .grime = 0.6f, .gloss = 0.3f};

static const Miner BOSSMAN = {.trunk = {.at = {{2, 80, 0}}, .pitch = 6, .yaw = -14, .roll = 4},
                              .elbows = {{{-42, 118, 14}}, {{42, 120, -4}}},
                              .wrists = {{{-58, 136, 28}}, {{50, 146, 4}}},
                              .knees = {{{-18, 46, 14}}, {{18, 44, 0}}},
                              .ankles = {{{-22, 9, 12}}, {{28, 9, -6}}},
                              .shirt = &COAT,
                              .sleeves = &COAT,
                              .breeches = &FELT,
                              .boots = &MONSTER_LEATHER};

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 68, 9), .pitch = -4, .yaw = -6, .scale = 1.55f});
    miner_head(model, (Visage){.skin = &MINER_SKIN, .eyes = &MONSTER_EMBER, .gape = 3, .frown = 1});
    for (int side = 0; sculpt_side(model, side); side++)
        salt_spray(model, &SALT_WHITE, 5, (Placement){.at = xyz(5.5f, -5, 2), .roll = -125, .scale = 0.3f});
    sculpt_push(model, (Placement){.at = xyz(0, 5, -1), .roll = -7, .pitch = -8});
    sculpt_part(model, &FELT, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.5f,
                         .outline = POLYGON(xy(0, 0), xy(13, 0.6f), xy(7.4f, 1), xy(8.4f, 17), xy(0, 17))});
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 1), xy(8.4f, 1), xy(8.7f, 6), xy(0, 6))});
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(0, 4, 7), .scale = 0.3f});
    salt_crust(model, PATH({-6, 17, 3, 1}, {2, 17, 6, 1.5f}, {7, 14, 4, 1}), 6);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void clothes(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &COAT,
                               .folds = 6,
                               .tatter = 0.2f,
                               .rows = {PATH({-6, 8, 11, 0.4f}, {-13, 8, 0, 0.4f}, {0, 8, -11, 0.4f},
                                             {13, 8, 0, 0.4f}, {6, 8, 11, 0.4f}),
                                        PATH({-16, -20, 14, 1}, {-24, -20, 0, 1}, {2, -20, -18, 1},
                                             {26, -18, -2, 1}, {16, -20, 12, 1}),
                                        PATH({-26, -52, 12, 2}, {-32, -52, -6, 3}, {8, -52, -28, 3},
                                             {48, -40, -10, 3}, {30, -48, 8, 2})}});
    cloth_drape(model, (Drape){.material = &BLANKET,
                               .trim = &MATERIAL_RED_CLOTH,
                               .folds = 7,
                               .tatter = 0.2f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 57, 0), xy(8, 8), 0.3f),
                                        cloth_row(xyz(0, 51, -1), xy(22, 13), 0.8f),
                                        cloth_row(xyz(0, 28, -1), xy(26, 16), 1.6f)}});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    path_limb(model, cloth_row(xyz(0, 8, 0), xy(12.5f, 11.5f), 2.6f));
    irons_rivets(model, &MONSTER_BRASS, PATH({0, 8, 14, 3}, {0, 16, 12, 1.5f}, {0, 23, 12, 1.5f}), 3);
}

static void sculpt(Sculpture *model) {
    miner_body(model, &BOSSMAN);
    sculpt_push(model, BOSSMAN.trunk);
    clothes(model);
    head(model);
    sculpt_pop(model);
    miner_fist(model, (Placement){.at = xyz(-60, 140, 31), .roll = -70});
    salt_lamp(model, &SALT_LAMPLIGHT, (Placement){.at = xyz(-63, 138, 36), .roll = -6, .scale = 1.55f});
    miner_fist(model, (Placement){.at = xyz(48, 151, 7), .roll = -15});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    SCULPT_LIMB(model, {46, 142, 7, 2}, {54, 174, 6, 1.7f});
    sculpt_part(model, &MONSTER_ROPE, 0);
    SCULPT_LIMB(model, {54, 174, 6, 1.6f}, {66, 184, 4, 1.5f}, {82, 164, 4, 1.4f}, {68, 118, 8, 1.3f},
                {80, 80, 12, 1.1f}, {66, 50, 16, 0.9f}, {76, 30, 18, 0.5f});
}

const Monster OVERMAN = {.sculpt = sculpt, .seed = 2, .heading = -16};
