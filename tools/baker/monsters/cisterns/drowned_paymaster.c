// Bal's paymaster, bloated to the size of his office. He is chained to the chest under his arm, which is
// spilling, and he holds up the scales.
#include "cisterns.h"

enum { FROGS = 5, FRINGE = 8, WIG_CURLS = 4, PAN_CHAINS = 3 };

static const Material COAT = {.colour = 0x4c8898, .stain = 0x304850, .grime = 0.75f, .gloss = 0.3f};
static const Material WAISTCOAT = {.colour = 0xa83438, .stain = 0x54242c, .grime = 0.7f, .gloss = 0.2f};
static const Material FELT = {.colour = 0x505468, .stain = 0x2c3838, .grime = 0.7f};
static const Material LINEN = {.colour = 0xd4d4bc, .stain = 0x7c8c68, .grime = 0.75f};
static const Hand HAND = {
    .material = &WRACK_FLESH, .finger_radius = 1.45f, .nails = &MONSTER_FANG, .curl = 28};

static const Placement TRUNK = {.at = {{0, 84, 0}}, .yaw = -10, .roll = -4};

static void leg(Sculpture *model, vec3s knee, vec3s ankle, float yaw) {
    sculpt_part(model, &FELT, 2);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.16f});
    SCULPT_LIMB(model, {0.5f * knee.x, 84, 0, 22}, knot_at(knee, 15));
    sculpt_part(model, &LINEN, 2);
    SCULPT_LIMB(model, knot_at(knee, 12), knot_at(mix(knee, ankle, 0.4f), 13), knot_at(ankle, 7.5f));
    sculpt_push(model, (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw});
    sculpt_part(model, &MONSTER_LEATHER, 2);
    SCULPT_LIMB(model, {0, 9, -3, 9.5f}, {0, 7, 12, 8.5f}, {0, 5, 25, 5.5f});
    sculpt_push(model, (Placement){.at = xyz(0, 15, 13), .pitch = -55});
    sculpt_part(model, &WRACK_GOLD, 0);
    kit_ring(model, xy(0, 0), xy(5.5f, 4.5f), 2.4f);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void coat_tails(Sculpture *model) {
    cloth_drape(
        model,
        (Drape){.material = &COAT,
                .trim = &MONSTER_BRASS,
                .folds = 9,
                .tatter = 0.16f,
                .holes = 5,
                .rows = {PATH({-40, 140, 8, 1}, {-30, 146, -26, 1}, {30, 146, -26, 1}, {42, 140, 8, 1}),
                         PATH({-54, 86, 16, 2}, {-40, 86, -40, 3}, {40, 86, -40, 3}, {56, 86, 16, 2}),
                         PATH({-84, 18, 4, 4}, {-48, 8, -50, 5}, {50, 8, -50, 5}, {88, 22, 4, 4})}});
}

static void epaulette(Sculpture *model) {
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_egg(model, xyz(42, 85, 2), xyz(17, 6, 15));
    for (int i = 0; i < FRINGE; i++) {
        vec2s out = polar(1, -0.1f + 0.45f * i / (FRINGE - 1));
        sculpt_part(model, &WRACK_GOLD, 0);
        SCULPT_LIMB(model, {42 + 15 * out.x, 84, 2 + 14 * out.y, 2},
                    {43 + 18 * out.x, 71, 2 + 17 * out.y, 1.6f});
    }
}

static void trunk(Sculpture *model) {
    sculpt_part(model, &WAISTCOAT, 6);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.16f, .grain = xyz(1, 0, 0)});
    sculpt_egg(model, xyz(0, 26, 8), xyz(45, 40, 40));
    sculpt_egg(model, xyz(0, 62, 2), xyz(36, 26, 28));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &COAT, 5);
        sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.2f, .grain = xyz(0, 1, 0)});
        SCULPT_LIMB(model, {24, 74, -2, 17}, {32, 48, 6, 19}, {38, 18, 4, 17}, {42, -4, 2, 10});
        sculpt_egg(model, xyz(8, 48, -18), xyz(32, 42, 22));
        sculpt_part(model, &MONSTER_BRASS, 0);
        SCULPT_LIMB(model, {15, 82, 14, 2.4f}, {24, 62, 24, 2.6f}, {33, 42, 28, 2.6f}, {40, 16, 23, 2.4f},
                    {42, -8, 12, 2});
        epaulette(model);
    }
    for (int i = 0; i < FROGS; i++) {
        float y = 48 - 11 * i;
        float z = 9 + 40 * dome((y - 26) / 42);
        sculpt_part(model, &WRACK_GOLD, 0);
        SCULPT_LIMB(model, {-13, y, z - 2.5f, 1.1f}, {0, y, z, 1.3f}, {13, y, z - 2.5f, 1.1f});
        sculpt_ball(model, xyz(0, y, z + 1), 2.8f);
    }
    wrack_barnacles(model, PATH({-30, 8, 33, 3.6f}, {-22, 0, 34, 3.6f}, {-30, 26, 37, 3}), 9);
    wrack_weed(model, PATH({-34, -2, 26, 2}, {0, -10, 30, 2}, {34, -2, 26, 2}), 9, 34);
}

static void hat(Sculpture *model) {
    Polygon outline = POLYGON(xy(-23, 2), xy(-16, 10), xy(-8, 18), xy(0, 20), xy(8, 18), xy(16, 10),
                              xy(23, 2), xy(10, 4.5f), xy(0, 4), xy(-10, 4.5f));
    sculpt_part(model, &FELT, 1);
    sculpt_plate(model, (Plate){.z = 1, .half_thickness = 8, .bevel = 3, .outline = outline});
    armour_paint_eye(model, &WRACK_GOLD, (Placement){.at = xyz(0, 13, 8), .scale = 0.5f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WRACK_GOLD, 0);
        SCULPT_LIMB(model, {0, 19.6f, 5, 1}, {8, 17.6f, 5, 1}, {16, 9.8f, 5, 1}, {23, 2, 3, 1});
        wrack_weed(model, PATH({15, 4, 4, 0.8f}, {23, 2, 3, 0.8f}), 3, 14);
    }
}

