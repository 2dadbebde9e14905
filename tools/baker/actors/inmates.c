// People who live in the dungeon, or are kept there.
#include "figure.h"
#include "portraits/beard.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/marks.h"
#include "portraits/materials.h"
#include "portraits/trinkets.h"

static void crook(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = grip});
    sculpt_part(model, &MONSTER_WOOD, 1);
    sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.5f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {4, 1 - grip.y, -6, 1.2f}, {1, -50, -3, 1.6f}, {2, -24, 0, 1.3f}, {0, 0, 0, 1.5f},
                {1, 20, 0, 1.8f});
    SCULPT_LIMB(model, {1, 20, 0, 1.8f}, {5, 34, 0, 2}, {0, 45, 0, 1.9f}, {-9, 44, 0, 1.6f},
                {-12, 36, 0, 0.8f});
    SCULPT_LIMB(model, {4, 36, 0, 1.2f}, {9, 42, 0, 0.8f}, {9, 48, 0, 0.2f});
    sculpt_part(model, &MONSTER_ROPE, 0);
    SCULPT_LIMB(model, {-5, 45, 1, 0.4f}, {-5, 35, 1, 0.4f});
    sculpt_part(model, &WEAR_SOUL_STONE, 0);
    sculpt_egg(model, xyz(-5, 32, 1), xyz(2.2f, 3.4f, 2.2f));
    sculpt_pop(model);
}

static void hermit_body(Sitter *sitter, Stature stature, const Material *sacking) {
    static const Material moss = {.colour = 0x6c7c4c, .stain = 0x3c482c, .grime = 0.7f};
    Sculpture *model = sitter->model;
    Gown robe = {.material = sacking, .hem_y = 6, .hem_width = 20, .tatter = 0.25f};
    figure_leg(
        sitter,
        (Leg){.hip = xyz(-5, 55, 0), .knee = xyz(-7, 32, 3), .ankle = xyz(-8, 6, 4), .girth = 5, .yaw = -30});
    figure_leg(
        sitter,
        (Leg){.hip = xyz(5, 55, 0), .knee = xyz(7, 32, 3), .ankle = xyz(8, 6, 3), .girth = 5, .yaw = 35});
    figure_gown(sitter, stature, robe);
    figure_belt(sitter, stature, &MONSTER_ROPE);
    SCULPT_LIMB(model, {4, 66, 10, 1.8f}, {6, 54, 13, 0.9f}, {7, 40, 15, 0.9f}, {7, 37, 15, 1.6f});
    figure_arm(sitter, stature, (Arm){sacking, xyz(-21, 74, 4), xyz(-28, 86, 14), 0.6f});
    figure_fist(sitter, (Placement){.at = xyz(-31, 88, 17)});
    crook(model, xyz(-31, 88, 17));
    figure_arm(sitter, stature, (Arm){sacking, xyz(20, 71, 2), xyz(25, 80, 16), 0.6f});
    figure_hand(sitter, (Placement){.at = xyz(25, 80, 16), .roll = -14, .pitch = 10});
    cloth_drape(model, (Drape){.material = &moss,
                               .folds = 8,
                               .tatter = 0.45f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 100, -1), xy(7, 6), 0.2f),
                                        cloth_row(xyz(0, 94, -1), xy(19, 10), 0.6f),
                                        cloth_row(xyz(0, 74, -1), xy(25, 12), 1.2f)}});
}

