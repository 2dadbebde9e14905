#include "machines.h"

#include "actors/actor.h"
#include "monsters/mint/foundry.h"

enum { SMALL_SIZE = 256, SCREW_THREADS = 8, HANDPRINTS = 5, DIE_COINS = 6 };

static const Material SACKING = {.colour = 0xc8b488, .stain = 0x786444, .grime = 0.6f};

static void sack(Sculpture *model, vec3s foot) {
    sculpt_push(model, (Placement){.at = foot});
    sculpt_part(model, &SACKING, 4);
    sculpt_lumps(model, (Lumps){.height = 2.4f, .frequency = 0.2f, .grain = xyz(0, 1, 0)});
    sculpt_egg(model, xyz(0, 14, 0), xyz(17, 17, 14));
    SCULPT_LIMB(model, {0, 24, 0, 7}, {2, 33, 0, 3}, {4, 41, 0, 6});
    armour_paint_eye(model, &MATERIAL_RED_CLOTH, (Placement){.at = xyz(0, 17, 13), .scale = 0.7f});
    sculpt_pop(model);
}

static void weight(Sculpture *model) {
    sculpt_part(model, &FOUNDRY_STEEL, 0);
    sculpt_lathe(model, (Lathe){.rounding = 1,
                                .outline = POLYGON(xy(0, 0), xy(20, 0), xy(20, 4), xy(18, 6), xy(15, 30),
                                                   xy(8, 35), xy(0, 35))});
    armour_paint_eye(model, &FOUNDRY_GOLD, (Placement){.at = xyz(0, 20, 16), .scale = 0.85f});
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_ring(model, xy(0, 43), xy(10, 9), 4.4f);
}

Image *mint_draw_weight(void) {
    g_autoptr(Sculpture) model = monster_create(0);
    weight(model);
    return monster_draw(model, SMALL_SIZE);
}

Image *mint_draw_scales(void) {
    const Placement pivot = {.at = xyz(0, 172, 10), .roll = 9};
    g_autoptr(Sculpture) model = monster_create(1);
    foundry_block(model, &FOUNDRY_CINDER, xyz(0, 7, 0), xyz(36, 7, 24));
    sculpt_part(model, &FOUNDRY_STEEL, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 1,
                         .outline = POLYGON(xy(0, 14), xy(24, 14), xy(22, 22), xy(12, 32), xy(16, 48),
                                            xy(9, 64), xy(7, 150), xy(13, 156), xy(8, 190), xy(0, 216))});
    for (int i = 0; i < 3; i++)
        foundry_drum(model, &FOUNDRY_COPPER, xyz(0, 62 + 40.0f * i, 0), xyz(0, 68 + 40.0f * i, 0), 11);
    sculpt_push(model, pivot);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_BRASS, 2);
        SCULPT_LIMB(model, {0, 0, 0, 7}, {36, 8, 0, 5}, {66, 0, 0, 4}, {84, 4, 0, 3}, {84, 16, 0, 2.4f},
                    {75, 14, 0, 1.4f});
        SCULPT_LIMB(model, {8, 8, 0, 2.4f}, {22, 24, 0, 2.2f}, {38, 22, 0, 2}, {40, 10, 0, 1.6f});
    }
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    SCULPT_LIMB(model, {0, 0, 5, 3.4f}, {0, -62, 5, 0.6f});
    foundry_drum(model, &FOUNDRY_GOLD, xyz(0, 0, 0), xyz(0, 0.1f, 9), 18);
    armour_paint_eye(model, &MONSTER_CRIMSON, (Placement){.at = xyz(0, 3, 9)});
    sculpt_pop(model);
    vec3s low = placement_point(pivot, xyz(-72, 0, 0));
    foundry_pan(model, &FOUNDRY_COPPER, low, 118, 32);
    foundry_pan(model, &FOUNDRY_COPPER, placement_point(pivot, xyz(72, 0, 0)), 118, 32);
    sack(model, xyz(low.x, low.y - 122, low.z + 4));
    foundry_coin_heap(model, xyz(44, 0, 28), 22, 26);
    return monster_draw(model, MONSTER_SIZE);
}

