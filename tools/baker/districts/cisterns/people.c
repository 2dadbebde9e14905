// Those who can be talked to in the Cisterns. Only the eel-wife is alive.
#include "actors/figure.h"
#include "monsters/cisterns/wrack.h"
#include "portraits/beard.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/headgear.h"
#include "portraits/trinkets.h"

enum { TINES = 5, LEDGERS = 4 };

static const Material EEL = {.colour = 0x60789c, .stain = 0x343c60, .grime = 0.5f, .gloss = 1};

static void eel_spear(Sculpture *model) {
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {-29, 0, 14, 1.2f}, {-31, 116, 14, 1.2f});
    sculpt_part(model, &MONSTER_BLADE, 0);
    for (int i = 0; i < TINES; i++)
        SCULPT_LIMB(model, {-31, 114, 14, 1}, {-36 + 2.5f * i, 123, 14, 0.9f}, {-39 + 4 * i, 138, 14, 0.3f});
}

static void catch_of_eels(Sculpture *model) {
    for (int i = -1; i <= 1; i++) {
        sculpt_part(model, &EEL, 0);
        SCULPT_LIMB(model, {30 + 2 * i, 72, 14, 2.2f}, {31 + 4 * i, 58, 14, 2.2f}, {29 + 5 * i, 44, 14, 1.8f},
                    {33 + 7 * i, 30 + 4 * i, 14, 0.4f});
    }
}

static Image *draw_eel_wife(void) {
    static const Stature stature = {.eye_height = 104, .waist_y = 62, .waist_width = 16};
    static const Face face = {
        .skin = 0xd8a080,
        .hair = 0xc8c8c4,
        .age = 0.9f,
        .skull = {.flesh = 0.6f, .breadth = 0.5f, .chin = 0.9f, .cheekbones = 0.7f},
        .nose = {.width = 0.5f, .hook = 0.5f},
        .eyes = {.colour = 0x487890},
        .expression = {.smirk = 0.9f, .raised_brow = 0.8f, .lids = 0.3f},
        .turn = {.yaw = -16, .pitch = -6},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *wool = sitter_cloth(sitter, 0xb05838);
    hair_fringe(sitter);
    headgear_kerchief(sitter, 0xe0b848);
    trinkets_pipe(sitter);
    figure_trunk(sitter, stature, wool);
    clothes_scarf(sitter, 0xd8d0b0, 1.3f);
    figure_body(sitter, stature);
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        figure_leg(sitter, (Leg){&MONSTER_LEATHER, &MONSTER_LEATHER, xyz(7, 50, 0), xyz(10, 28, 3),
                                 xyz(11, 6, 2), 7, 30});
    figure_gown(sitter, stature,
                (Gown){.material = wool, .trim = &WRACK_PAPER, .hem_y = 28, .hem_width = 25});
    figure_belt(sitter, stature, &MONSTER_ROPE);
    figure_arm(sitter, stature, (Arm){wool, xyz(-23, 68, 2), xyz(-27, 78, 11), 0.9f});
    figure_fist(sitter, (Placement){.at = xyz(-30, 80, 14)});
    eel_spear(sitter->model);
    figure_arm(sitter, stature, (Arm){wool, xyz(22, 66, 2), xyz(28, 74, 11), 0.9f});
    catch_of_eels(sitter->model);
    figure_fist(sitter, (Placement){.at = xyz(30, 76, 15), .is_mirrored = true});
    return figure_draw(sitter);
}

static void ledgers(Sitter *sitter) {
    const int bindings[LEDGERS] = {0x983838, 0x587848, 0x886038, 0x505888};
    for (int i = 0; i < LEDGERS; i++) {
        sculpt_push(sitter->model,
                    (Placement){.at = xyz(20 + i % 2, 72 + 6 * i, 17), .yaw = 14 * (i % 3) - 20});
        sculpt_part(sitter->model, sitter_cloth(sitter, bindings[i]), 0);
        kit_box(sitter->model, xyz(0, 0, 0), xyz(10, 2.8f, 7));
        sculpt_paint(sitter->model, &WRACK_PAPER, 0);
        kit_box(sitter->model, xyz(1.5f, 0, 0), xyz(10, 1.6f, 9));
        sculpt_pop(sitter->model);
    }
    wrack_weed(sitter->model, PATH({22, 92, 25, 0.8f}, {31, 92, 22, 0.8f}), 2, 30);
}

static Image *draw_pay_clerk(void) {
    static const Stature stature = {.eye_height = 120, .waist_y = 74, .waist_width = 10};
    static const Face face = {
        .skin = 0xa8c8c4,
        .hair = 0x586850,
        .age = 0.5f,
        .skull = {.flesh = -0.9f, .length = 0.8f, .chin = -0.7f, .ears = 1.2f},
        .nose = {.length = 1},
        .eyes = {.colour = 0x90c860, .size = 0.9f},
        .lips = {.colour = 0x687098},
        .expression = {.frown = -0.9f, .smile = 0.3f},
        .turn = {.yaw = -14, .roll = 8},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *coat = sitter_cloth(sitter, 0x806890);
    hair_wisps(sitter);
    headgear_skullcap(sitter, 0x484058);
    figure_trunk(sitter, stature, coat);
    clothes_collar(sitter, &WRACK_PAPER, &WRACK_PAPER, 4);
    figure_body(sitter, stature);
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        figure_leg(sitter, (Leg){&WRACK_PAPER, &MONSTER_LEATHER, xyz(5, 60, 0), xyz(4.5f, 33, 3),
                                 xyz(5, 6, 1), 4.6f, 35});
    figure_gown(sitter, stature, (Gown){.material = coat, .hem_y = 34, .hem_width = 17, .tatter = 0.2f});
    wrack_weed(sitter->model, PATH({-15, 102, 5, 0.9f}, {-7, 103, 6, 0.9f}), 3, 24);
    figure_arm(sitter, stature, (Arm){coat, xyz(-22, 80, 3), xyz(-27, 94, 13), 0.15f});
    figure_hand(sitter, (Placement){.at = xyz(-27, 94, 13), .roll = 12, .is_mirrored = true});
    figure_arm(sitter, stature, (Arm){coat, xyz(22, 76, -1), xyz(22, 67, 14), 0.15f});
    figure_fist(sitter, (Placement){.at = xyz(20, 66, 20), .roll = -90});
    ledgers(sitter);
    return figure_draw(sitter);
}

static void kettle_hat(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 5.5f, -1), .pitch = -14});
    sculpt_part(model, &MONSTER_PLATE, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.4f,
                         .outline = POLYGON(xy(0, 0), xy(14, -2), xy(9, 1.5f), xy(7, 7), xy(0, 9.5f))});
    wrack_barnacles(model, PATH({2, 5, 7, 1.5f}, {8, 2, 5, 1.5f}), 4);
    wrack_weed(model, PATH({9, -1, 9, 0.7f}, {13.5f, -1, 0, 0.7f}), 3, 14);
    sculpt_pop(model);
}

