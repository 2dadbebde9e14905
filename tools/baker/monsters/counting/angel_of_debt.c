// A gilded angel that pours out coins with one hand, and keeps a sickle raised in the other.
#include "portraits/hair.h"
#include "staff.h"

enum { FEATHERS = 11, FEATHER_ROWS = 3, FALLING_COINS = 11 };

static const Material ROBE = {.colour = 0xe4dcc8, .stain = 0x948c7c, .grime = 0.35f};
static const Hand GOLD_HAND = {.material = &HOUSE_GOLD, .finger_radius = 1, .curl = 12};

static void wing(Sculpture *model) {
    Path bone = PATH({8, 138, -14, 4}, {28, 162, -20, 4.5f}, {36, 198, -18, 4}, {56, 222, -12, 2});
    for (int row = 0; row < FEATHER_ROWS; row++) {
        for (int i = 0; i < FEATHERS; i++) {
            float out = i / (FEATHERS - 1.0f);
            float reach = (54 + 22 * sinf(2.4f * out)) * (1 - 0.33f * row);
            sculpt_push(model,
                        (Placement){.at = advance(knot_point(path_at(&bone, out)), xyz(0, 0, 1), 2 * row - 4),
                                    .roll = 10 + 22 * out + 16 * out * out * out,
                                    .yaw = 14});
            sculpt_part(model, row == 1 ? &HOUSE_OLD_GOLD : &HOUSE_GOLD, 0);
            sculpt_plate(model, (Plate){.half_thickness = 1.4f,
                                        .bevel = 4,
                                        .outline = POLYGON(xy(-3, 0), xy(3, 0), xy(5, -0.7f * reach),
                                                           xy(0, -reach), xy(-4.5f, -0.75f * reach))});
            sculpt_pop(model);
        }
    }
    sculpt_part(model, &HOUSE_GOLD, 0);
    path_limb(model, bone);
}

static void head(Sculpture *model) {
    static const Face face = {.skin = 0xecc060,
                              .hair = 0xb08030,
                              .skull = {.jaw = -0.6f, .cheekbones = 0.6f},
                              .nose = {.width = -0.5f},
                              .eyes = {.colour = 0x101010, .size = 1, .lashes = 1},
                              .brows = {.arch = 1},
                              .lips = {.colour = 0xa86828, .width = 0.8f},
                              .expression = {.smile = 1.3f, .lids = 0.5f}};
    sculpt_push(model,
                (Placement){.at = xyz(-3, 166, 6), .yaw = -14, .roll = 12, .pitch = -2, .scale = 1.7f});
    Sitter sitter = sitter_lend_head(model, &face);
    sculpt_paint(model, &HOUSE_INK, 0.05f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_plate(model, (Plate){.z = 6,
                                    .half_thickness = 5,
                                    .outline = POLYGON(xy(2.5f, -0.4f), xy(3.6f, -0.4f), xy(3.4f, -7))});
    hair_curtains(&sitter, -13);
    sculpt_push(model, (Placement){.at = xyz(0, 3, -10)});
    sculpt_part(model, &HOUSE_GREEN_GLOW, 0);
    kit_ring(model, xy(0, 0), xy(14, 14), 1.3f);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void robe(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &ROBE,
                               .trim = &HOUSE_GOLD,
                               .folds = 9,
                               .tatter = 0.18f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 114, 0), xy(10, 9), 0.5f),
                                        cloth_row(xyz(-4, 88, 2), xy(18, 15), 1.5f),
                                        cloth_row(xyz(4, 48, 0), xy(19, 16), 2.5f),
                                        cloth_row(xyz(26, 2, -4), xy(27, 18), 3.5f)}});
    sculpt_part(model, &ROBE, 3);
    sculpt_lumps(model, (Lumps){.height = 1.3f, .frequency = 0.4f, .grain = xyz(0.3f, 1, 0)});
    sculpt_egg(model, xyz(0, 128, 0), xyz(14, 19, 10.5f));
    SCULPT_LIMB(model, {-15, 141, 0, 5.5f}, {0, 143, 0, 6}, {15, 139, 0, 5.5f});
    stationery_tape(
        model, &MATERIAL_RED_CLOTH,
        PATH({14, 145, 6, 3.5f}, {4, 130, 13, 4}, {-10, 112, 12, 4}, {-22, 84, 14, 4}, {-20, 54, 16, 4}),
        0.1f);
    sculpt_push(model, (Placement){.at = xyz(0, 112, 0)});
    irons_cuff(model, &HOUSE_GOLD, 11.5f, 5);
    sculpt_pop(model);
}

static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist) {
    sculpt_part(model, &HOUSE_GOLD, 1);
    SCULPT_LIMB(model, knot_at(shoulder, 4.6f), knot_at(elbow, 3.6f));
    SCULPT_LIMB(model, knot_at(elbow, 3.8f), knot_at(wrist, 2.3f));
    sculpt_part(model, &ROBE, 0);
    sculpt_lumps(model, (Lumps){.height = 1.3f, .frequency = 0.4f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, knot_at(shoulder, 5.5f), knot_at(mix(shoulder, elbow, 0.7f), 7));
}

static void bowl(Sculpture *model) {
    hand_open(model, GOLD_HAND, (Placement){.at = xyz(-42, 112, 24), .roll = 85, .pitch = -70});
    sculpt_push(model, (Placement){.at = xyz(-54, 116, 26), .roll = 24, .pitch = 18});
    sculpt_part(model, &HOUSE_BLACK_CLOTH, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.7f, .outline = POLYGON(xy(0, -2), xy(7, -1), xy(13, 6), xy(0, 4))});
    stationery_hoard(model, (Egg){xyz(0, 5, 0), xyz(10, 3, 10)}, 12, 3);
    sculpt_pop(model);
    for (int i = 0; i < FALLING_COINS; i++)
        stationery_coin(model, (Placement){.at = xyz(-68 + sculpt_jitter(model, 1 + 0.7f * i),
                                                     110 - 4 * i - 0.6f * i * i, 30),
                                           .yaw = 47 * (i % 3) - 40,
                                           .pitch = 25 * (i % 4) - 40,
                                           .scale = 3.6f});
}

static void sickle(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(50, 150, 24), .roll = -14});
    hand_fist(model, GOLD_HAND, (Placement){0});
    sculpt_part(model, &MONSTER_LEATHER, 0);
    SCULPT_LIMB(model, {0, -12, 0, 1.8f}, {0, 12, 0, 1.8f});
    sculpt_part(model, &MONSTER_BLADE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1.2f,
                                .bevel = 3,
                                .outline = POLYGON(xy(-2, 11), xy(4, 11), xy(16, 20), xy(21, 34), xy(16, 49),
                                                   xy(2, 57), xy(-14, 54), xy(-27, 42), xy(-12, 48),
                                                   xy(1, 49), xy(10, 43), xy(13, 33), xy(9, 23))});
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++)
        wing(model);
    robe(model);
    head(model);
    arm(model, xyz(-16, 140, 0), xyz(-27, 116, 8), xyz(-42, 112, 24));
    bowl(model);
    arm(model, xyz(16, 139, 0), xyz(42, 124, 6), xyz(53, 145, 20));
    sickle(model);
}

const Monster ANGEL_OF_DEBT = {.sculpt = sculpt, .seed = 9, .heading = -8};
