// A bitten copper as tall as a child, capering on wire legs. The head on it has come alive.
#include "mint.h"

enum { MILLING = 44, BEADS = 30, GRIN_TEETH = 8 };

static const Material PENNY = {.colour = 0xd88450, .stain = 0x3c9480, .grime = 0.62f, .gloss = 1};
static const Material EYEBALL = {.colour = 0xf4e8b0, .gloss = 0.8f};

static void disc(Sculpture *model) {
    sculpt_push(model, (Placement){.pitch = 90});
    sculpt_part(model, &PENNY, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.6f,
                                .outline = POLYGON(xy(0, 3), xy(34, 3), xy(36, 6), xy(40, 6), xy(40, -6),
                                                   xy(36, -6), xy(34, -3), xy(0, -3))});
    sculpt_pop(model);
    sculpt_cut(model, &FOUNDRY_COPPER, 0);
    for (int i = 0; i < MILLING; i++) {
        vec2s at = polar(41, (float)i / MILLING);
        SCULPT_LIMB(model, {at.x, at.y, -7, 1.5f}, {at.x, at.y, 7, 1.5f});
    }
    sculpt_cut(model, &FOUNDRY_SILVER, 0);
    for (int i = 0; i < 3; i++) {
        vec2s at = polar(39 - 3 * (i % 2), 0.1f + 0.03f * i);
        SCULPT_LIMB(model, {at.x, at.y, -8, 6}, {at.x, at.y, 8, 6});
    }
    sculpt_cut(model, &MATERIAL_DARK, 0);
    SCULPT_LIMB(model, {-8, 41, 6, 1.6f}, {-5, 33, 4, 1.3f}, {-9, 28, 3.4f, 1}, {-5, 22, 3.4f, 0.3f});
    sculpt_part(model, &FOUNDRY_COPPER, 0);
    for (int i = 0; i < BEADS; i++) {
        vec2s at = polar(31.5f, 0.2f + 0.86f * i / BEADS);
        sculpt_egg(model, xyz(at.x, at.y, 0), xyz(1.5f, 1.5f, 5));
    }
}

static void eye(Sculpture *model, float opening) {
    sculpt_part(model, &EYEBALL, 0);
    sculpt_egg(model, xyz(12, 10, 6), xyz(7, opening, 4));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_ball(model, xyz(10.6f, 9.6f, 10), 2.6f);
    sculpt_part(model, &FOUNDRY_COPPER, 1);
    SCULPT_LIMB(model, {3, 10, 9, 2}, {11, 10.5f + opening, 9, 2.8f}, {22, 14 + opening, 5, 1.2f});
}

static void face(Sculpture *model) {
    sculpt_part(model, &FOUNDRY_COPPER, 2.5f);
    sculpt_egg(model, xyz(0, -3, 2), xyz(27, 26, 6));
    SCULPT_LIMB(model, {0, 11, 7, 2}, {0, 2, 15, 3.4f}, {0, -3, 17, 2});
    SCULPT_LIMB(model, {-4.4f, -1, 9, 2.6f}, {4.4f, -1, 9, 2.6f});
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(19, 1, 5), xyz(7, 5, 5));
    sculpt_cut(model, &MONSTER_THROAT, 0.6f);
    sculpt_plate(model, (Plate){.z = 9,
                                .half_thickness = 5,
                                .outline = POLYGON(xy(-24, -2), xy(-12, -7), xy(0, -8), xy(12, -6), xy(24, 0),
                                                   xy(19, -13), xy(9, -21), xy(-6, -22), xy(-18, -15))});
    for (int i = 0; i < GRIN_TEETH; i++) {
        float x = 5 * (i - (GRIN_TEETH - 1) / 2.0f);
        float curl = 0.012f * x * x;
        sculpt_part(model, i == 2 ? &FOUNDRY_GOLD : &MONSTER_FANG, 0);
        SCULPT_LIMB(model, {x, curl - 9, 6, 2.3f}, {x, curl - 15, 7, 0.3f});
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, {0.8f * x + 2, 1.4f * curl - 21, 5, 1.8f},
                    {0.8f * x + 2, 1.4f * curl - 16, 6, 0.3f});
    }
    for (int side = 0; sculpt_side(model, side); side++)
        eye(model, side ? 6 : 3.4f);
}

static void wire(Sculpture *model, vec3s root, vec3s joint, vec3s end) {
    sculpt_part(model, &FOUNDRY_STEEL, 1);
    SCULPT_LIMB(model, knot_at(root, 3.2f), knot_at(joint, 2.2f));
    SCULPT_LIMB(model, knot_at(joint, 2.2f), knot_at(end, 2));
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_ball(model, joint, 3.6f);
}

static void slipper(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MATERIAL_RED_CLOTH, 2);
    SCULPT_LIMB(model, {0, 12, 0, 4}, {0, 4.6f, 0, 4.6f});
    SCULPT_LIMB(model, {0, 4.6f, 0, 4.6f}, {0, 4, 11, 4.2f}, {0, 7, 21, 2}, {0, 13, 21, 0.6f});
    sculpt_part(model, &FOUNDRY_GOLD, 0);
    sculpt_ball(model, xyz(0, 14, 20), 2);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    const Hand hand = {.material = &FOUNDRY_STEEL, .finger_radius = 1, .nails = &MONSTER_BLADE, .curl = 22};
    wire(model, xyz(10, 46, 0), xyz(22, 28, 8), xyz(12, 12, 0));
    slipper(model, (Placement){.at = xyz(12, 0, 0), .yaw = 55});
    wire(model, xyz(-14, 48, 0), xyz(-40, 44, 14), xyz(-38, 26, 10));
    slipper(model, (Placement){.at = xyz(-39, 15, 10), .yaw = -70, .roll = -8});
    sculpt_push(model, (Placement){.at = xyz(4, 80, 0), .yaw = -18, .roll = -12});
    disc(model);
    face(model);
    sculpt_pop(model);
    wire(model, xyz(-32, 84, -8), xyz(-54, 80, 2), xyz(-56, 102, 10));
    hand_fist(model, hand, (Placement){.at = xyz(-55, 106, 14), .roll = -42, .scale = 1.1f});
    sculpt_push(model, (Placement){.at = xyz(-55, 106, 14), .roll = -42, .scale = 0.6f});
    armour_sword(model);
    sculpt_pop(model);
    wire(model, xyz(40, 72, 8), xyz(58, 58, 14), xyz(66, 74, 22));
    hand_open(model, hand, (Placement){.at = xyz(66, 74, 22), .roll = -20, .scale = 1.1f});
}

const Monster BAD_PENNY = {.sculpt = sculpt, .seed = 8, .heading = -32};