static void head(Sculpture *model) {
    sculpt_part(model, &WRACK_FLESH, 0);
    sculpt_egg(model, xyz(0, -11.5f, 0), xyz(10, 5.5f, 7.5f));
    wrack_drowned_head(model, &WRACK_FLESH, 1);
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < WIG_CURLS; i++) {
            sculpt_part(model, &LINEN, 0);
            SCULPT_LIMB(model, {9.4f + 0.7f * i, 2 - 3.6f * i, 2, 2.1f},
                        {9 + 0.7f * i, 2 - 3.6f * i, -6, 2.1f});
        }
    }
    sculpt_push(model, (Placement){.at = xyz(3.2f, -0.3f, 8.8f)});
    sculpt_part(model, &WRACK_GOLD, 0);
    kit_ring(model, xy(0, 0), xy(2.5f, 2.5f), 0.7f);
    sculpt_pop(model);
    hat(model);
}

static void arm(Sculpture *model, float shoulder_x, vec3s elbow, vec3s wrist) {
    sculpt_part(model, &COAT, 2);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.16f});
    SCULPT_LIMB(model, knot_at(placement_point(TRUNK, xyz(shoulder_x, 72, 0)), 13), knot_at(elbow, 12));
    SCULPT_LIMB(model, knot_at(elbow, 12), knot_at(mix(elbow, wrist, 0.7f), 10));
    sculpt_push(model, placement_along(mix(elbow, wrist, 0.68f), wrist));
    irons_cuff(model, &WAISTCOAT, 12.5f, 11);
    sculpt_pop(model);
    sculpt_part(model, &WRACK_FLESH, 0);
    SCULPT_LIMB(model, knot_at(elbow, 7), knot_at(wrist, 6.5f));
}

static void pan(Sculpture *model, vec3s hook) {
    sculpt_push(model, (Placement){.at = hook});
    sculpt_part(model, &MONSTER_BLADE, 0);
    for (int i = 0; i < PAN_CHAINS; i++)
        SCULPT_LIMB(model, {0, 0, 0, 0.7f}, {12 * (i - 1), -36, -10 * (i % 2), 0.7f});
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.6f,
                                .outline = POLYGON(xy(0, -37), xy(14, -36), xy(9, -42), xy(0, -44))});
    sculpt_pop(model);
}

// A skull is outweighed by a few coins.
static void scales(Sculpture *model, vec3s grip) {
    hand_fist(model, HAND, (Placement){.at = grip, .scale = 2, .is_mirrored = true});
    sculpt_push(model, (Placement){.at = grip});
    sculpt_part(model, &MONSTER_BRASS, 1);
    SCULPT_LIMB(model, {0, -14, 0, 2.4f}, {0, 24, 0, 2.4f}, {0, 38, 0, 0.2f});
    SCULPT_LIMB(model, {-26, 10, 6, 1.4f}, {-14, 18, 4, 2}, {0, 21, 3, 3}, {13, 27, 6, 2},
                {26, 28, 10, 1.4f});
    pan(model, xyz(-26, 10, 6));
    wrack_coins(model, PATH({-33, -24, 10, 2}, {-19, -23, 10, 2}), 8);
    pan(model, xyz(26, 28, 10));
    sculpt_push(model, (Placement){.at = xyz(26, 1, 12), .yaw = -20, .scale = 0.8f});
    kit_skull(model, 5);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void chest(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(66, 70, 36), .roll = -14, .yaw = -18, .pitch = 14, .scale = 0.95f});
    wrack_strongbox(model, 38);
    wrack_coins(model, PATH({-24, 36, 12, 4}, {0, 40, 8, 7}, {24, 36, 14, 4}), 44);
    hand_fist(model, HAND, (Placement){.at = xyz(28, 10, 21), .scale = 2.1f});
    sculpt_pop(model);
    wrack_coins(model, PATH({76, 94, 66, 3}, {80, 60, 70, 6}, {80, 14, 66, 8}), 18);
    wrack_coins(model, PATH({50, 9, 60, 6}, {80, 15, 62, 9}, {106, 9, 56, 6}), 44);
    irons_chain(model, &MONSTER_BLADE,
                PATH({-22, 164, 20, 3.6f}, {-8, 142, 38, 3.6f}, {18, 118, 50, 3.6f}, {42, 98, 54, 3.6f}));
}

static void sculpt(Sculpture *model) {
    coat_tails(model);
    leg(model, xyz(-38, 52, 20), xyz(-40, 14, 18), -35);
    leg(model, xyz(30, 50, 8), xyz(38, 14, 0), 25);
    sculpt_push(model, TRUNK);
    trunk(model);
    sculpt_push(model, (Placement){.at = xyz(-2, 106, 18), .yaw = -8, .pitch = -2, .roll = 9, .scale = 2.2f});
    head(model);
    sculpt_pop(model);
    sculpt_pop(model);
    arm(model, -44, xyz(-72, 132, 8), xyz(-98, 160, 28));
    scales(model, xyz(-95, 166, 38));
    arm(model, 44, xyz(88, 116, 0), xyz(100, 70, 50));
    chest(model);
}

const Monster DROWNED_PAYMASTER = {.sculpt = sculpt, .seed = 29, .heading = -10, .is_boss = true};
