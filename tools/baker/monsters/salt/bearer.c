// A woman bent under a creel of salt, with a handful ready to throw.
#include "miner.h"
#include "salt.h"

enum { WEAVE_ROWS = 11, STAVES = 12 };

static const Material SMOCK = {.colour = 0x9c4c48, .stain = 0xc8b0a8, .grime = 0.6f};
static const Material SHAWL = {.colour = 0xc8c0b0, .stain = 0x807468, .grime = 0.6f};

static const Miner BEARER = {.trunk = {.at = {{6, 64, -6}}, .pitch = 30, .yaw = -14, .roll = 8},
                             .elbows = {{{-42, 88, 22}}, {{32, 88, 30}}},
                             .wrists = {{{-60, 102, 34}}, {{18, 108, 36}}},
                             .knees = {{{-14, 40, 18}}, {{20, 36, 0}}},
                             .ankles = {{{-18, 9, 14}}, {{32, 9, -12}}},
                             .shirt = &SMOCK};

static void creel(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(3, 22, -28), .pitch = -8, .roll = -14});
    for (int i = 0; i < WEAVE_ROWS; i++) {
        float radius = 15 + 1.5f * i, y = 5.6f * i;
        sculpt_part(model, i % 2 ? &MONSTER_ROPE : &MONSTER_WOOD, 0);
        sculpt_lathe(model,
                     (Lathe){.rounding = 2.6f, .outline = POLYGON(xy(0, y), xy(radius, y), xy(0, y + 1))});
    }
    irons_spikes(model, &MONSTER_WOOD, PATH({0, -2, 17, 1.2f}, {0, 62, 34, 1.3f}), STAVES);
    salt_crust(model, PATH({-24, 62, 6, 5}, {-10, 64, 20, 6}, {10, 64, 20, 6}, {25, 62, 4, 5}), 9);
    salt_crust(model, PATH({-15, 70, 0, 6}, {0, 76, 2, 7}, {15, 69, 0, 6}), 6);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    miner_body(model, &BEARER);
    cloth_drape(model, (Drape){.material = &SMOCK,
                               .folds = 8,
                               .tatter = 0.3f,
                               .holes = 4,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(5, 72, -3), xy(13, 12), 0.4f),
                                        cloth_row(xyz(4, 48, 2), xy(25, 22), 1.5f),
                                        cloth_row(xyz(7, 16, 2), xy(35, 26), 3)}});
    sculpt_push(model, BEARER.trunk);
    creel(model);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_LEATHER, 0);
        SCULPT_LIMB(model, {13, 56, -14, 2}, {13, 54, 2, 2}, {12, 38, 10, 2}, {12, 18, 6, 2},
                    {12, 22, -14, 2});
    }
    sculpt_push(model, (Placement){.at = xyz(0, 62, 13), .pitch = -34, .yaw = -6, .roll = 6, .scale = 1.55f});
    miner_head(model, (Visage){.skin = &MINER_SKIN, .eyes = &MONSTER_EMBER, .gape = 3.5f, .frown = -1});
    cloth_hood(model, &SHAWL);
    for (int side = 0; sculpt_side(model, side); side++)
        salt_crystal(model, &SALT_WHITE, xyz(3.4f, -1.6f, 7.2f), xyz(3.9f, -9, 7.4f), 0.5f);
    sculpt_pop(model);
    sculpt_pop(model);
    miner_fist(model, (Placement){.at = xyz(14, 110, 38)});
    hand_open(model, (Hand){.material = &MINER_SKIN, .finger_radius = 1.1f, .curl = 20},
              (Placement){.at = BEARER.wrists[0], .roll = 45, .scale = 1.1f});
    salt_crust(model, PATH({-66, 112, 40, 3}, {-74, 100, 42, 2}, {-76, 80, 42, 1.4f}, {-75, 56, 42, 0.9f}),
               13);
}

const Monster SALT_BEARER = {.sculpt = sculpt, .seed = 6, .heading = -16};
