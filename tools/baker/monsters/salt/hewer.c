// A hewer at the top of his swing, with the salt growing out of his back.
#include "miner.h"
#include "salt.h"

enum { BEARD_ICICLES = 7 };

static const Material MOLESKIN = {.colour = 0x4c6484, .stain = 0xa8acb8, .grime = 0.7f};

static const Miner HEWER = {.trunk = {.at = {{4, 68, 0}}, .pitch = 14, .yaw = -8, .roll = 10},
                            .elbows = {{{-42, 92, 20}}, {{42, 126, 14}}},
                            .wrists = {{{-50, 70, 36}}, {{34, 152, 10}}},
                            .knees = {{{-28, 46, 22}}, {{28, 38, 4}}},
                            .ankles = {{{-30, 9, 14}}, {{48, 9, -10}}},
                            .breeches = &MOLESKIN};

static void head(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(0, 65, 12), .pitch = -14, .yaw = -12, .roll = -8, .scale = 1.62f});
    miner_head(model, (Visage){.skin = &MINER_SKIN, .eyes = &MONSTER_EMBER, .gape = 2.5f, .frown = -0.8f});
    for (int i = 0; i < BEARD_ICICLES; i++) {
        float x = 1.4f * (i - 3), side = fabsf(x);
        salt_crystal(model, &SALT_WHITE, xyz(x, -11.5f + 0.8f * side, 6.5f - 0.5f * side),
                     xyz(1.2f * x, -21 + 1.8f * side + i % 2, 7), 0.8f);
    }
    sculpt_part(model, &MONSTER_LEATHER, 0.6f);
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, 12), xy(4.5f, 11), xy(7.6f, 7.5f), xy(8.6f, 5),
                                                   xy(11, 4), xy(0, 4))});
    sculpt_part(model, &SALT_WHITE, 0.6f);
    SCULPT_LIMB(model, {0, 5.5f, 9, 2}, {0, 8, 9, 1.3f}, {0, 12, 9, 1.2f});
    fire_blaze(model, (Placement){.at = xyz(0, 13, 9), .scale = 0.24f});
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    miner_body(model, &HEWER);
    sculpt_push(model, HEWER.trunk);
    head(model);
    salt_spray(model, &SALT_ROSE, 9, (Placement){.at = xyz(-17, 49, -4), .roll = 32, .scale = 1.1f});
    salt_spray(model, &SALT_ROSE, 6, (Placement){.at = xyz(3, 34, -8), .pitch = -70});
    salt_crust(model, PATH({-16, 46, 5, 2.6f}, {-12, 36, 8, 2}, {-10, 24, 6, 1.2f}), 8);
    sculpt_part(model, &MONSTER_ROPE, 0);
    for (int turn = 0; turn < 2; turn++)
        path_limb(model, cloth_row(xyz(0, 5 + 3 * turn, 0), xy(13, 10.5f), 1.6f));
    SCULPT_LIMB(model, {5, 6, 11, 1.8f}, {8, -6, 14, 1.4f}, {5, -18, 15, 1.4f});
    sculpt_pop(model);
    salt_crust(model, PATH({34, 28, 4, 2}, {43, 16, -2, 3}, {52, 5, 0, 3.4f}), 8);
    Placement grip = {.at = xyz(31, 157, 12), .roll = 72};
    salt_pick(model, grip);
    miner_fist(model, (Placement){.at = grip.at, .roll = -108});
    irons_shackle(model, HEWER.elbows[0], mix(HEWER.elbows[0], HEWER.wrists[0], 0.85f), 4.6f);
    hand_open(model, (Hand){.material = &MINER_SKIN, .finger_radius = 1.2f, .curl = 24},
              (Placement){.at = HEWER.wrists[0], .roll = 140, .scale = 1.15f});
}

const Monster SALT_HEWER = {.sculpt = sculpt, .seed = 3, .heading = -12};