static void press_frame(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &FOUNDRY_STEEL, 0);
        sculpt_plate(model,
                     (Plate){.half_thickness = 16,
                             .bevel = 3,
                             .outline = POLYGON(xy(34, 0), xy(70, 0), xy(56, 40), xy(54, 130), xy(40, 160),
                                                xy(0, 170), xy(0, 140), xy(24, 134), xy(34, 118))});
        irons_rivets(model, &MONSTER_BRASS,
                     PATH({48, 14, 16, 2.2f}, {44, 70, 16, 2.2f}, {42, 128, 16, 2.2f}, {12, 154, 16, 2.2f}),
                     12);
        sculpt_part(model, &MONSTER_BRASS, 1);
        SCULPT_LIMB(model, {0, 190, 0, 5}, {44, 190, 0, 4}, {72, 196, 0, 3.4f});
        sculpt_part(model, &MONSTER_PLATE, 0);
        sculpt_ball(model, xyz(78, 198, 0), 14);
    }
    foundry_drum(model, &MONSTER_BRASS, xyz(0, 100, 0), xyz(0, 200, 0), 8);
    for (int i = 0; i < SCREW_THREADS; i++)
        foundry_drum(model, &MONSTER_BRASS, xyz(-0.3f, 108 + 4.4f * i, 0), xyz(0, 109.5f + 4.4f * i, 0),
                     11.5f);
}

Image *mint_draw_press(void) {
    static const Material prayer = {.colour = COLOUR_SOUL, .glow = 0.28f};
    g_autoptr(Sculpture) model = monster_create(2);
    foundry_cog(model, &FOUNDRY_COPPER, (Placement){.at = xyz(62, 84, -24), .scale = 3.8f});
    foundry_cog(model, &MONSTER_BRASS, (Placement){.at = xyz(78, 32, -22), .scale = 2.2f});
    press_frame(model);
    foundry_block(model, &FOUNDRY_COPPER, xyz(0, 90, 0), xyz(32, 17, 15));
    armour_paint_eye(model, &MATERIAL_DARK, (Placement){.at = xyz(0, 94, 15), .scale = 1.2f});
    foundry_drum(model, &FOUNDRY_SILVER, xyz(0, 64, 0), xyz(0, 74, 0), 14);
    foundry_block(model, &FOUNDRY_CINDER, xyz(0, 16, 0), xyz(34, 16, 20));
    foundry_drum(model, &FOUNDRY_SILVER, xyz(0, 32, 0), xyz(0, 40, 0), 14);
    foundry_drum(model, &FOUNDRY_COPPER, xyz(-84, 90, 24), xyz(-32, 58, 24), 7);
    sculpt_push(model, (Placement){.at = xyz(-104, 120, 24), .roll = -140});
    sack(model, xyz(0, 0, 0));
    sculpt_pop(model);
    sculpt_part(model, &prayer, 2);
    SCULPT_LIMB(model, {-32, 58, 24, 2}, {-22, 55, 22, 3}, {-14, 48, 18, 3}, {0, 50, 12, 8});
    foundry_coin_heap(model, xyz(8, 0, 38), 46, 90);
    return monster_draw(model, MONSTER_SIZE);
}

static void crucible_marks(Sculpture *model) {
    for (int i = 0; i < HANDPRINTS; i++) {
        sculpt_push(model, (Placement){.yaw = 27.0f * (i - 2)});
        hand_open(
            model, (Hand){.material = &FOUNDRY_RED_HEAT, .finger_radius = 1},
            (Placement){.at = xyz(0, 104 + 5 * (i % 2), 57.5f), .roll = 14 * sinf(2.0f * i), .scale = 1.1f});
        sculpt_pop(model);
    }
    sculpt_part(model, &FOUNDRY_YELLOW_HEAT, 2);
    SCULPT_LIMB(model, {38, 150, 48, 6}, {42, 136, 46, 3}, {41, 112, 44, 1.6f}, {41, 96, 44, 3});
    SCULPT_LIMB(model, {-16, 150, 60, 5}, {-16, 140, 62, 2}, {-16, 132, 60, 2.6f});
}

