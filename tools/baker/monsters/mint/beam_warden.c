// A blindfolded automaton that carries a balance across its shoulders: iron in one pan, and glass in the
// other.
#include "mint.h"

enum { SKIRT_PLATES = 9, CHEST_BANDS = 3 };

static void trunk(Sculpture *model) {
    foundry_drum(model, &MATERIAL_IRON, xyz(0, 0, 0), xyz(0, 30, 0), 6);
    foundry_cog(model, &MONSTER_BRASS, (Placement){.at = xyz(0, 14, 8), .scale = 1.05f});
    sculpt_part(model, &FOUNDRY_STEEL, 2);
    sculpt_egg(model, xyz(0, 44, 0), xyz(22, 16, 14));
    SCULPT_LIMB(model, {0, 52, 11, 3}, {0, 40, 13, 3}, {0, 26, 8, 2});
    armour_paint_eye(model, &FOUNDRY_GOLD, (Placement){.at = xyz(0, 47, 13), .scale = 0.8f});
    for (int i = 0; i < CHEST_BANDS; i++) {
        sculpt_push(model, (Placement){.at = xyz(0, 33 - 4.0f * i, -1)});
        irons_cuff(model, &FOUNDRY_COPPER, 14 - 2.2f * i, 3.4f);
        sculpt_pop(model);
    }
    for (int i = 0; i < SKIRT_PLATES; i++) {
        sculpt_push(model, (Placement){.yaw = 360.0f * i / SKIRT_PLATES});
        sculpt_push(model, (Placement){.at = xyz(0, 4, 10), .pitch = -20});
        sculpt_part(model, i % 2 ? &FOUNDRY_COPPER : &FOUNDRY_STEEL, 0);
        sculpt_plate(model,
                     (Plate){.half_thickness = 1.4f,
                             .bevel = 3,
                             .outline = POLYGON(xy(-4, 0), xy(4, 0), xy(7, -26), xy(0, -36), xy(-7, -26))});
        sculpt_pop(model);
        sculpt_pop(model);
    }
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-1, 80, 10), .yaw = -8, .roll = -6, .scale = 1.9f});
    foundry_drum(model, &MONSTER_BRASS, xyz(0, -14, -2), xyz(0, -4, -2), 3);
    sculpt_part(model, &FOUNDRY_STEEL, 1);
    sculpt_egg(model, xyz(0, 2, -2), xyz(8.2f, 9, 8));
    SCULPT_LIMB(model, {0, 9, 0, 2.4f}, {0, 24, 0, 0.2f});
    sculpt_part(model, &FOUNDRY_ENAMEL, 1.2f);
    sculpt_egg(model, xyz(0, -1, 2.6f), xyz(6.6f, 8.6f, 6));
    sculpt_egg(model, xyz(0, -8, 5), xyz(2.8f, 2.4f, 2.6f));
    SCULPT_LIMB(model, {0, 1, 8, 0.7f}, {0, -3, 9.6f, 1.1f});
    sculpt_cut(model, &MATERIAL_DARK, 0.2f);
    SCULPT_LIMB(model, {-3, -6.8f, 7, 0.4f}, {0, -5.8f, 8.2f, 0.7f}, {3, -6.8f, 7, 0.4f});
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0.4f);
    sculpt_egg(model, xyz(0, 1.4f, 0), xyz(9, 2.8f, 9.8f));
    SCULPT_LIMB(model, {8, 1.4f, -2, 1.4f}, {14, 4, -3, 1.5f}, {19, 2, -3, 1.1f}, {24, 6, -3, 0.2f});
    sculpt_part(model, &MONSTER_EMBER, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2, 1, 9.4f, 0.5f}, {4.6f, 1.8f, 8.2f, 0.4f});
    sculpt_pop(model);
}

static void beam(Sculpture *model, Placement pivot) {
    sculpt_push(model, pivot);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_BRASS, 1);
        SCULPT_LIMB(model, {0, 0, 0, 5}, {30, 4, 0, 4}, {56, 0, 0, 3}, {70, 1, 0, 2.4f}, {75, 8, 0, 2},
                    {69, 12, 0, 1});
    }
    sculpt_pop(model);
    vec3s low = placement_point(pivot, xyz(-66, -2, 0));
    vec3s high = placement_point(pivot, xyz(66, -2, 0));
    foundry_pan(model, &FOUNDRY_STEEL, low, 62, 20);
    foundry_pan(model, &FOUNDRY_SILVER, high, 62, 20);
    sculpt_push(model, (Placement){.at = xyz(low.x, low.y - 53, low.z + 2), .pitch = 70});
    sculpt_part(model, &MONSTER_PLATE, 0);
    sculpt_ball(model, xyz(0, 0, 0), 10);
    irons_spikes(model, &MONSTER_BLADE, PATH({0, 2, 9, 2.6f}, {0, 4, 17, 0.1f}), 8);
    sculpt_pop(model);
    sculpt_part(model, &FOUNDRY_GLASS, 0);
    sculpt_ball(model, xyz(high.x, high.y - 53, high.z + 2), 11.5f);
}

static void sculpt(Sculpture *model) {
    const Placement body = {.at = xyz(0, 96, 0), .yaw = -12, .roll = 4};
    const Hand grip = {.material = &FOUNDRY_STEEL, .finger_radius = 1.3f};
    foundry_limb(model, &FOUNDRY_STEEL, (vec3s[]){xyz(-8, 90, 0), xyz(-26, 52, 16), xyz(-24, 8, 10)}, 5.6f);
    foundry_limb(model, &FOUNDRY_STEEL, (vec3s[]){xyz(8, 90, 0), xyz(22, 50, 2), xyz(38, 8, -8)}, 5.6f);
    armour_sabaton(model, &FOUNDRY_STEEL, (Placement){.at = xyz(-24, 0, 10), .yaw = -35, .scale = 1.4f});
    armour_sabaton(model, &FOUNDRY_STEEL, (Placement){.at = xyz(38, 0, -8), .yaw = 35, .scale = 1.4f});
    sculpt_push(model, body);
    trunk(model);
    head(model);
    sculpt_pop(model);
    foundry_limb(model, &FOUNDRY_STEEL, (vec3s[]){xyz(-25, 143, 0), xyz(-42, 120, 12), xyz(-46, 146, 0)},
                 4.4f);
    foundry_limb(model, &FOUNDRY_STEEL, (vec3s[]){xyz(19, 147, 4), xyz(44, 134, 14), xyz(40, 168, 0)}, 4.4f);
    hand_fist(model, grip, (Placement){.at = xyz(-46, 151, -2), .roll = -76, .scale = 1.4f});
    hand_fist(model, grip, (Placement){.at = xyz(38, 173, -2), .roll = -76, .scale = 1.4f});
    beam(model, (Placement){.at = xyz(-3, 160, -6), .roll = 14});
}

const Monster BEAM_WARDEN = {.sculpt = sculpt, .seed = 7, .heading = -25, .stoop = 5};
