// A ghost who is next, and a clerk who is a candle.
#include "actors/figure.h"
#include "counting.h"
#include "monsters/counting/stationery.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/headgear.h"

enum { SCALP_DRIPS = 9, CARRIED_BOOKS = 4 };

static Image *draw_widow(void) {
    static const Stature stature = {.eye_height = 106, .waist_y = 66, .waist_width = 13};
    static const Face face = {.skin = 0xb4dcd0,
                              .hair = 0xe0f0e8,
                              .age = 0.85f,
                              .skull = {.breadth = 0.4f, .chin = 0.6f, .flesh = 0.7f},
                              .nose = {.length = -0.3f, .width = 0.4f},
                              .eyes = {.colour = 0x408878, .size = 0.5f},
                              .lips = {.colour = 0x709c98, .width = -0.5f},
                              .expression = {.smile = 0.4f, .frown = -0.6f, .raised_brow = 0.5f},
                              .turn = {.yaw = -14, .pitch = -8, .roll = 5}};
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *dress = sitter_cloth(sitter, 0x5c9490);
    hair_parted(sitter);
    headgear_kerchief(sitter, 0x446c70);
    figure_trunk(sitter, stature, dress);
    clothes_scarf(sitter, 0xc0e0d4, 2);
    figure_body(sitter, stature);
    figure_gown(sitter, stature, (Gown){.material = dress, .hem_y = 0, .hem_width = 25, .tatter = 0.35f});
    figure_belt(sitter, stature, sitter_cloth(sitter, 0x446c70));
    figure_arm(sitter, stature, (Arm){dress, xyz(-25, 76, 5), xyz(-30, 94, 12), 0.2f});
    figure_fist(sitter, (Placement){.at = xyz(-29, 98, 15), .is_mirrored = true});
    sculpt_part(model, &HOUSE_PAPER, 0);
    kit_box(model, xyz(-29, 108, 15), xyz(5, 7, 0.3f));
    sculpt_paint(model, &HOUSE_RED_WAX, 0);
    kit_box(model, xyz(-29, 109, 15), xyz(0.8f, 4, 3));
    figure_arm(sitter, stature, (Arm){dress, xyz(22, 70, 2), xyz(14, 64, 14), 0.2f});
    figure_fist(sitter, (Placement){.at = xyz(11, 63, 17), .roll = 70});
    sculpt_part(model, &MONSTER_ROPE, 0);
    SCULPT_LIMB(model, {0, 48, 19, 0.8f}, {4, 59, 19, 0.8f}, {11, 63, 18, 0.8f}, {18, 59, 19, 0.8f},
                {22, 48, 19, 0.8f});
    for (int course = 0; course < 5; course++) {
        sculpt_part(model, &MONSTER_ROPE, 0);
        sculpt_egg(model, xyz(11, 47 - 2.6f * course, 19), xyz(12.5f - 0.8f * course, 1.8f, 7));
    }
    return figure_draw(sitter);
}

static void melting_scalp(Sculpture *model) {
    sculpt_join(model, &HOUSE_TALLOW, 0.9f);
    sculpt_egg(model, xyz(0, 7.5f, -0.5f), xyz(6.4f, 4.5f, 8));
    for (int i = 0; i < SCALP_DRIPS; i++) {
        vec2s out = polar(1, (float)i / SCALP_DRIPS);
        float end = (out.y > 0.5f ? 4 : -3) + sculpt_jitter(model, 1.5f);
        SCULPT_LIMB(model, {5 * out.x, 9, 6.4f * out.y, 1.1f}, {7 * out.x, 5, 8 * out.y, 0.7f},
                    {7.3f * out.x, end, 8.2f * out.y, 1});
    }
    stationery_candle(model, xyz(0, 10, 0), 5, 3.6f);
    sculpt_push(model, (Placement){.at = xyz(0, -0.2f, 9)});
    sculpt_part(model, &HOUSE_GOLD, 0);
    for (int side = -1; side <= 1; side += 2)
        kit_ring(model, xy(2.9f * side, 0), xy(2.5f, 2.2f), 0.5f);
    sculpt_pop(model);
}

static Image *draw_tallow(void) {
    static const Stature stature = {.eye_height = 88, .waist_y = 48, .waist_width = 12};
    static const Face face = {.skin = 0xecdca8,
                              .hair = 0xa88848,
                              .age = 0.7f,
                              .skull = {.length = 0.8f, .chin = -0.7f, .flesh = -0.3f, .ears = 1},
                              .nose = {.length = 1.2f},
                              .eyes = {.colour = 0x986828, .size = 0.8f},
                              .expression = {.smile = 0.3f, .frown = -0.8f, .lids = -0.4f},
                              .turn = {.yaw = -12, .pitch = -8, .roll = -5}};
    static const Material *const BINDINGS[] = {&MATERIAL_RED_CLOTH, &MONSTER_LEATHER};
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *coat = sitter_cloth(sitter, 0x6c5484);
    melting_scalp(model);
    figure_trunk(sitter, stature, coat);
    clothes_collar(sitter, &HOUSE_PAPER, &HOUSE_GOLD, 4);
    figure_body(sitter, stature);
    figure_gown(sitter, stature, (Gown){.material = coat, .trim = &HOUSE_GOLD, .hem_y = 22, .hem_width = 18});
    sculpt_part(model, &HOUSE_TALLOW, 3);
    sculpt_lumps(model, (Lumps){.height = 2.5f, .frequency = 0.3f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {0, 30, 0, 9}, {0, 14, 0, 11});
    sculpt_egg(model, xyz(0, 6, 0), xyz(20, 4, 16));
    sculpt_part(model, &HOUSE_GOLD, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.6f,
                                .outline = POLYGON(xy(0, 0), xy(20, 0), xy(27, 5), xy(19, 2), xy(0, 2))});
    kit_ring(model, xy(30, 9), xy(5, 5), 2);
    figure_arm(sitter, stature, (Arm){coat, xyz(-23, 56, 4), xyz(-30, 70, 12), 0.2f});
    figure_fist(sitter, (Placement){.at = xyz(-29, 74, 15), .is_mirrored = true});
    stationery_quill(model, &HOUSE_PAPER, (Placement){.at = xyz(-28, 66, 15), .roll = 14, .scale = 0.9f});
    figure_arm(sitter, stature, (Arm){coat, xyz(21, 50, 2), xyz(22, 46, 16), 0.2f});
    for (int i = 0; i < CARRIED_BOOKS; i++) {
        sculpt_push(model, (Placement){.at = xyz(22 + i % 2, 51 + 5.4f * i, 17), .yaw = 14 * i - 30});
        sculpt_part(model, BINDINGS[i % 2], 0);
        kit_box(model, xyz(0, 0, 0), xyz(10, 2.5f, 7));
        sculpt_part(model, &HOUSE_PAPER, 0);
        kit_box(model, xyz(0.8f, 0, 0.3f), xyz(9.4f, 1.5f, 7));
        sculpt_pop(model);
    }
    return figure_draw(sitter);
}

const Picture COUNTING_PEOPLE_PICTURES[] = {
    {.name = "widow-crake", .draw_sprite = draw_widow, .is_paletted = true},
    {.name = "mr-tallow", .draw_sprite = draw_tallow, .is_paletted = true},
    {0},
};
