// A great account book that gapes like a crocodile, on the clawed feet of its own lectern.
#include "staff.h"

enum { QUIRES = 4, FRONT_TEETH = 5, SIDE_TEETH = 6 };

static const Material BINDING = {.colour = 0x488060, .stain = 0x244030, .grime = 0.6f, .gloss = 0.3f};
static const Material EYE = {.colour = 0xffb030, .glow = 0.25f};

// The hinge runs along x. The board is on top, and the teeth point down.
static void jaw(Sculpture *model) {
    sculpt_part(model, &BINDING, 0);
    kit_box(model, xyz(0, 13, 31), xyz(39, 2.4f, 33));
    for (int i = 0; i < QUIRES; i++) {
        sculpt_part(model, &HOUSE_PAPER, 0);
        kit_box(model, xyz(sculpt_jitter(model, 1), 9.2f - 2.6f * i, 29),
                xyz(35 - 0.5f * i, 1.1f, 31 - 0.8f * i));
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        beast_teeth(model, PATH({3.5f, 1, 55, 2.8f}, {17, 1, 55, 2.6f}, {31, 1, 54, 3.8f}), FRONT_TEETH,
                    -3.6f);
        beast_teeth(model, PATH({31, 1, 47, 2.8f}, {31, 1, 30, 2.4f}, {31, 1, 14, 1.4f}), SIDE_TEETH, -3);
        sculpt_part(model, &HOUSE_GOLD, 0);
        kit_box(model, xyz(33, 13, 58), xyz(7.5f, 3.6f, 7.5f));
        kit_box(model, xyz(33, 13, 4), xyz(7.5f, 3.6f, 6));
    }
}

// The two open pages, ruled and written.
static void gums(Sculpture *model, float pitch) {
    sculpt_push(model, (Placement){.at = xyz(0, 0.2f, 28), .pitch = pitch});
    sculpt_part(model, &HOUSE_PAPER, 0);
    kit_box(model, xyz(0, 0, 0), xyz(30, 26, 0.5f));
    stationery_write(model, xy(-25, 20), xy(36, 44), 9);
    sculpt_paint(model, &HOUSE_RED_WAX, 0);
    kit_box(model, xyz(15, 0, 0), xyz(0.5f, 26, 3));
    kit_box(model, xyz(24, 0, 0), xyz(0.5f, 26, 3));
    sculpt_pop(model);
}

static void eyes(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(17, 26, 62), .pitch = 42, .scale = 1.2f});
        sculpt_part(model, &EYE, 0);
        sculpt_ball(model, xyz(0, 0, 1), 7);
        sculpt_paint(model, &MATERIAL_DARK, 0);
        sculpt_egg(model, xyz(-1, 0, 7), xyz(1.5f, 5, 5));
        sculpt_part(model, &BINDING, 2);
        SCULPT_LIMB(model, {-9, 1, 5, 2.4f}, {0, 6, 3, 3.6f}, {9, 8, 0, 2.4f}, {15, 15, -3, 0.3f});
        sculpt_egg(model, xyz(0, 0, -4), xyz(9, 8, 7));
        sculpt_pop(model);
    }
}

static void sculpt(Sculpture *model) {
    sculpt_push(model, (Placement){.yaw = -26});
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int pair = 0; pair < 2; pair++) {
            float z = 18 - 40 * pair;
            sculpt_part(model, &MONSTER_WOOD, 2);
            SCULPT_LIMB(model, {24, 40, z - 6, 7}, {48, 40, z - 2, 6.5f}, {48, 22, z, 3.6f},
                        {52, 10, z + 2, 4});
            beast_paw(model, &HOUSE_OLD_GOLD, 2.6f,
                      (Placement){.at = xyz(52, 0, z + 2), .yaw = 25, .scale = 1.2f});
        }
    }
    sculpt_push(model, (Placement){.at = xyz(0, 56, -22), .roll = -6});
    sculpt_part(model, &BINDING, 0);
    SCULPT_LIMB(model, {-28, 0, -8, 13}, {28, 0, -8, 13});
    sculpt_part(model, &MONSTER_THROAT, 0);
    sculpt_egg(model, xyz(0, 2, 4), xyz(31, 11, 10));
    sculpt_push(model, (Placement){.pitch = -48});
    jaw(model);
    gums(model, 90);
    eyes(model);
    sculpt_pop(model);
    sculpt_push(model, (Placement){.pitch = 20});
    sculpt_push(model, (Placement){.roll = 180});
    jaw(model);
    gums(model, 90);
    sculpt_pop(model);
    sculpt_pop(model);
    stationery_tape(model, &HOUSE_RED_WAX,
                    PATH({0, 2, 10, 6}, {4, -2, 36, 7}, {0, -4, 62, 7}, {-6, -22, 74, 6}, {4, -40, 78, 4}),
                    0.1f);
    irons_chain(model, &MONSTER_BLADE,
                PATH({38, 0, -8, 3}, {56, 14, -14, 3}, {62, 36, -20, 3}, {52, 54, -22, 3}));
    sculpt_pop(model);
    sculpt_pop(model);
}

const Monster HUNGRY_LEDGER = {.sculpt = sculpt, .seed = 7, .heading = -26};
