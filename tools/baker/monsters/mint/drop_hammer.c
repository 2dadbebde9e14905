// A coin press that walks. Its ram is its head and upper jaw, and its anvil the lower.
#include "mint.h"

enum { JAW_TEETH = 5, THREADS = 5 };

static void teeth(Sculpture *model, float y, float bite) {
    for (int i = 0; i < JAW_TEETH; i++) {
        float x = 9.5f * (i - 2);
        float tip = y + bite * (i % 4 ? 9 : 14);
        sculpt_part(model, &FOUNDRY_SILVER, 0);
        sculpt_plate(model, (Plate){.z = 17,
                                    .half_thickness = 3,
                                    .bevel = 3,
                                    .outline = POLYGON(xy(x - 4.6f, y), xy(x + 4.6f, y), xy(x, tip))});
    }
}

static void ram(Sculpture *model) {
    foundry_block(model, &FOUNDRY_COPPER, xyz(0, 78, 2), xyz(25, 19, 18));
    sculpt_cut(model, &MATERIAL_DARK, 0.5f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_plate(model, (Plate){.z = 20,
                                    .half_thickness = 4,
                                    .outline = POLYGON(xy(4, 78), xy(8, 73), xy(19, 75), xy(21, 85))});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_EMBER, 0);
        sculpt_egg(model, xyz(13, 78, 17), xyz(3.4f, 2.6f, 2));
        sculpt_push(model, (Placement){.at = xyz(13, 85, 21), .roll = 22});
        foundry_block(model, &FOUNDRY_STEEL, xyz(0, 0, 0), xyz(13, 3, 3.5f));
        sculpt_pop(model);
    }
    sculpt_part(model, &FOUNDRY_COPPER, 0);
    sculpt_plate(model, (Plate){.z = 21,
                                .half_thickness = 5,
                                .bevel = 5,
                                .outline = POLYGON(xy(0, 86), xy(6, 67), xy(-6, 67))});
    foundry_block(model, &FOUNDRY_STEEL, xyz(0, 62, 2), xyz(26, 3.5f, 19.5f));
    irons_rivets(model, &MONSTER_BRASS, PATH({-21, 62, 22, 1.5f}, {21, 62, 22, 1.5f}), 7);
    teeth(model, 59, -1);
}

static void anvil(Sculpture *model) {
    foundry_block(model, &MONSTER_THROAT, xyz(0, 42, -8), xyz(27, 20, 2));
    foundry_block(model, &MATERIAL_IRON, xyz(0, 54, -14), xyz(30, 46, 3));
    foundry_cog(model, &FOUNDRY_COPPER, (Placement){.at = xyz(0, 56, -20), .scale = 2.2f});
    fire_blaze(model, (Placement){.at = xyz(0, 22, 0), .scale = 0.95f});
    foundry_block(model, &FOUNDRY_STEEL, xyz(0, 11, 2), xyz(38, 12, 20));
    armour_paint_eye(model, &FOUNDRY_GOLD, (Placement){.at = xyz(0, 14, 22), .scale = 0.8f});
    teeth(model, 23, 1);
}

static void frame(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        foundry_block(model, &FOUNDRY_STEEL, xyz(33, 62, 0), xyz(6.5f, 44, 13));
        irons_rivets(model, &MONSTER_BRASS, PATH({33, 30, 13, 1.7f}, {33, 98, 13, 1.7f}), 7);
        sculpt_part(model, &MONSTER_BRASS, 1);
        SCULPT_LIMB(model, {0, 136, 0, 3.4f}, {26, 136, 0, 2.6f}, {44, 142, 0, 2.4f});
        sculpt_part(model, &MONSTER_PLATE, 0);
        sculpt_ball(model, xyz(48, 144, 0), 9);
    }
    sculpt_part(model, &FOUNDRY_STEEL, 0);
    sculpt_plate(model, (Plate){.half_thickness = 16,
                                .outline = POLYGON(xy(-44, 102), xy(44, 102), xy(44, 110), xy(20, 114),
                                                   xy(12, 120), xy(-12, 120), xy(-20, 114), xy(-44, 110))});
    irons_rivets(model, &MONSTER_BRASS, PATH({-38, 106, 16, 1.7f}, {38, 106, 16, 1.7f}), 9);
    foundry_drum(model, &MONSTER_BRASS, xyz(0, 96, 0), xyz(0, 142, 0), 5);
    for (int i = 0; i < THREADS; i++)
        foundry_drum(model, &MONSTER_BRASS, xyz(-0.2f, 120 + 3.0f * i, 0), xyz(0, 121 + 3.0f * i, 0), 7);
}

static void mallet(Sculpture *model, vec3s wrist, float roll) {
    sculpt_push(model, (Placement){.at = wrist, .roll = roll, .yaw = 20});
    foundry_drum(model, &FOUNDRY_STEEL, xyz(-16, 0, 0), xyz(16, 0, 0), 11);
    for (int side = 0; sculpt_side(model, side); side++)
        foundry_drum(model, &FOUNDRY_COPPER, xyz(12, 0, 0), xyz(18, 0, 0), 13);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    const Placement body = {.at = xyz(0, 48, 0), .yaw = -18, .roll = 6, .pitch = 3};
    for (int side = 0; sculpt_side(model, side); side++) {
        foundry_limb(model, &FOUNDRY_COPPER, (vec3s[]){xyz(22, 50, 0), xyz(46, 36, 12), xyz(42, 6, 6)}, 8);
        armour_sabaton(model, &FOUNDRY_STEEL, (Placement){.at = xyz(42, 0, 6), .yaw = 28, .scale = 1.9f});
    }
    sculpt_push(model, body);
    anvil(model);
    frame(model);
    ram(model);
    sculpt_pop(model);
    foundry_limb(model, &FOUNDRY_COPPER, (vec3s[]){xyz(-50, 126, -6), xyz(-80, 112, 4), xyz(-74, 78, 26)}, 7);
    foundry_limb(model, &FOUNDRY_COPPER, (vec3s[]){xyz(36, 134, 12), xyz(72, 126, 12), xyz(82, 164, 16)}, 7);
    mallet(model, xyz(-73, 72, 28), 10);
    mallet(model, xyz(83, 168, 16), -14);
}

const Monster DROP_HAMMER = {.sculpt = sculpt, .seed = 9, .heading = -24, .stoop = 5};