static void pike(Sculpture *model) {
    sculpt_part(model, &WRACK_TIMBER, 0);
    SCULPT_LIMB(model, {-30, 0, 12, 1.3f}, {-22, 124, 12, 1.3f});
    sculpt_part(model, &MONSTER_BLADE, 0);
    SCULPT_LIMB(model, {-22, 122, 12, 1.2f}, {-21.6f, 128, 12, 2.8f}, {-20.6f, 143, 12, 0.1f});
    wrack_weed(model, PATH({-24, 122, 13, 0.9f}, {-20, 122, 13, 0.9f}), 2, 22);
}

static Image *draw_drowned_pikeman(void) {
    static const Stature stature = {.eye_height = 117, .waist_y = 70, .waist_width = 14};
    static const Face face = {
        .skin = 0x9cbcb0,
        .hair = 0x4c7040,
        .age = 0.5f,
        .skull = {.ruggedness = 0.8f, .flesh = 0.7f, .jaw = 0.7f},
        .nose = {.width = 0.8f},
        .eyes = {.colour = 0x90c860},
        .expression = {.smile = -0.7f, .lids = 0.8f, .frown = -0.4f},
        .turn = {.yaw = -20, .pitch = -6, .roll = 6},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *sleeve = sitter_cloth(sitter, 0x788070);
    beard_moustache(sitter, (Moustache){.reach = 4.5f, .drop = 6, .thickness = 1.1f});
    kettle_hat(sitter->model);
    figure_trunk(sitter, stature, &MATERIAL_RED_CLOTH);
    armour_paint_eye(sitter->model, &MATERIAL_BONE, (Placement){.at = xyz(0, -29, 6), .scale = 0.7f});
    clothes_gorget(sitter);
    figure_body(sitter, stature);
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        figure_leg(sitter, (Leg){sleeve, &MONSTER_LEATHER, xyz(6, 58, 0), xyz(8, 32, 3 + 4 * side),
                                 xyz(9, 6, 1), 6.5f, 25});
    figure_gown(sitter, stature,
                (Gown){.material = &MATERIAL_RED_CLOTH, .hem_y = 40, .hem_width = 18, .tatter = 0.3f});
    figure_belt(sitter, stature, &MONSTER_LEATHER);
    wrack_weed(sitter->model, PATH({8, 100, 7, 1}, {18, 98, 4, 1}), 3, 26);
    figure_arm(sitter, stature, (Arm){sleeve, xyz(-22, 77, 2), xyz(-21, 88, 9), 0.1f});
    figure_fist(sitter, (Placement){.at = xyz(-24, 91, 12)});
    pike(sitter->model);
    figure_arm(sitter, stature, (Arm){sleeve, xyz(22, 76, 1), xyz(25, 70, 14), 0.1f});
    figure_hand(sitter, (Placement){.at = xyz(25, 70, 14), .roll = -65, .pitch = -20});
    return figure_draw(sitter);
}

const Picture CISTERN_PEOPLE_PICTURES[] = {
    {.name = "eel-wife", .draw_sprite = draw_eel_wife, .is_paletted = true},
    {.name = "pay-clerk", .draw_sprite = draw_pay_clerk, .is_paletted = true},
    {.name = "drowned-pikeman", .draw_sprite = draw_drowned_pikeman, .is_paletted = true},
    {0},
};
