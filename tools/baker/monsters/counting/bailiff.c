// A dead man in a greatcoat, with his staff up to knock and a household's goods on his back.
#include "portraits/beard.h"
#include "staff.h"

enum { BUTTONS = 4, CAPES = 2 };

static const Material COAT = {.colour = 0x4c6888, .stain = 0x283448, .grime = 0.6f};
static const Material SACKING = {.colour = 0xb09868, .stain = 0x685434, .grime = 0.7f};
static const Material FLESH = {.colour = 0xa4b098, .stain = 0x5c6858, .grime = 0.3f};
static const Hand FIST = {.material = &FLESH, .finger_radius = 1.4f};
static const Placement TRUNK = {.at = {{2, 78, 0}}, .yaw = -12, .roll = 5, .pitch = 4};

static void head(Sculpture *model) {
    static const Face face = {.skin = 0xa4b098,
                              .hair = 0x8c5434,
                              .age = 0.85f,
                              .stubble = 0.7f,
                              .skull = {.breadth = 1, .ruggedness = 1, .jaw = 1.2f, .chin = 1, .flesh = 1},
                              .nose = {.length = -0.4f, .width = 1.3f},
                              .eyes = {.colour = 0x5fe8d0},
                              .brows = {.thickness = 1.5f},
                              .lips = {.colour = 0x645060, .width = 1},
                              .expression = {.smile = -1, .teeth = 1, .frown = 1.3f}};
    sculpt_push(model, (Placement){.at = xyz(0, 77, 15), .yaw = -8, .roll = -4, .pitch = -6, .scale = 1.9f});
    Sitter sitter = sitter_lend_head(model, &face);
    beard_whiskers(&sitter);
    sculpt_part(model, &MONSTER_SOUL, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(sitter.at.eye_x, 0, 7), 0.5f);
    sculpt_push(model, (Placement){.at = xyz(0, 5.2f, 0), .roll = -7, .pitch = -8});
    sculpt_part(model, &HOUSE_BLACK_CLOTH, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.4f,
                                .outline = POLYGON(xy(0, 0), xy(10, 0), xy(13, 1.2f), xy(8.4f, 1),
                                                   xy(7.6f, 8), xy(8.8f, 16), xy(0, 16))});
    sculpt_push(model, (Placement){.at = xyz(0, 3, 0)});
    irons_cuff(model, &MATERIAL_RED_CLOTH, 8.5f, 2.6f);
    stationery_coin(model, (Placement){.at = xyz(0, 1, 9.6f), .scale = 2.6f});
    sculpt_pop(model);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void greatcoat(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &COAT,
                               .trim = &HOUSE_OLD_GOLD,
                               .folds = 8,
                               .tatter = 0.12f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 14, 0), xy(29, 25), 0.5f),
                                        cloth_row(xyz(2, -12, 0), xy(36, 28), 1.6f),
                                        cloth_row(xyz(6, -40, -2), xy(46, 31), 3)}});
    sculpt_part(model, &COAT, 5);
    sculpt_egg(model, xyz(0, 22, 3), xyz(30, 28, 26));
    sculpt_egg(model, xyz(0, 46, 0), xyz(31, 20, 21));
    sculpt_paint(model, &MATERIAL_RED_CLOTH, 0);
    sculpt_egg(model, xyz(0, 30, 28), xyz(11, 26, 12));
    for (int side = 0; sculpt_side(model, side); side++)
        irons_rivets(model, &HOUSE_GOLD, PATH({11, 38, 23, 2}, {13, 26, 26.5f, 2}, {11, 14, 26, 2}), BUTTONS);
    sculpt_push(model, (Placement){.at = xyz(0, 7, 2), .pitch = 5});
    irons_cuff(model, &MONSTER_LEATHER, 28, 7);
    sculpt_pop(model);
    for (int i = 0; i < CAPES; i++)
        cloth_drape(model, (Drape){.material = &COAT,
                                   .trim = &HOUSE_OLD_GOLD,
                                   .folds = 7,
                                   .is_closed = true,
                                   .rows = {cloth_row(xyz(0, 68 + i, 0), xy(12, 12), 0.2f),
                                            cloth_row(xyz(0, 60 + 3 * i, 0), xy(33 - 3 * i, 21), 0.5f),
                                            cloth_row(xyz(0, 43 + 10 * i, 0), xy(42 - 4 * i, 25), 1.2f)}});
    irons_chain(model, &HOUSE_GOLD,
                PATH({-24, 63, 16, 2.2f}, {-16, 48, 26, 2.2f}, {0, 40, 30, 2.2f}, {16, 48, 26, 2.2f},
                     {24, 63, 16, 2.2f}));
    stationery_coin(model, (Placement){.at = xyz(0, 33, 31), .scale = 7});
    stationery_writ(model, (Placement){.at = xyz(-14, 5, 31), .roll = -8, .pitch = -10, .scale = 0.8f});
}

