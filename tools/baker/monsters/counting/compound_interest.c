// A purse that has split into a grin, with legs of stacked coin. A smaller one rides it, and a smaller one
// that.
#include "staff.h"

enum { GENERATIONS = 3, NECK_FRILLS = 8, TEETH_TO_A_SIDE = 5, TOES = 3 };

static const Material VELVET = {.colour = 0x7c4c94, .stain = 0x3c2450, .grime = 0.55f};
static const Material EYE = {.colour = 0xffd860, .glow = 0.2f};

static void purse(Sculpture *model) {
    sculpt_part(model, &VELVET, 4);
    sculpt_lumps(model, (Lumps){.height = 1.8f, .frequency = 0.16f, .grain = xyz(0, 1, 0)});
    sculpt_egg(model, xyz(0, 38, 0), xyz(33, 25, 26));
    SCULPT_LIMB(model, {0, 50, 0, 18}, {0, 66, -4, 8});
    sculpt_cut(model, &MONSTER_THROAT, 1);
    SCULPT_LIMB(model, {-27, 39, 17, 3}, {-15, 32, 23, 8}, {0, 30, 25, 10}, {15, 32, 23, 8}, {27, 39, 17, 3});
    irons_spikes(model, &VELVET, PATH({0, 64, 4, 3}, {0, 70, 9, 4}, {0, 72, 16, 1.5f}), NECK_FRILLS);
    sculpt_push(model, (Placement){.at = xyz(0, 63, -2)});
    irons_cuff(model, &HOUSE_GOLD, 11.5f, 2.5f);
    sculpt_pop(model);
}

static void half_face(Sculpture *model) {
    Path upper = PATH({2.5f, 39, 26, 2.2f}, {15, 40, 23, 2}, {25, 41, 17, 1.4f});
    Path lower = PATH({2.5f, 21, 22, 2.2f}, {14, 24, 21, 2}, {24, 33, 18, 1.4f});
    beast_teeth(model, upper, TEETH_TO_A_SIDE, -3);
    beast_teeth(model, lower, TEETH_TO_A_SIDE, 2.6f);
    sculpt_part(model, &HOUSE_GOLD, 0);
    SCULPT_LIMB(model, {0, 40, 26.5f, 1.6f}, {15, 41, 23.5f, 1.6f}, {29, 41, 15, 1.8f}, {15, 23, 20, 1.6f},
                {0, 20, 21, 1.6f});
    sculpt_part(model, &EYE, 0);
    sculpt_egg(model, xyz(10.5f, 50, 19), xyz(6, 5, 3.5f));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    kit_box(model, xyz(10, 49.5f, 20), xyz(1.7f, 1.7f, 9));
    sculpt_part(model, &VELVET, 0);
    SCULPT_LIMB(model, {3, 51, 22, 2}, {10, 55, 20, 2.6f}, {18, 57, 14, 1.6f});
}

static void limbs(Sculpture *model, float reach) {
    stationery_coin_stack(model, xyz(20, 3, 4), 10, 5.5f);
    for (int toe = 0; toe < TOES; toe++) {
        sculpt_part(model, &HOUSE_GOLD, 0);
        SCULPT_LIMB(model, {20, 3, 4, 3}, {15 + 7 * toe, 4, 14, 2.4f}, {12 + 11 * toe, 1, 22, 0.3f});
    }
    sculpt_part(model, &MONSTER_ROPE, 0);
    SCULPT_LIMB(model, {10, 62, 2, 1.6f}, {30, 58, 2, 1.8f}, {44, 44 + 0.3f * reach, 6, 1.8f},
                {50, 44 + reach, 14, 1.8f});
    hand_open(model, (Hand){.material = &HOUSE_GOLD, .finger_radius = 1, .nails = &HOUSE_GOLD, .curl = 22},
              (Placement){.at = xyz(50, 44 + reach, 14), .roll = -25});
}

static void sculpt(Sculpture *model) {
    stationery_hoard(model, (Egg){xyz(0, 0, 6), xyz(50, 4, 24)}, 36, 4.5f);
    sculpt_push(model, (Placement){.yaw = -14, .roll = 3});
    for (int generation = 0; generation < GENERATIONS; generation++) {
        purse(model);
        stationery_hoard(model, (Egg){xyz(0, 23, 14), xyz(14, 4, 8)}, 9, 3.5f);
        for (int side = 0; sculpt_side(model, side); side++) {
            half_face(model);
            limbs(model, 16 * ((side + generation) % 2));
        }
        sculpt_push(model, (Placement){.at = xyz(1, 71, 0), .roll = generation ? 22 : -13, .scale = 0.5f});
    }
    for (int depth = 0; depth <= GENERATIONS; depth++)
        sculpt_pop(model);
}

const Monster COMPOUND_INTEREST = {.sculpt = sculpt, .seed = 2, .heading = -14};
