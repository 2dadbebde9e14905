// A crab that lives in a padlock. It glares from under the hasp, and the keyhole is its mouth.
#include "gaol.h"
#include "monster.h"

enum { LEGS_TO_SIDE = 3, CLAW_TEETH = 4, CASE_RIVETS = 6 };

static const Material SHELL = {.colour = 0xb85838, .stain = 0x5c2c28, .grime = 0.7f, .gloss = 0.5f};
static const Material PALE_SHELL = {.colour = 0xdcb888, .stain = 0x98603c, .grime = 0.5f, .gloss = 0.4f};
static const Material CASE_IRON = {.colour = 0x78848c, .stain = 0x70482c, .grime = 0.8f, .gloss = 0.5f};

static void shell_part(Sculpture *model, const Material *material) {
    sculpt_part(model, material, 1);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.35f});
}

static void keyhole(Sculpture *model) {
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(
        model, (Plate){.z = 14,
                       .half_thickness = 3,
                       .bevel = 2,
                       .outline = POLYGON(xy(0, 16), xy(14, 12), xy(19, 0), xy(14, -10), xy(17, -23),
                                          xy(0, -31), xy(-17, -23), xy(-14, -10), xy(-19, 0), xy(-14, 12))});
    sculpt_cut(model, &MONSTER_THROAT, 0);
    sculpt_egg(model, xyz(0, 0, 18), xyz(12, 11, 5));
    sculpt_plate(model, (Plate){.z = 18,
                                .half_thickness = 4,
                                .outline = POLYGON(xy(-4, -4), xy(4, -4), xy(10, -22), xy(-10, -22))});
    for (int side = 0; sculpt_side(model, side); side++) {
        beast_teeth(model, PATH({2, 9, 16, 1.7f}, {7, 7, 16, 1.6f}, {10, 3, 16, 1.2f}), 3, -4.5f);
        beast_teeth(model, PATH({2, -22, 16, 1.5f}, {7, -22, 16, 1.7f}), 2, 5);
    }
}

static void padlock(Sculpture *model) {
    sculpt_part(model, &CASE_IRON, 0);
    sculpt_plate(model,
                 (Plate){.half_thickness = 14,
                         .bevel = 4,
                         .outline = POLYGON(xy(-33, 24), xy(33, 24), xy(37, 4), xy(31, -19), xy(16, -33),
                                            xy(0, -38), xy(-16, -33), xy(-31, -19), xy(-37, 4))});
    for (int side = 0; sculpt_side(model, side); side++) {
        Path rim = PATH({29, 19, 14, 2}, {31, 2, 14, 2}, {26, -16, 14, 2}, {16, -27, 14, 2});
        irons_rivets(model, &MONSTER_BRASS, rim, CASE_RIVETS);
        sculpt_part(model, &CASE_IRON, 0);
        SCULPT_LIMB(model, {32, 19, 0, 5}, {47, 30, 0, 0.3f});
    }
    keyhole(model);
    sculpt_part(model, &MONSTER_BLADE, 0);
    SCULPT_LIMB(model, {22, 20, -4, 5.5f}, {25, 46, -4, 5.5f}, {15, 66, -4, 5.5f}, {-6, 71, -4, 5.5f},
                {-23, 60, -4, 5.5f}, {-28, 42, -4, 5});
    for (int side = 0; sculpt_side(model, side); side++) {
        vec3s eye = xyz(11, 39 + 4.0f * side, 10);
        shell_part(model, &PALE_SHELL);
        SCULPT_LIMB(model, {6, 22, 4, 3.4f}, {8, 32, 6, 2.4f}, knot_at(eye, 3));
        sculpt_part(model, &MONSTER_EMBER, 0);
        sculpt_ball(model, advance(eye, xyz(0, 0, 1), 2), 4.2f);
        sculpt_paint(model, &MATERIAL_DARK, 0);
        sculpt_egg(model, advance(eye, xyz(0, 0, 1), 6), xyz(1, 3.2f, 3));
        shell_part(model, &SHELL);
        SCULPT_LIMB(model, {eye.x - 5, eye.y + 1.5f, 14, 1.6f}, {eye.x, eye.y + 4, 13, 3},
                    {eye.x + 9, eye.y + 9, 10, 0.3f});
    }
}

// The wrist is at the origin, and the pincer opens upward.
static void claw(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    shell_part(model, &SHELL);
    sculpt_egg(model, xyz(0, 11, 0), xyz(12, 15, 8));
    SCULPT_LIMB(model, {5, 18, 0, 7}, {11, 32, 0, 5.5f}, {7, 44, 0, 3}, {-1, 51, 0, 0.3f});
    shell_part(model, &SHELL);
    SCULPT_LIMB(model, {-7, 19, 1, 5}, {-16, 29, 1, 4}, {-17, 39, 1, 2.4f}, {-12, 47, 1, 0.3f});
    sculpt_part(model, &MONSTER_FANG, 0);
    for (int i = 0; i < CLAW_TEETH; i++) {
        float y = 26 + 4.6f * i;
        SCULPT_LIMB(model, {6, y, 1, 2}, {-0.5f, y + 0.5f, 1, 0.2f});
        SCULPT_LIMB(model, {-14, y, 2, 1.6f}, {-8.5f, y + 2, 2, 0.2f});
    }
    irons_cuff(model, &CASE_IRON, 7.5f, 5);
    sculpt_pop(model);
}

static void jointed_limb(Sculpture *model, Knot root, Knot joint, Knot end) {
    shell_part(model, &SHELL);
    SCULPT_LIMB(model, root, joint);
    SCULPT_LIMB(model, joint, {joint.x + 4, joint.y + 10, joint.z, 0.3f});
    shell_part(model, &PALE_SHELL);
    SCULPT_LIMB(model, joint,
                {glm_lerp(joint.x, end.x, 0.85f), (joint.y + end.y) / 2, end.z, 0.9f * joint.radius}, end);
}

static void sculpt(Sculpture *model) {
    sculpt_push(model, (Placement){.yaw = -16});
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < LEGS_TO_SIDE; i++) {
            float z = 14 - 14.0f * i, lift = sculpt_jitter(model, 4);
            jointed_limb(model, (Knot){20, 32, z / 2, 4.5f},
                         (Knot){42 + 11.0f * i, 34 + 5.0f * i + lift, z, 4},
                         (Knot){44 + 17.0f * i, 0, 1.6f * z, 0.4f});
        }
        vec3s wrist = side ? xyz(60, 78, 16) : xyz(56, 58, 30);
        jointed_limb(model, (Knot){28, 52, 4, 5.5f}, (Knot){50, 52, 12, 5}, knot_at(wrist, 5));
        claw(model, (Placement){.at = wrist, .roll = side ? 2 : -22, .scale = side ? 1.2f : 0.8f});
    }
    irons_chain(model, &MATERIAL_IRON,
                PATH({26, 104, -12, 3}, {36, 60, -22, 3}, {24, 10, -30, 3}, {0, 1, -24, 3}));
    sculpt_push(model, (Placement){.at = xyz(0, 54, 0), .roll = -7, .pitch = -6});
    padlock(model);
    sculpt_pop(model);
    sculpt_pop(model);
}

const Monster LATCH_CRAB = {.sculpt = sculpt, .seed = 13, .heading = -16};
