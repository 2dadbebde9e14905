// What the party reads in the Counting House.
#include "actors/actor.h"
#include "counting.h"
#include "monsters/counting/stationery.h"

enum { STAND_FEET = 4, LEAVES = 3 };

static void stand(Sculpture *model, const Material *material) {
    sculpt_part(model, material, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, 8), xy(9, 10), xy(4, 18), xy(7, 30), xy(3, 44),
                                                   xy(6, 48), xy(3, 52), xy(4, 70), xy(0, 70))});
    sculpt_push(model, (Placement){.yaw = 180.0f / STAND_FEET});
    irons_spikes(model, &HOUSE_GOLD, PATH({0, 16, 4, 2.4f}, {0, 14, 15, 2.6f}, {0, 4, 22, 2}, {0, 3, 27, 3}),
                 STAND_FEET);
    sculpt_pop(model);
}

static Image *draw_lectern(void) {
    g_autoptr(Sculpture) model = monster_create(1);
    stand(model, &MONSTER_WOOD);
    sculpt_push(model, (Placement){.at = xyz(0, 80, 8), .pitch = -38});
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    kit_box(model, xyz(0, 0, -2), xyz(34, 23, 1.4f));
    for (int side = -1; side <= 1; side += 2) {
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            sculpt_push(model, (Placement){.at = xyz(side * (16.5f - 0.7f * leaf), 0.6f * leaf, 1.6f * leaf),
                                           .yaw = -5 * side});
            sculpt_part(model, &HOUSE_PAPER, 0);
            kit_box(model, xyz(0, 0, 0), xyz(15.5f - 0.7f * leaf, 20.5f, 0.7f));
            stationery_write(model, xy(-10.5f, 15), xy(21, 33), 8);
            sculpt_pop(model);
        }
    }
    stationery_tape(model, &HOUSE_RED_WAX,
                    PATH({0, 20, 5, 1.2f}, {1, -18, 6, 1.4f}, {3, -30, -1, 1.6f}, {2, -40, -10, 1.6f}), 0);
    sculpt_pop(model);
    irons_chain(model, &MONSTER_BLADE,
                PATH({32, 66, 16, 1.6f}, {28, 44, 12, 1.6f}, {14, 38, 6, 1.6f}, {4, 47, 4, 1.6f}));
    stationery_candle(model, xyz(-28, 94, -10), 12, 2.2f);
    return monster_draw(model, ACTOR_SIZE);
}

// Each god sealed it in a colour of their own.
static Image *draw_bond(void) {
    static const Material WAXES[] = {
        {.colour = 0x98a4b4, .gloss = 0.8f}, {.colour = 0x4888c8, .gloss = 0.8f},
        {.colour = 0x70a040, .gloss = 0.8f}, {.colour = 0xf0d060, .gloss = 0.8f},
        {.colour = 0xe06828, .gloss = 0.8f}, {.colour = 0x48c8ac, .gloss = 0.8f},
    };
    g_autoptr(Sculpture) model = monster_create(2);
    stand(model, &HOUSE_OLD_GOLD);
    sculpt_push(model, (Placement){.at = xyz(0, 112, 10), .pitch = -10});
    sculpt_part(model, &HOUSE_PAPER, 0);
    kit_box(model, xyz(0, 0, 0), xyz(36, 44, 0.5f));
    armour_paint_eye(model, &MATERIAL_RED_CLOTH, (Placement){.at = xyz(0, 31, 0), .scale = 0.8f});
    stationery_write(model, xy(-29, 12), xy(58, 42), 11);
    for (int end = -1; end <= 1; end += 2) {
        sculpt_part(model, &HOUSE_PAPER, 0);
        SCULPT_LIMB(model, {-34, 45 * end, 1, 3.6f}, {34, 45 * end, 1, 3.6f});
        sculpt_part(model, &HOUSE_GOLD, 0);
        SCULPT_LIMB(model, {-48, 45 * end, 1, 0.4f}, {-41, 45 * end, 1, 3}, {0, 45 * end, 1, 1},
                    {41, 45 * end, 1, 3}, {48, 45 * end, 1, 0.4f});
    }
    for (size_t i = 0; i < G_N_ELEMENTS(WAXES); i++)
        stationery_seal(model, &WAXES[i], (Placement){.at = xyz(11.6f * i - 29, -37, 6), .scale = 5.2f});
    sculpt_pop(model);
    return monster_draw(model, LARGE_ACTOR_SIZE);
}

const Picture COUNTING_FURNITURE_PICTURES[] = {
    {.name = "lectern", .draw_sprite = draw_lectern, .is_paletted = true},
    {.name = "the-bond", .draw_sprite = draw_bond, .is_paletted = true},
    {0},
};