static Image *draw_hermit(void) {
    static const Stature stature = {.eye_height = 112, .waist_y = 66, .waist_width = 12};
    static const Face face = {
        .skin = 0xd0a080,
        .hair = 0xdcdcd8,
        .age = 1.1f,
        .skull = {.ruggedness = 0.3f, .flesh = -1, .cheekbones = 0.8f, .ears = 1},
        .nose = {.length = 1, .width = 0.5f, .hook = 0.8f},
        .eyes = {.colour = 0x70a8a0, .size = 0.6f, .slant = -0.5f},
        .expression = {.smile = 0.4f, .raised_brow = 0.9f, .frown = -0.4f},
        .turn = {.yaw = -16, .pitch = -5, .roll = 5},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *sacking = sitter_cloth(sitter, 0x9c8460);
    hair_wisps(sitter);
    beard_full(sitter, 22);
    beard_bushy_brows(sitter);
    figure_trunk(sitter, stature, sacking);
    figure_body(sitter, stature);
    hermit_body(sitter, stature, sacking);
    return figure_draw(sitter);
}

static void fetters(Sculpture *model, Leg leg) {
    irons_shackle(model, leg.knee, mix(leg.knee, leg.ankle, 0.85f), 3.6f);
    irons_chain(model, &MONSTER_BLADE,
                PATH({14, 9, 4, 1.5f}, {19, 2, 12, 1.5f}, {27, 3, 14, 1.5f}, {31, 12, 10, 1.5f}));
    sculpt_part(model, &MONSTER_PLATE, 0);
    sculpt_ball(model, xyz(36, 10, 2), 10);
}

static void prisoner_body(Sitter *sitter, Stature stature, const Material *shirt) {
    Sculpture *model = sitter->model;
    const Material *breeches = sitter_cloth(sitter, 0x74685c);
    Gown smock = {.material = shirt, .hem_y = 42, .hem_width = 16, .tatter = 0.45f};
    Leg leg = {.hose = breeches,
               .hip = xyz(5, 58, 0),
               .knee = xyz(7, 33, 6),
               .ankle = xyz(11, 6, 0),
               .girth = 5.6f,
               .yaw = 25};
    figure_leg(sitter, leg);
    fetters(model, leg);
    figure_leg(sitter, (Leg){.hose = breeches,
                             .hip = xyz(-5, 58, 0),
                             .knee = xyz(-9, 33, 8),
                             .ankle = xyz(-10, 6, 3),
                             .girth = 5.6f,
                             .yaw = -25});
    figure_gown(sitter, stature, smock);

    figure_belt(sitter, stature, &MONSTER_ROPE);
    for (int side = 0; sculpt_side(model, side); side++) {
        Arm arm = {shirt, xyz(20, 75, 4), xyz(17 + 3 * side, 82 + 5 * side, 21), 0.95f};
        figure_arm(sitter, stature, arm);
        irons_shackle(model, arm.elbow, mix(arm.elbow, arm.wrist, 0.88f), 3.6f);
        figure_hand(sitter, (Placement){.at = arm.wrist, .roll = -10, .yaw = -35, .pitch = 15});
    }
    irons_chain(model, &MONSTER_PLATE,
                PATH({-20, 82, 21, 1.7f}, {-13, 68, 22, 1.7f}, {0, 63, 22, 1.7f}, {11, 67, 22, 1.7f},
                     {18, 80, 21, 1.7f}));
}

static Image *draw_prisoner(void) {
    static const Stature stature = {.eye_height = 116, .waist_y = 70, .waist_width = 11};
    static const Face face = {
        .skin = 0xd4b49c,
        .hair = 0x54402c,
        .age = 0.5f,
        .stubble = 1,
        .skull = {.flesh = -1.4f, .length = 0.6f, .breadth = -0.6f, .cheekbones = 1},
        .eyes = {.colour = 0x7890a0, .size = 0.8f, .slant = -0.8f},
        .brows = {.thickness = 0.7f},
        .expression = {.smile = -0.9f, .frown = -1.1f, .teeth = 0.3f},
        .turn = {.yaw = -12, .pitch = -4, .roll = -9},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *shirt =
        sitter_material(sitter, (Material){.colour = 0xc4bca4, .stain = 0x706450, .grime = 0.8f});
    marks_soot(sitter);
    hair_curtains(sitter, -13);
    figure_trunk(sitter, stature, shirt);
    clothes_neckline(sitter, 0x8c8470);
    figure_body(sitter, stature);
    prisoner_body(sitter, stature, shirt);
    return figure_draw(sitter);
}

static void halberd(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = xyz(grip.x, 0, grip.z)});
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, 2, 0, 1.3f}, {0, 128, 0, 1.3f});
    sculpt_part(model, &MONSTER_BLADE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1.8f,
                                .bevel = 2.4f,
                                .outline = POLYGON(xy(0, 146), xy(-2.8f, 133), xy(-1.6f, 127), xy(-6, 127),
                                                   xy(-12, 133), xy(-15, 123), xy(-13, 111), xy(-6, 118),
                                                   xy(-2, 118), xy(-2, 110), xy(2, 110), xy(2, 120),
                                                   xy(10, 120), xy(1.6f, 126), xy(2.8f, 133))});
    sculpt_pop(model);
}

