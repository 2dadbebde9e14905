// The Assayer: a furnace in a judge's gown, with a head of lenses and an arm for each of its tools.
#include "mint.h"

enum { RUFF_PLEATS = 22, GRATE_BARS = 5, WIG_CURLS = 4, CHAIN_COINS = 9 };

static const Material GOWN = {.colour = 0x3c5c94, .stain = 0x202c4c, .grime = 0.65f};
static const Material LINEN = {.colour = 0xe4dccc, .stain = 0x948878, .grime = 0.5f};
static const Material ACID = {.colour = 0x88e060, .stain = 0x389048, .grime = 0.3f, .gloss = 1.6f};

static void gown(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &GOWN,
                               .trim = &FOUNDRY_GOLD,
                               .folds = 9,
                               .tatter = 0.08f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 108, 0), xy(19, 16), 0.6f),
                                        cloth_row(xyz(3, 62, 0), xy(33, 25), 2.5f),
                                        cloth_row(xyz(10, 4, 0), xy(56, 36), 4.5f)}});
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .trim = &FOUNDRY_GOLD,
                               .folds = 1,
                               .rows = {PATH({-11, 106, 18, 0.2f}, {0, 106, 21, 0.2f}, {11, 106, 18, 0.2f}),
                                        PATH({-15, 62, 30, 0.4f}, {-1, 62, 33, 0.4f}, {13, 62, 30, 0.4f}),
                                        PATH({-16, 20, 41, 0.5f}, {0, 12, 44, 0.5f}, {16, 20, 41, 0.5f})}});
    armour_paint_eye(model, &FOUNDRY_GOLD, (Placement){.at = xyz(-1, 66, 32), .scale = 0.9f});
    sculpt_push(model, (Placement){.at = xyz(0, 108, 0)});
    irons_cuff(model, &MONSTER_BRASS, 21, 7);
    sculpt_pop(model);
}

static void furnace(Sculpture *model) {
    sculpt_part(model, &FOUNDRY_COPPER, 3);
    sculpt_egg(model, xyz(0, 34, 0), xyz(30, 30, 22));
    sculpt_egg(model, xyz(0, 10, 0), xyz(19, 16, 16));
    sculpt_cut(model, &FOUNDRY_RED_HEAT, 0.5f);
    sculpt_egg(model, xyz(0, 27, 20), xyz(16, 16, 14));
    fire_blaze(model, (Placement){.at = xyz(0, 13, 11), .scale = 0.9f});
    sculpt_push(model, (Placement){.at = xyz(0, 27, 20)});
    sculpt_part(model, &FOUNDRY_STEEL, 0);
    kit_ring(model, xy(0, 0), xy(16, 16), 5);
    for (int i = 0; i < GRATE_BARS; i++) {
        float x = 5.6f * (i - 2);
        float y = 16 * dome(x / 16);
        SCULPT_LIMB(model, {x, -y, 0, 1}, {x, 0, 3, 1}, {x, y, 0, 1});
    }
    sculpt_pop(model);
    for (int i = 0; i < CHAIN_COINS; i++) {
        vec2s at = polar(1, 0.5f + 0.5f * i / (CHAIN_COINS - 1));
        foundry_coin(model, &FOUNDRY_GOLD,
                     (Placement){.at = xyz(23 * at.x, 34 + 27 * at.y, 20), .scale = 0.8f});
    }
}

static void shoulders(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        vec3s top = xyz(42, 100 - 10.0f * side, -18);
        foundry_drum(model, &FOUNDRY_STEEL, xyz(18, 44, -18), top, 5);
        foundry_drum(model, &FOUNDRY_COPPER, xyz(top.x - 1.6f, top.y - 6, top.z), top, 7.4f);
        fire_blaze(model, (Placement){.at = top, .roll = -10, .scale = 1});
        armour_pauldron(model, &FOUNDRY_STEEL, (Placement){.at = xyz(31, 57, 2), .roll = -14, .scale = 1.6f});
    }
    sculpt_push(model, (Placement){.at = xyz(0, 62, 4), .pitch = 26});
    for (int i = 0; i < RUFF_PLEATS; i++) {
        vec2s out = polar(1, (float)i / RUFF_PLEATS);
        sculpt_part(model, &LINEN, 0);
        SCULPT_LIMB(model, {6 * out.x, 0, 6 * out.y, 1.6f}, {20 * out.x, 0, 18 * out.y, 3.3f});
    }
    sculpt_pop(model);
}

