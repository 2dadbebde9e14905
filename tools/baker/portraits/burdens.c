#include "burdens.h"

#include "kit.h"
#include "materials.h"
#include "palette.h"

enum { GRIP_TURNS = 7, ARROWS = 3 };

static const Material CANDLE_FLAME = {.colour = COLOUR_EMBER, .glow = 1.6f};

void burdens_sword(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_push(model, (Placement){.at = xyz(-12.4f, -8, -4), .roll = 13});
    sculpt_part(model, &WEAR_STEEL, 0);
    sculpt_plate(model,
                 (Plate){.half_thickness = 0.6f,
                         .bevel = 1.5f,
                         .outline = POLYGON(xy(-1.5f, 0), xy(1.5f, 0), xy(1.5f, -14), xy(-1.5f, -14))});
    for (int i = 0; i < GRIP_TURNS; i++) {
        sculpt_part(model, &WEAR_LEATHER, 0);
        sculpt_egg(model, xyz(0, 1.1f + i, 0), xyz(0.9f, 0.75f, 0.9f));
    }
    sculpt_part(model, &WEAR_GOLD, 0.4f);
    SCULPT_LIMB(model, {-3.8f, -0.8f, 0, 0.65f}, {-2, 0, 0, 0.5f}, {0, 0, 0, 0.85f}, {2, 0, 0, 0.5f},
                {3.8f, -0.8f, 0, 0.65f});
    sculpt_ball(model, xyz(0, GRIP_TURNS + 1.5f, 0), 1.35f);
    sculpt_pop(model);
}

void burdens_arrows(Sitter *sitter) {
    Sculpture *model = sitter->model;
    for (int i = 0; i < ARROWS; i++) {
        sculpt_push(model,
                    (Placement){.at = xyz(-8.4f - 0.6f * i, -17 - 0.9f * i, -7 + i), .roll = 9 + 7.0f * i});
        sculpt_part(model, sitter_cloth(sitter, i == 1 ? 0xb03432 : 0xe0d8c4), 0);
        sculpt_plate(model, (Plate){.half_thickness = 0.15f,
                                    .outline = POLYGON(xy(0, 8.6f), xy(1.1f, 10.6f), xy(1.1f, 14), xy(0, 13),
                                                       xy(-1.1f, 14), xy(-1.1f, 10.6f))});
        sculpt_part(model, &WEAR_WOOD, 0);
        SCULPT_LIMB(model, {0, 0, 0, 0.3f}, {0, 14.2f, 0, 0.3f});
        sculpt_pop(model);
    }
}

void burdens_hammer(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_push(model, (Placement){.at = xyz(-12.4f, -6, 1), .yaw = 25, .roll = 14, .pitch = -30});
    sculpt_part(model, &WEAR_WOOD, 0);
    SCULPT_LIMB(model, {0, 2.3f, 0, 0.8f}, {0, -20, 0, 0.95f});
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1.9f,
                                .bevel = 0.3f,
                                .outline = POLYGON(xy(-3.6f, -2), xy(1.4f, -2), xy(4.2f, -0.6f),
                                                   xy(4.2f, 0.6f), xy(1.4f, 2), xy(-3.6f, 2))});
    sculpt_pop(model);
}

void burdens_candle(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_push(model, (Placement){.at = xyz(-9.6f, -12, 9)});
    sculpt_part(model, &WEAR_IVORY, 0.3f);
    SCULPT_LIMB(model, {0, -0.6f, 0, 1.2f}, {0, -12, 0, 1.2f});
    SCULPT_LIMB(model, {-0.7f, 0, 0.7f, 0.4f}, {-0.8f, -3.4f, 0.9f, 0.35f});
    SCULPT_LIMB(model, {0.6f, 0, 0.8f, 0.4f}, {0.6f, -2, 1, 0.35f});
    sculpt_part(model, &CANDLE_FLAME, 0);
    SCULPT_LIMB(model, {0, 1.1f, 0, 0.3f}, {0, 1.9f, 0, 0.65f}, {0.3f, 4.4f, 0, 0.05f});
    sculpt_pop(model);
}