static void kettle_hat(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 5.4f, -0.5f), .pitch = -10, .roll = 6});
    sculpt_part(model, &WEAR_STEEL, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.4f,
                                .outline = POLYGON(xy(0, 10), xy(4.5f, 8.4f), xy(7.6f, 5), xy(8.8f, 1),
                                                   xy(14, -1.6f), xy(8, 0), xy(0, 0))});
    sculpt_push(model, (Placement){.at = xyz(0, 2, 0)});
    irons_cuff(model, &WEAR_GOLD, 8.9f, 1.2f);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void peg_leg(Sculpture *model, const Material *hose) {
    sculpt_part(model, hose, 0);
    SCULPT_LIMB(model, {6, 60, 0, 7}, {10, 36, 2, 5.2f});
    armour_tube(model, &MONSTER_LEATHER, (Knot){10, 36, 2, 5.6f}, (Knot){11, 27, 2, 4}, 2);
    sculpt_part(model, &MONSTER_WOOD, 2);
    SCULPT_LIMB(model, {11, 27, 2, 3}, {12, 18, 2, 1.8f}, {14, 2, 2, 1.7f});
    sculpt_ball(model, xyz(14, 2, 2), 2);
}

static void soldier_body(Sitter *sitter, Stature stature, const Material *coat) {
    Sculpture *model = sitter->model;
    const Material *hose = sitter_cloth(sitter, 0x847868);
    Gown surcoat = {.material = coat, .trim = &WEAR_GOLD, .hem_y = 41, .hem_width = 20, .tatter = 0.08f};
    figure_leg(sitter,
               (Leg){hose, &MONSTER_LEATHER, xyz(-6, 60, 0), xyz(-11, 34, 4), xyz(-12, 6, 1), 7, -35});
    peg_leg(model, hose);
    figure_gown(sitter, stature, surcoat);
    sculpt_part(model, &WEAR_STEEL, 2);
    sculpt_egg(model, xyz(0, 86, 3), xyz(14.5f, 16, 10.5f));
    SCULPT_LIMB(model, {0, 95, 10.5f, 1}, {0, 84, 13, 1.2f}, {0, 73, 10, 1});
    figure_belt(sitter, stature, &MONSTER_LEATHER);
    sculpt_part(model, &WEAR_GOLD, 0);
    kit_box(model, xyz(0, 70.5f, 12), xyz(2.8f, 2.6f, 1));
    figure_arm(sitter, stature, (Arm){coat, xyz(-24, 79, 2), xyz(-30, 86, 13), 0.25f});
    figure_fist(sitter, (Placement){.at = xyz(-33, 87, 16)});
    halberd(model, xyz(-33, 87, 16));
    figure_arm(sitter, stature, (Arm){coat, xyz(29, 82, -2), xyz(20, 71, 5), 0.25f});
    figure_fist(sitter, (Placement){.at = xyz(16.5f, 69, 8), .roll = 30});
}

static Image *draw_old_soldier(void) {
    static const Stature stature = {.eye_height = 120, .waist_y = 70, .waist_width = 14.5f};
    static const Face face = {
        .skin = 0xd09878,
        .hair = 0xc8c8c8,
        .age = 0.9f,
        .stubble = 0.6f,
        .skull = {.ruggedness = 0.9f, .jaw = 0.8f, .chin = 0.6f, .breadth = 0.3f},
        .nose = {.width = 1, .hook = 0.4f},
        .eyes = {.colour = 0x7898a8},
        .expression = {.smile = -0.3f, .frown = 0.5f},
        .turn = {.yaw = -16, .pitch = -8},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *coat = sitter_cloth(sitter, 0x48689c);
    beard_whiskers(sitter);
    beard_moustache(sitter, (Moustache){.reach = 6.5f, .drop = 2.5f, .thickness = 1.5f});
    trinkets_eyepatch(sitter);
    kettle_hat(sitter->model);
    figure_trunk(sitter, stature, coat);
    clothes_gorget(sitter);
    clothes_pauldrons(sitter, &WEAR_STEEL);
    figure_body(sitter, stature);
    soldier_body(sitter, stature, coat);
    return figure_draw(sitter);
}

const Picture INMATE_PICTURES[] = {
    {.name = "hermit", .draw_sprite = draw_hermit, .is_paletted = true},
    {.name = "prisoner", .draw_sprite = draw_prisoner, .is_paletted = true},
    {.name = "old-soldier", .draw_sprite = draw_old_soldier, .is_paletted = true},
    {0},
};