// A chair and a candlestick stick out of it.
static void sack(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(42, 138, -24), .roll = -18});
    sculpt_part(model, &SACKING, 4);
    sculpt_lumps(model, (Lumps){.height = 4, .frequency = 0.09f});
    sculpt_egg(model, xyz(4, -10, 0), xyz(30, 33, 22));
    SCULPT_LIMB(model, {0, 4, 10, 12}, {-2, 6, 34, 4}, {0, -8, 52, 3});
    sculpt_part(model, &MONSTER_WOOD, 0.5f);
    for (int rail = 0; rail < 2; rail++) {
        SCULPT_LIMB(model, {-10 + 17 * rail, 14, -4, 1.8f}, {-12 + 19 * rail, 52, -4, 1.8f});
        SCULPT_LIMB(model, {-11, 34 + 11 * rail, -4, 1.8f}, {7, 34 + 11 * rail, -4, 1.8f});
    }
    sculpt_push(model, (Placement){.at = xyz(20, 10, 4), .roll = -16});
    sculpt_part(model, &HOUSE_GOLD, 1);
    SCULPT_LIMB(model, {0, 0, 0, 1.6f}, {0, 12, 0, 3}, {0, 22, 0, 1.4f});
    sculpt_egg(model, xyz(0, 23, 0), xyz(6, 1.5f, 6));
    stationery_candle(model, xyz(0, 24, 0), 9, 2);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void sleeve(Sculpture *model, float shoulder_x, vec3s elbow, vec3s wrist) {
    sculpt_part(model, &COAT, 1);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.22f});
    SCULPT_LIMB(model, knot_at(placement_point(TRUNK, xyz(shoulder_x, 52, 0)), 11), knot_at(elbow, 10));
    SCULPT_LIMB(model, knot_at(elbow, 10), knot_at(wrist, 7));
    armour_tube(model, &MATERIAL_RED_CLOTH, knot_at(mix(elbow, wrist, 0.65f), 10), knot_at(wrist, 8), 1);
}

static void tipstaff(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-62, 152, 24), .roll = -10});
    hand_fist(model, FIST, (Placement){.scale = 1.8f, .is_mirrored = true});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    SCULPT_LIMB(model, {0, -50, 0, 2.6f}, {0, 40, 0, 3.4f});
    sculpt_part(model, &HOUSE_GOLD, 1);
    SCULPT_LIMB(model, {0, -56, 0, 3.6f}, {0, -47, 0, 3.2f});
    sculpt_lathe(model, (Lathe){.rounding = 0.8f,
                                .outline = POLYGON(xy(0, 22), xy(5, 24), xy(4, 30), xy(10, 38), xy(10, 44),
                                                   xy(0, 50))});
    irons_spikes(model, &HOUSE_GOLD, PATH({0, 42, 9, 2.4f}, {0, 55, 11, 0.3f}), 7);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        armour_tube(model, &MONSTER_LEATHER, (Knot){22, 46, 10 - 14 * side, 12},
                    (Knot){32, 12, 8 - 14 * side, 8.5f}, 2);
        armour_sabaton(model, &MONSTER_LEATHER,
                       (Placement){.at = xyz(32, 0, 8 - 14 * side), .yaw = 35, .scale = 1.6f});
    }
    sack(model);
    sculpt_push(model, TRUNK);
    greatcoat(model);
    head(model);
    sculpt_pop(model);
    sleeve(model, -30, xyz(-62, 118, 2), xyz(-68, 142, 17));
    tipstaff(model);
    sleeve(model, 30, xyz(58, 102, 14), xyz(46, 120, 30));
    hand_fist(model, FIST, (Placement){.at = xyz(39, 128, 33), .scale = 1.8f});
}

const Monster BAILIFF = {.sculpt = sculpt, .seed = 3, .heading = -12};