static void lens(Sculpture *model, vec3s at, float radius, const Material *glass) {
    foundry_drum(model, &MONSTER_BRASS, xyz(at.x, at.y, 3), at, radius);
    sculpt_part(model, glass, 0);
    sculpt_egg(model, advance(at, xyz(0, 0, 1), 0.4f), xyz(0.8f * radius, 0.8f * radius, 0.9f));
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-2, 89, 14), .yaw = -8, .pitch = -6, .roll = 9, .scale = 2.3f});
    sculpt_part(model, &FOUNDRY_ENAMEL, 1.2f);
    sculpt_egg(model, xyz(0, 2, 0), xyz(7.4f, 9, 7.6f));
    sculpt_egg(model, xyz(0, -6, 2.6f), xyz(4.8f, 6, 5));
    SCULPT_LIMB(model, {0, 2, 7, 1}, {0, -1.4f, 11, 1.3f}, {0, -4.4f, 12, 0.3f});
    SCULPT_LIMB(model, {1, 2.6f, 7.6f, 0.8f}, {6.4f, 5.4f, 5, 0.9f});
    sculpt_cut(model, &MATERIAL_DARK, 0.2f);
    SCULPT_LIMB(model, {-3.2f, -8, 6, 0.7f}, {0, -6.8f, 7.6f, 1.2f}, {3.2f, -8, 6, 0.7f});
    irons_rivets(model, &FOUNDRY_SILVER,
                 PATH({-2.2f, -6.6f, 7, 0.55f}, {0, -6, 7.7f, 0.55f}, {2.2f, -6.6f, 7, 0.55f}), 5);
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < WIG_CURLS; i++) {
            sculpt_part(model, &FOUNDRY_SILVER, 0);
            SCULPT_LIMB(model, {7.4f + 0.9f * i, 6.4f - 4.0f * i, 2, 2.3f},
                        {8.4f + 1.1f * i, 6.4f - 4.0f * i, -6, 2.3f});
        }
    }
    foundry_drum(model, &GOWN, xyz(0, 8, -0.5f), xyz(0, 17, -1.5f), 6.6f);
    foundry_drum(model, &FOUNDRY_GOLD, xyz(0, 8, -0.5f), xyz(0, 9.4f, -0.6f), 8);
    foundry_coin(model, &FOUNDRY_GOLD, (Placement){.at = xyz(0, 13.4f, 6.4f), .scale = 0.5f});
    lens(model, xyz(-7, 6.4f, 6), 1.9f, &FOUNDRY_GLASS);
    lens(model, xyz(-8.4f, -2.6f, 6), 1.5f, &FOUNDRY_GLASS);
    lens(model, xyz(3.6f, 1, 7.6f), 1.7f, &MONSTER_EMBER);
    lens(model, xyz(-3.6f, 1.6f, 9), 3.1f, &FOUNDRY_YELLOW_HEAT);
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(-3.6f, 1.6f, 10), xyz(0.6f, 2, 1));
    sculpt_pop(model);
}

static void flask(Sculpture *model) {
    sculpt_part(model, &FOUNDRY_GLASS, 3);
    SCULPT_LIMB(model, {0, -16, 0, 2.8f}, {0, 10, 0, 2.8f});
    sculpt_ball(model, xyz(0, 22, 0), 13);
    sculpt_paint(model, &ACID, 0);
    sculpt_egg(model, xyz(6, 16, 0), xyz(15, 14, 20));
    sculpt_part(model, &ACID, 0);
    for (int i = 0; i < 3; i++)
        sculpt_egg(model, xyz(5 + 6.0f * i, -21 - 5.0f * i, 0), xyz(2.6f, 2.2f, 2));
}

static void tongs(Sculpture *model) {
    sculpt_part(model, &MONSTER_PLATE, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {3, -14, 0, 1.5f}, {0, 10, 0, 1.8f}, {-12, 20, 2, 1.8f}, {-12, 32, 4, 1.4f});
    foundry_crucible(model, (Placement){.at = xyz(0, 17, 0), .pitch = 18, .scale = 1.15f});
    fire_blaze(model, (Placement){.at = xyz(0, 39, 5), .scale = 0.9f});
}

static void touchstone(Sculpture *model) {
    foundry_block(model, &FOUNDRY_CINDER, xyz(0, 18, -2), xyz(11, 18, 3));
    sculpt_paint(model, &FOUNDRY_GOLD, 0);
    for (int i = 0; i < 4; i++)
        SCULPT_LIMB(model, {-7, 12 + 5.0f * i, 1, 1.2f}, {7.0f - 2 * (i % 2), 15 + 5.0f * i, 1, 0.5f});
}

static void hammer(Sculpture *model) {
    foundry_drum(model, &MONSTER_WOOD, xyz(0, -12, 0), xyz(0, 36, 0), 1.8f);
    foundry_drum(model, &FOUNDRY_SILVER, xyz(-13, 36, 0), xyz(4, 36, 0), 6.4f);
    SCULPT_LIMB(model, {2, 36, 0, 5}, {13, 35, 0, 3}, {23, 29, 0, 0.3f});
}

static void arm(Sculpture *model, const vec3s joints[3], float roll, void (*tool)(Sculpture *model)) {
    bool is_left = joints[2].x < 0;
    foundry_limb(model, &FOUNDRY_STEEL, joints, 6.2f);
    sculpt_push(model, (Placement){.at = advance(joints[2], xyz(0, 0, 1), 4), .roll = roll});
    tool(model);
    hand_fist(model, (Hand){.material = &MONSTER_BRASS, .finger_radius = 1.2f},
              (Placement){.scale = 1.5f, .is_mirrored = is_left});
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    sculpt_push(model, (Placement){.yaw = -10});
    gown(model);
    sculpt_push(model, (Placement){.at = xyz(0, 108, 0), .roll = 4, .pitch = 5});
    furnace(model);
    shoulders(model);
    head(model);
    sculpt_pop(model);
    sculpt_pop(model);
    arm(model, (vec3s[]){xyz(-36, 156, 0), xyz(-72, 146, 4), xyz(-84, 180, 14)}, 8, tongs);
    arm(model, (vec3s[]){xyz(30, 160, 6), xyz(68, 158, 8), xyz(78, 196, 16)}, -38, flask);
    arm(model, (vec3s[]){xyz(-26, 128, 0), xyz(-48, 98, 12), xyz(-72, 88, 34)}, 34, hammer);
    arm(model, (vec3s[]){xyz(24, 130, 4), xyz(52, 102, 14), xyz(74, 100, 38)}, -16, touchstone);
}

const Monster ASSAYER = {.sculpt = sculpt, .seed = 11, .heading = -14, .stoop = 4, .is_boss = true};
