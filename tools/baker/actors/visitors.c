// People who have come down from the town.
#include "figure.h"
#include "portraits/beard.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/headgear.h"
#include "portraits/marks.h"
#include "portraits/materials.h"

enum { LANTERN_BARS = 6, COAT_BUTTONS = 5 };

static const Material LAMPLIGHT = {.colour = 0xf09030, .glow = 0.45f};
static const Material COPPER = {.colour = 0xd08450, .stain = 0x7c5434, .grime = 0.4f, .gloss = 1};
static const Material CANVAS = {.colour = 0xb8a07c, .stain = 0x6c5840, .grime = 0.6f};

static void lantern(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = grip});
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_ring(model, xy(0, -3.5f), xy(3.4f, 4), 1);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.3f, .outline = POLYGON(xy(0, -7), xy(2, -8), xy(6, -12), xy(0, -12))});
    sculpt_egg(model, xyz(0, -24, 0), xyz(5.4f, 1.4f, 5.4f));
    irons_spikes(model, &MATERIAL_IRON, PATH({0, -12, 5.2f, 0.55f}, {0, -24, 4.6f, 0.55f}), LANTERN_BARS);
    sculpt_part(model, &LAMPLIGHT, 0);
    sculpt_egg(model, xyz(0, -18, 0), xyz(4, 6.5f, 4));
    sculpt_pop(model);
}

static void townswoman_body(Sitter *sitter, Stature stature, const Material *linen) {
    Sculpture *model = sitter->model;
    Gown dress = {.material = sitter_cloth(sitter, 0x48848c), .trim = linen, .hem_y = 5, .hem_width = 24};
    for (int side = 0; sculpt_side(model, side); side++)
        figure_leg(sitter, (Leg){NULL, &MONSTER_LEATHER, xyz(4, 55, 0), xyz(6, 32, 2), xyz(6, 6, 9), 5, 20});
    figure_gown(sitter, stature, dress);
    cloth_drape(model, (Drape){.material = linen,
                               .folds = 3,
                               .rows = {PATH({-7, 73, 7, 0.2f}, {0, 73, 8.6f, 0.2f}, {7, 73, 7, 0.2f}),
                                        PATH({-11, 50, 13, 0.5f}, {0, 50, 15.5f, 0.5f}, {11, 50, 13, 0.5f}),
                                        PATH({-13, 26, 16, 0.8f}, {0, 24, 19, 0.8f}, {13, 26, 16, 0.8f})}});
    figure_belt(sitter, stature, &MONSTER_LEATHER);
    figure_arm(sitter, stature, (Arm){linen, xyz(-24, 83, 5), xyz(-32, 98, 12), 0.7f});
    figure_fist(sitter, (Placement){.at = xyz(-33, 101, 15), .roll = -70});
    lantern(model, xyz(-36, 101, 18));
    figure_arm(sitter, stature, (Arm){linen, xyz(24, 80, -1), xyz(15, 71, 6), 0.7f});
    figure_fist(sitter, (Placement){.at = xyz(11.5f, 70, 9), .roll = 25});
}

static Image *draw_person(void) {
    static const Stature stature = {.eye_height = 115, .waist_y = 73, .waist_width = 10};
    static const Face face = {
        .skin = 0xe0ac88,
        .hair = 0x8c4828,
        .age = 0.15f,
        .skull = {.jaw = -0.4f, .cheekbones = 0.4f, .breadth = -0.2f},
        .nose = {.length = -0.3f, .width = -0.2f},
        .eyes = {.colour = 0x588858, .size = 0.7f, .lashes = 0.8f},
        .lips = {.colour = 0xb05850, .fullness = 0.4f},
        .expression = {.smile = 0.5f, .raised_brow = 0.4f},
        .turn = {.yaw = -15, .pitch = -6, .roll = -4},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *linen = sitter_cloth(sitter, 0xdcd4bc);
    hair_braids(sitter);
    figure_trunk(sitter, stature, sitter_cloth(sitter, 0x48848c));
    clothes_neckline(sitter, 0xdcd4bc);
    figure_body(sitter, stature);
    townswoman_body(sitter, stature, linen);
    return figure_draw(sitter);
}

static void pan(Sculpture *model, const Material *metal, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, metal, 0.5f);
    SCULPT_LIMB(model, {0, 0, 0, 0.7f}, {0, -10, 0, 1});
    sculpt_egg(model, xyz(0, -16, 0), xyz(6, 6, 1.4f));
    sculpt_part(model, metal, 0);
    kit_ring(model, xy(0, -16), xy(6.4f, 6.4f), 2);
    sculpt_pop(model);
}

