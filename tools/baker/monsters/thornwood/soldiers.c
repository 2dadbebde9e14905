// Three of the sixth year's army who are in leaf, and awake.
#include "thornwood.h"
#include "woodman.h"

enum { FRONDS = 22, LEAVES_TO_A_FROND = 7, NOTCHES = 13, BIRCH_MARKS = 9 };

static const Material BIRCH = {.colour = 0xc8c4b4, .stain = 0x585450, .grime = 0.75f};
static const Material WILLOW = {.colour = 0xa0a078, .stain = 0x585c40, .grime = 0.6f};
static const Material GOWN = {.colour = 0x4c4868, .stain = 0x2c2838, .grime = 0.6f};

static void pikeman(Sculpture *model) {
    static const Woodman man = {.carving = {&WOOD_OAK, &WOOD_SAP, .gape = 2.6f},
                                .leaves = &LEAVES_GREEN,
                                .coat = &MATERIAL_RED_CLOTH,
                                .metal = &MONSTER_PLATE,
                                .trunk = {.at = {{6, 68, 0}}, .pitch = 10, .yaw = -14, .roll = 7}};
    woodman_leg(model, &man, -1, xyz(-26, 48, 22), xy(-26, 16));
    woodman_leg(model, &man, 1, xyz(30, 38, 2), xy(47, -12));
    woodman_trunk(model, &man);
    woodman_breastplate(model, &man);
    woodman_begin_head(model, &man, -14, -4);
    woodman_kettle_hat(model, &man);
    sculpt_pop(model);
    vec3s butt = xyz(62, 24, 8), socket = xyz(-58, 134, 52);
    woodman_pike(model, &man, butt, socket);
    woodman_arm(model, &man, xyz(-36, 94, 16),
                (Placement){.at = mix(butt, socket, 0.76f), .roll = 47, .is_mirrored = true});
    woodman_arm(model, &man, xyz(36, 92, 6), (Placement){.at = mix(butt, socket, 0.37f), .roll = 47});
}

static void hollow_chest(Sculpture *model, const Woodman *man) {
    sculpt_push(model, man->trunk);
    wood_part(model, &BIRCH, 2, xyz(1, 0, 0));
    sculpt_egg(model, xyz(0, 32, 8), xyz(17, 19, 14));
    sculpt_cut(model, &MATERIAL_DARK, 1);
    sculpt_egg(model, xyz(0, 31, 22), xyz(8, 12, 9));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    for (int i = 0; i < BIRCH_MARKS; i++)
        sculpt_egg(model, xyz(i % 2 ? 13 : -13, 18 + 3.4f * i, 8), xyz(3.6f, 0.6f, 20));
    sculpt_part(model, &WOOD_SAP, 0);
    sculpt_egg(model, xyz(0, 29, 14), xyz(2.4f, 4, 2));
    for (int side = 0; sculpt_side(model, side); side++) {
        armour_pauldron(model, &MATERIAL_RED_CLOTH, (Placement){.at = xyz(18, 49, 0), .roll = -10});
        wood_twig(model, &BIRCH, man->leaves,
                  PATH({6, 38, -9, 2.4f}, {18, 48, -20, 1.6f}, {32, 56, -22, 0.5f}));
    }
    sculpt_pop(model);
}

static void bugler(Sculpture *model) {
    static const Woodman man = {.carving = {&BIRCH, &WOOD_SAP, .gape = 0.8f},
                                .leaves = &LEAVES_GREEN,
                                .coat = &MATERIAL_RED_CLOTH,
                                .metal = &MONSTER_BRASS,
                                .trunk = {.at = {{2, 76, 0}}, .pitch = -8, .yaw = -16, .roll = -7}};
    woodman_leg(model, &man, -1, xyz(-22, 46, 16), xy(-24, 12));
    woodman_leg(model, &man, 1, xyz(16, 42, 0), xy(26, -8));
    woodman_trunk(model, &man);
    hollow_chest(model, &man);
    woodman_begin_head(model, &man, -30, -10);
    woodman_shako(model, &man);
    sculpt_pop(model);
    Placement horn = {.at = xyz(1, 134, 11), .yaw = -52, .pitch = -12, .scale = 1.25f};
    woodman_horn(model, horn);
    woodman_arm(model, &man, xyz(-32, 102, 8),
                (Placement){.at = placement_point(horn, xyz(0, -15, 27)), .is_mirrored = true});
    woodman_arm(model, &man, xyz(44, 102, 0), (Placement){.at = xyz(21, 86, 12), .roll = 25});
}

