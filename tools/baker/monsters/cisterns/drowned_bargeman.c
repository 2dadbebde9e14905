// A bargeman, swollen with six years of dock water, who lunges with his boathook.
#include "cisterns.h"

enum { STRIPES = 7, ROPE_TURNS = 3 };

static const Material JERSEY = {.colour = 0xd0c8a8, .stain = 0x748060, .grime = 0.8f};
static const Material STRIPE = {.colour = 0x98383c, .stain = 0x502830, .grime = 0.7f};
static const Material SLOPS = {.colour = 0x586878, .stain = 0x34403c, .grime = 0.8f};
static const Material OILSKIN = {.colour = 0xc8a040, .stain = 0x6c6430, .grime = 0.7f, .gloss = 0.6f};
static const Hand HAND = {.material = &WRACK_FLESH, .finger_radius = 1.4f};

static const Placement TRUNK = {.at = {{4, 76, 0}}, .pitch = 8, .yaw = -14, .roll = 9};

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s ankle, float yaw) {
    sculpt_part(model, &SLOPS, 2);
    sculpt_lumps(model, (Lumps){.height = 1.8f, .frequency = 0.2f, .grain = xyz(1, 0.3f, 0)});
    SCULPT_LIMB(model, knot_at(hip, 14), knot_at(knee, 11));
    sculpt_part(model, &MONSTER_LEATHER, 2);
    sculpt_lumps(model, (Lumps){.height = 1, .frequency = 0.25f, .grain = xyz(1, 0, 0)});
    SCULPT_LIMB(model, knot_at(mix(knee, ankle, 0.3f), 9.5f), knot_at(ankle, 7));
    sculpt_push(model, (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw});
    SCULPT_LIMB(model, {0, 6.5f, -2, 7}, {0, 5.5f, 16, 6});
    sculpt_pop(model);
    sculpt_push(model, placement_along(mix(knee, ankle, 0.28f), knee));
    irons_cuff(model, &MONSTER_LEATHER, 11, 7);
    sculpt_pop(model);
}

static void trunk(Sculpture *model) {
    sculpt_part(model, &WRACK_FLESH, 3);
    sculpt_egg(model, xyz(0, 14, 5), xyz(24, 20, 21));
    sculpt_cut(model, &MATERIAL_DARK, 0.8f);
    sculpt_ball(model, xyz(21, 14, 13), 4.4f);
    sculpt_part(model, &JERSEY, 5);
    sculpt_lumps(model, (Lumps){.height = 1, .frequency = 0.3f});
    sculpt_egg(model, xyz(0, 36, 1), xyz(26, 24, 21));
    SCULPT_LIMB(model, {-24, 50, 0, 11}, {0, 54, -2, 12}, {24, 50, 0, 11});
    sculpt_paint(model, &STRIPE, 0);
    for (int i = 0; i < STRIPES; i++)
        kit_box(model, xyz(0, 20 + 7.5f * i, 0), xyz(40, 1.8f, 30));
    sculpt_cut(model, &MATERIAL_DARK, 0.5f);
    sculpt_egg(model, xyz(-12, 36, 20), xyz(3.4f, 4.6f, 5));
    for (int i = 0; i < ROPE_TURNS; i++) {
        sculpt_part(model, &MONSTER_ROPE, 0);
        path_limb(model, cloth_row(xyz(0, 3.2f - 3.2f * i, 2), xy(24 - i, 21 - i), 1.8f));
    }
    wrack_barnacles(model, PATH({14, 56, 10, 3}, {28, 52, 9, 3.4f}), 7);
    wrack_weed(model, PATH({-22, 0, 14, 1.6f}, {-4, -2, 23, 1.6f}), 4, 30);
}

static void head(Sculpture *model) {
    wrack_drowned_head(model, &WRACK_FLESH, 0.6f);
    wrack_weed(model, PATH({-7, -5, 4, 1.1f}, {-4, -12, 6, 1.2f}, {4, -12, 6, 1.2f}, {7, -5, 4, 1.1f}), 11,
               13);
    sculpt_push(model, (Placement){.at = xyz(0, 5, -1), .pitch = -16});
    sculpt_part(model, &OILSKIN, 1);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 0.3f});
    sculpt_lathe(model, (Lathe){.rounding = 0.4f,
                                .outline = POLYGON(xy(0, 0), xy(9, -0.5f), xy(14, -3.5f), xy(8.5f, 1.5f),
                                                   xy(6.5f, 7), xy(0, 8.5f))});
    sculpt_pop(model);
}

static void arm(Sculpture *model, float shoulder_x, vec3s elbow, vec3s wrist) {
    sculpt_part(model, &WRACK_FLESH, 2);
    SCULPT_LIMB(model, knot_at(placement_point(TRUNK, xyz(shoulder_x, 47, 0)), 9.5f), knot_at(elbow, 7.5f));
    SCULPT_LIMB(model, knot_at(elbow, 7.5f), knot_at(mix(elbow, wrist, 0.35f), 8.5f), knot_at(wrist, 5));
    wrack_weed(model, PATH(knot_at(elbow, 1.5f), knot_at(mix(elbow, wrist, 0.6f), 1.5f)), 3, 30);
}

static void boathook(Sculpture *model) {
    sculpt_push(model, placement_along(xyz(42, 84, 34), xyz(-44, 128, 40)));
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, -34, 0, 2.3f}, {0, 122, 0, 2.3f});
    sculpt_part(model, &MONSTER_BLADE, 1);
    SCULPT_LIMB(model, {0, 112, 0, 3.2f}, {0, 128, 0, 2.8f}, {0, 152, 0, 0.1f});
    SCULPT_LIMB(model, {0, 125, 0, 2.8f}, {10, 134, 0, 2.8f}, {20, 127, 0, 2.2f}, {18, 110, 0, 0.1f});
    hand_fist(model, HAND, (Placement){.scale = 1.6f});
    hand_fist(model, HAND, (Placement){.at = xyz(0, 92, 0), .scale = 1.6f, .is_mirrored = true});
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    leg(model, xyz(-8, 72, 2), xyz(-32, 48, 20), xyz(-34, 10, 16), -45);
    leg(model, xyz(16, 74, 0), xyz(34, 44, 2), xyz(52, 10, -8), 35);
    sculpt_push(model, TRUNK);
    trunk(model);
    sculpt_push(model, (Placement){.at = xyz(0, 78, 12), .yaw = -6, .pitch = -8, .roll = -14, .scale = 1.6f});
    head(model);
    sculpt_pop(model);
    sculpt_pop(model);
    arm(model, -28, xyz(-52, 100, 12), xyz(-43, 119, 33));
    arm(model, 28, xyz(50, 112, 8), xyz(45, 91, 28));
    boathook(model);
}

const Monster DROWNED_BARGEMAN = {.sculpt = sculpt, .seed = 26, .heading = -14};