static void pack(Sculpture *model) {
    sculpt_part(model, &CANVAS, 6);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.16f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {12, 72, -24, 14}, {13, 112, -24, 14});
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    sculpt_lumps(model, (Lumps){.height = 1, .frequency = 0.4f, .grain = xyz(1, 0, 0)});
    SCULPT_LIMB(model, {-24, 131, -22, 7}, {0, 133, -22, 7.5f}, {25, 129, -22, 7});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_LEATHER, 0);
        SCULPT_LIMB(model, {17, 138, -22, 1.4f}, {17, 133, -14, 1.4f}, {17, 124, -14, 1.4f},
                    {18, 110, -10, 1.4f}, {18, 90, -10, 1.4f});
        SCULPT_LIMB(model, {10, 96, -10, 1.4f}, {10, 96, 0, 1.4f}, {10, 88, 8, 1.4f}, {12, 76, 10, 1.4f},
                    {17, 70, 2, 1.4f});
    }
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {-38, 116, -14, 1}, {40, 112, -14, 1});
    pan(model, &COPPER, (Placement){.at = xyz(36, 112, -12), .roll = 5, .scale = 1.15f});
    pan(model, &MONSTER_BLADE, (Placement){.at = xyz(31, 88, -16), .roll = 8, .scale = 0.9f});
    lantern(model, xyz(-35, 116, -12));
}

static void pedlar_body(Sitter *sitter, Stature stature, const Material *wool) {
    Sculpture *model = sitter->model;
    const Material *hose = sitter_cloth(sitter, 0x7c5878);
    Gown coat = {.material = wool, .hem_y = 38, .hem_width = 21};
    for (int side = 0; sculpt_side(model, side); side++)
        figure_leg(sitter, (Leg){hose, &MONSTER_LEATHER, xyz(7, 52, 0), xyz(11, 28, 4), xyz(11, 6, 3 * side),
                                 7.5f, 35});
    figure_gown(sitter, stature, coat);
    irons_rivets(model, &MONSTER_BRASS, PATH({0, 86, 10, 1.2f}, {0, 77, 12.2f, 1.2f}, {0, 67, 13, 1.2f}),
                 COAT_BUTTONS);
    figure_belt(sitter, stature, &MONSTER_LEATHER);
    sculpt_part(model, &MONSTER_LEATHER, 1);
    sculpt_egg(model, xyz(9, 52, 15), xyz(5, 5.5f, 3));
    SCULPT_LIMB(model, {9, 57, 15, 1.2f}, {9, 61, 14, 2.2f});
    pack(model);
    figure_arm(sitter, stature, (Arm){wool, xyz(-23, 71, 4), xyz(-32, 70, 18), 0.3f});
    figure_hand(sitter, (Placement){.at = xyz(-32, 70, 18), .roll = 70, .pitch = -20, .is_mirrored = true});
    figure_arm(sitter, stature, (Arm){wool, xyz(24, 72, 4), xyz(16, 79, 13), 0.3f});
    figure_fist(sitter, (Placement){.at = xyz(12, 81, 14)});
}