Image *mint_draw_crucible(void) {
    g_autoptr(Sculpture) model = monster_create(3);
    for (int i = -2; i <= 2; i++) {
        fire_blaze(model, (Placement){.at = xyz(20.0f * i, 146, 0), .scale = 2.5f - 0.45f * fabsf((float)i)});
        fire_blaze(model, (Placement){.at = xyz(20.0f * i, 0, 44), .roll = -7.0f * i, .scale = 1.6f});
    }
    foundry_crucible(model, (Placement){.at = xyz(0, 30, 0), .scale = 6});
    sculpt_push(model, (Placement){.at = xyz(0, 88, 0)});
    irons_cuff(model, &FOUNDRY_COPPER, 58, 14);
    irons_spikes(model, &MONSTER_BRASS, PATH({0, 0, 58, 2.6f}, {0, 0, 60, 2.4f}), 22);
    sculpt_pop(model);
    crucible_marks(model);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &FOUNDRY_STEEL, 0);
        sculpt_plate(model, (Plate){.half_thickness = 14,
                                    .bevel = 3,
                                    .outline = POLYGON(xy(52, 0), xy(104, 0), xy(100, 14), xy(86, 30),
                                                       xy(82, 100), xy(62, 100), xy(62, 24))});
        irons_rivets(model, &MONSTER_BRASS, PATH({78, 10, 14, 2.2f}, {72, 66, 14, 2.2f}), 5);
        foundry_cog(model, &MONSTER_BRASS, (Placement){.at = xyz(76, 92, 20), .scale = 2.2f});
    }
    return monster_draw(model, MONSTER_SIZE);
}

Image *mint_draw_die(void) {
    g_autoptr(Sculpture) model = monster_create(4);
    foundry_block(model, &FOUNDRY_STEEL, xyz(0, 4, 0), xyz(24, 4, 18));
    foundry_drum(model, &FOUNDRY_CINDER, xyz(0, 8, 0), xyz(0, 44, 0), 15);
    foundry_block(model, &FOUNDRY_STEEL, xyz(0, 47, 0), xyz(28, 3, 20));
    sculpt_part(model, &MATERIAL_RED_CLOTH, 2);
    sculpt_egg(model, xyz(0, 55, 0), xyz(29, 7, 21));
    foundry_drum(model, &FOUNDRY_SILVER, xyz(4, 72, -14), xyz(0, 76, 10), 15);
    armour_paint_eye(model, &MATERIAL_DARK, (Placement){.at = xyz(0, 79, 10), .scale = 0.9f});
    sculpt_push(model, (Placement){.at = xyz(25, 54, 23), .roll = 14});
    foundry_block(model, &FOUNDRY_ENAMEL, xyz(0, -12, 0), xyz(7, 13, 0.5f));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    for (int i = 0; i < DIE_COINS; i++)
        kit_box(model, xyz(-0.5f * (i % 3), -4 - 3.4f * i, 0), xyz(4.4f - 0.5f * (i % 3), 0.5f, 2));
    sculpt_pop(model);
    return monster_draw(model, ACTOR_SIZE);
}

Image *mint_draw_coins(void) {
    g_autoptr(Sculpture) model = monster_create(5);
    sculpt_push(model, (Placement){.at = xyz(-34, 12, -6), .roll = -62, .scale = 0.9f});
    sack(model, xyz(0, -6, 0));
    sculpt_pop(model);
    foundry_coin_heap(model, xyz(12, 0, 6), 32, 70);
    return monster_draw(model, ACTOR_SIZE);
}

// Framed as the gaol's sconce is, so that the flame sits in it.
Image *mint_draw_cresset(void) {
    g_autoptr(Sculpture) model = sculpture_create(6);
    foundry_crucible(model, (Placement){.at = xyz(0, -12, 0), .pitch = 10});
    sculpt_push(model, (Placement){.at = xyz(0, 1, 2), .pitch = 10});
    irons_cuff(model, &FOUNDRY_COPPER, 9.8f, 3.4f);
    sculpt_pop(model);
    foundry_cog(model, &MONSTER_BRASS, (Placement){.at = xyz(0, -18, -4), .scale = 0.8f});
    return ink_draw(model, (Framing){.size = SMALL_SIZE, .span = 60, .rim = COLOUR_EMBER});
}