// They hang all round but for the face, in the head's placement.
static void fronds(Sculpture *model) {
    for (int i = 0; i < FRONDS; i++) {
        vec2s out = polar(1, 0.38f + 0.74f * i / (FRONDS - 1));
        float spread = 17 + sculpt_jitter(model, 4), drop = -30 + sculpt_jitter(model, 12);
        Path frond = PATH(
            {6 * out.x, 7, 6 * out.y, 0.4f}, {0.7f * spread * out.x, 5, 0.7f * spread * out.y, 0.35f},
            {spread * out.x, -8, spread * out.y, 0.3f}, {(spread + 2) * out.x, drop, spread * out.y, 0.2f});
        sculpt_part(model, &LEAVES_GREEN.shades[i % LEAF_SHADES], 0);
        path_limb(model, frond);
        for (int j = 0; j < LEAVES_TO_A_FROND; j++) {
            Knot stalk = path_at(&frond, 1 - 0.1f * j);
            float lean = j % 2 ? 1.2f : -1.2f;
            SCULPT_LIMB(model, stalk, {stalk.x + lean, stalk.y - 2.4f, stalk.z, 0.95f},
                        {stalk.x + 1.6f * lean, stalk.y - 6.5f, stalk.z, 0.05f});
        }
    }
}

static void clerks_cap_and_spectacles(Sculpture *model) {
    sculpt_part(model, &GOWN, 1);
    sculpt_egg(model, xyz(0, 8.5f, -1), xyz(8, 4.6f, 8.4f));
    sculpt_part(model, &GOWN, 0);
    sculpt_egg(model, xyz(1, 12, -1), xyz(12, 2.4f, 11));
    sculpt_push(model, (Placement){.at = xyz(0, 0, 9.4f)});
    sculpt_part(model, &MONSTER_BRASS, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        kit_ring(model, xy(3.6f, -0.2f), xy(3, 3), 0.7f);
    sculpt_pop(model);
}

static void tally_stick(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &WOOD_OAK, 0);
    sculpt_plate(model, (Plate){.half_thickness = 2.2f,
                                .bevel = 1.5f,
                                .outline = POLYGON(xy(-2, -96), xy(2, -96), xy(2.4f, 6), xy(7, 12), xy(7, 78),
                                                   xy(0, 86), xy(-7, 78), xy(-7, 12), xy(-2.4f, 6))});
    sculpt_cut(model, &MONSTER_CRIMSON, 0);
    for (int i = 0; i < NOTCHES; i++) {
        float y = 18 + 4.2f * i + 3 * floorf(i / 5.0f);
        if (i % 5 == 4)
            SCULPT_LIMB(model, {-4, y - 19, 2.2f, 1}, {4, y - 2, 2.2f, 1});
        else
            SCULPT_LIMB(model, {-5, y, 2.2f, 1.1f}, {5, y, 2.2f, 1.1f});
    }
    sculpt_pop(model);
}

static void tallyman(Sculpture *model) {
    static const Woodman man = {.carving = {&WILLOW, &WOOD_SAP, .gape = 1.4f, .nose = 3.5f},
                                .coat = &GOWN,
                                .trunk = {.at = {{6, 82, -6}}, .pitch = 20, .yaw = -10, .roll = 5}};
    wood_roots(model, &WILLOW, (Knot){4, 22, 0, 11}, 46);
    woodman_trunk(model, &man);
    cloth_drape(model, (Drape){.material = &GOWN,
                               .trim = &MATERIAL_RED_CLOTH,
                               .folds = 9,
                               .tatter = 0.16f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(2, 132, 10), xy(11, 9), 0.4f),
                                        cloth_row(xyz(3, 116, 7), xy(22, 17), 1),
                                        cloth_row(xyz(7, 70, -4), xy(23, 24), 2),
                                        cloth_row(xyz(6, 12, 0), xy(29, 22), 3)}});
    woodman_begin_head(model, &man, -16, -2);
    clerks_cap_and_spectacles(model);
    fronds(model);
    sculpt_pop(model);
    Placement staff = {.at = xyz(-44, 98, 34), .roll = 4};
    tally_stick(model, staff);
    staff.is_mirrored = true;
    woodman_arm(model, &man, xyz(-34, 100, 8), staff);
    Placement knife = {.at = xyz(44, 116, 38), .roll = -14};
    woodman_arm(model, &man, xyz(42, 98, 14), knife);
    sculpt_push(model, knife);
    sculpt_part(model, &MONSTER_BLADE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1.2f,
                                .bevel = 3,
                                .outline = POLYGON(xy(-2.5f, 5), xy(2.5f, 5), xy(5, 22), xy(0, 33),
                                                   xy(-11, 35), xy(-3.5f, 27), xy(-2, 20))});
    sculpt_pop(model);
}

const Monster OAKEN_PIKEMAN = {.sculpt = pikeman, .seed = 3, .heading = -16};
const Monster HOLLOW_BUGLER = {.sculpt = bugler, .seed = 5, .heading = -22};
const Monster WILLOW_TALLYMAN = {.sculpt = tallyman, .seed = 7, .heading = -12};