static Image *draw_pedlar(void) {
    static const Stature stature = {.eye_height = 110, .waist_y = 62, .waist_width = 18};
    static const Face face = {
        .skin = 0xbc8458,
        .hair = 0x38282c,
        .age = 0.4f,
        .skull = {.ruggedness = 0.5f, .flesh = 1.1f, .breadth = 0.9f},
        .nose = {.width = 0.9f, .length = 0.4f},
        .eyes = {.colour = 0x785028, .size = 0.3f},
        .brows = {.thickness = 0.9f, .arch = 0.8f},
        .expression = {.smile = 1.1f, .teeth = 0.9f, .raised_brow = 0.7f},
        .turn = {.yaw = -18, .pitch = -8, .roll = 4},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *wool = sitter_cloth(sitter, 0xc09838);
    hair_sidelocks(sitter, -5);
    beard_goatee(sitter, 3);
    beard_moustache(sitter, (Moustache){.reach = 5, .drop = -1.5f, .thickness = 0.8f});
    headgear_feathered_cap(sitter, 0x7c4878, 0x58b0a0);
    figure_trunk(sitter, stature, wool);
    clothes_scarf(sitter, 0x4c7c48, 1.1f);
    figure_body(sitter, stature);
    pedlar_body(sitter, stature, wool);
    return figure_draw(sitter);
}

// A rag hare, which hangs by one ear.
static void toy(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = grip, .roll = 8});
    sculpt_part(model, &CANVAS, 0.6f);
    sculpt_ball(model, xyz(0, -11, 0), 4.2f);
    SCULPT_LIMB(model, {0, 0, 0, 1}, {-1, -4, 0, 1.6f}, {-1, -8, 0, 1});
    SCULPT_LIMB(model, {2, -8, 0, 1}, {6, -6, 1, 1.6f}, {8, -11, 1, 0.8f});
    sculpt_paint(model, &MATERIAL_DARK, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(1.7f, -10.6f, 3.8f), 0.8f);
    sculpt_part(model, &CANVAS, 0.6f);
    sculpt_egg(model, xyz(0, -19.5f, 0), xyz(3.8f, 5.4f, 3));
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {3, -16, 0, 1.2f}, {6, -21, 1, 1.4f});
        SCULPT_LIMB(model, {2, -23, 0, 1.4f}, {3, -29, 1, 1.7f});
    }
    sculpt_pop(model);
}

static void child_body(Sitter *sitter, Stature stature, const Material *smock) {
    Sculpture *model = sitter->model;
    Gown gown = {.material = smock, .hem_y = 25, .hem_width = 17, .tatter = 0.06f};
    for (int side = 0; sculpt_side(model, side); side++)
        figure_leg(sitter, (Leg){NULL, &MONSTER_LEATHER, xyz(5, 44, 0), xyz(5.5f, 20, 2), xyz(7, 6, side), 5,
                                 -12 + 40 * side});
    figure_gown(sitter, stature, gown);
    figure_arm(sitter, stature, (Arm){smock, xyz(17, 52, 1), xyz(21, 40, 5), 0.4f});
    figure_fist(sitter, (Placement){.at = xyz(20, 37, 8), .roll = 60});
    toy(model, xyz(22, 34, 9));
    figure_arm(sitter, stature, (Arm){smock, xyz(-16, 52, 4), xyz(-18, 58, 15), 0.4f});
    figure_fist(sitter, (Placement){.at = xyz(-21, 59, 18)});
    sculpt_part(model, &WEAR_IVORY, 0);
    SCULPT_LIMB(model, {-21, 55, 18, 1.5f}, {-21, 70, 18, 1.5f});
    fire_blaze(model, (Placement){.at = xyz(-21, 72, 18), .scale = 0.28f});
}

static Image *draw_child(void) {
    static const Stature stature = {.eye_height = 87, .waist_y = 54, .waist_width = 10.5f, .scale = 0.92f};
    static const Face face = {
        .skin = 0xf0c4a4,
        .hair = 0xd8ac50,
        .skull = {.ruggedness = -0.7f, .length = -1.3f, .jaw = -0.5f, .chin = -0.5f, .flesh = 0.5f},
        .nose = {.length = -1.1f, .width = -0.3f, .hook = -1},
        .eyes = {.colour = 0x4878b0, .size = 1.4f, .lashes = 0.4f},
        .brows = {.thickness = -0.3f, .arch = 0.5f},
        .lips = {.width = -0.6f},
        .expression = {.frown = -0.6f, .lids = -0.2f},
        .turn = {.yaw = -12, .pitch = -10, .roll = 7},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *smock = sitter_cloth(sitter, 0x84a058);
    marks_freckles(sitter);
    hair_tousled(sitter);
    figure_trunk(sitter, stature, smock);
    clothes_scarf(sitter, 0xc04838, 1.4f);
    figure_body(sitter, stature);
    child_body(sitter, stature, smock);
    return figure_draw(sitter);
}

const Picture VISITOR_PICTURES[] = {
    {.name = "person", .draw_sprite = draw_person, .is_paletted = true},
    {.name = "pedlar", .draw_sprite = draw_pedlar, .is_paletted = true},
    {.name = "child", .draw_sprite = draw_child, .is_paletted = true},
    {0},
};
