// A starved guard dog that has torn its chain from the wall. It is modelled facing +z, then turned.
#include "gaol.h"
#include "monster.h"

static const Material COAT = {.colour = 0x807e88, .stain = 0x504a52, .grime = 0.6f};
static const Material MANE = {.colour = 0x6e6a74, .stain = 0x46404a, .grime = 0.55f};
static const Material GRIZZLE = {.colour = 0xb0a898, .stain = 0x6c6460, .grime = 0.5f};
static const Material ASH = {.colour = 0xa4a0a4, .stain = 0x5c565c, .grime = 0.5f};
static const Material NOSE = {.colour = 0x241e24, .gloss = 0.8f};

static void body(Sculpture *model) {
    fur_part(model, &COAT, 5, xyz(0, 0.8f, 0.6f));
    sculpt_egg(model, xyz(0, 60, 2), xyz(18, 24, 25));
    SCULPT_LIMB(model, {0, 66, -10, 16}, {0, 72, -32, 9.5f}, {0, 71, -50, 12});
    sculpt_join(model, &COAT, 1.5f);
    for (int side = 0; sculpt_side(model, side); side++)
        for (int i = 0; i < 5; i++)
            SCULPT_LIMB(model, {10, 77, -6 - i * 5.5f, 1.5f}, {18.5f - i * 1.5f, 64 + i, -8 - i * 5.5f, 1.9f},
                        {11 - i, 43 + i * 4, -5 - i * 5.5f, 1.3f});
    fur_limb(model, PATH({0, 82, -8, 7}, {0, 78, -30, 5}, {0, 79, -52, 6}),
             (Fur){.material = &MANE,
                   .tips = &ASH,
                   .clumps = 40,
                   .length = 13,
                   .width = 5,
                   .lift = 0.35f,
                   .wind = xyz(0, 0.2f, 0)});
    fur_part(model, &MANE, 2, xyz(0, 1, -0.5f));
    fur_limb(model, PATH({0, 74, -58, 3.5f}, {0, 84, -69, 4}, {-4, 97, -71, 4}, {-10, 104, -62, 1.5f}),
             (Fur){.material = &MANE,
                   .tips = &ASH,
                   .clumps = 40,
                   .length = 16,
                   .width = 5,
                   .lift = 0.1f,
                   .wind = xyz(0, -0.2f, -0.15f)});
}

static void hind_leg(Sculpture *model, float stride) {
    fur_part(model, &COAT, 3, xyz(0, 1, 0));
    SCULPT_LIMB(model, {10, 68, -50, 11}, {15, 55, -45 + 0.3f * stride, 10},
                {18, 43, -40 + 0.5f * stride, 6});
    SCULPT_LIMB(model, {18, 43, -40 + 0.5f * stride, 6}, {19, 27, -59 + stride, 3.2f});
    SCULPT_LIMB(model, {19, 29, -62 + stride, 2.6f}, {19, 24, -59 + stride, 3.4f},
                {20, 9, -56 + stride, 3.3f});
    fur_limb(model, PATH({11, 68, -54, 9}, {15, 46, -48 + 0.5f * stride, 5}),
             (Fur){.material = &COAT,
                   .clumps = 20,
                   .length = 11,
                   .width = 4.5f,
                   .lift = 0.2f,
                   .wind = xyz(0, 0, -0.3f)});
    beast_paw(model, &COAT, 2.5f, (Placement){.at = xyz(20, 0, -56 + stride), .yaw = 15, .scale = 0.9f});
}

static void fore_leg(Sculpture *model, vec3s elbow, vec3s wrist, Placement paw) {
    fur_part(model, &COAT, 3, xyz(0, 1, 0));
    SCULPT_LIMB(model, {14, 68, 12, 11}, knot_at(mix(xyz(20, 62, 16), elbow, 0.5f), 9), knot_at(elbow, 5.5f));
    SCULPT_LIMB(model, knot_at(elbow, 5), knot_at(mix(elbow, wrist, 0.3f), 5.8f), knot_at(wrist, 3.5f));
    SCULPT_LIMB(model, knot_at(wrist, 4.2f), knot_at(placement_point(paw, xyz(0, 9, 0)), 3.8f));
    fur_limb(model, PATH({17, 68, 10, 9}, knot_at(advance(elbow, xyz(0, 1, -1), 2), 4.5f)),
             (Fur){.material = &COAT,
                   .clumps = 26,
                   .length = 12,
                   .width = 5,
                   .lift = 0.16f,
                   .wind = xyz(0, 0, -0.35f)});
    beast_paw(model, &COAT, 2.8f, paw);
}

static void mane(Sculpture *model) {
    fur_part(model, &MANE, 3, xyz(0, 0.3f, -1));
    fur_limb(model, PATH({0, 66, 25, 15}, {0, 73, 13, 19}, {0, 77, 0, 15}),
             (Fur){.material = &MANE,
                   .tips = &ASH,
                   .clumps = 85,
                   .length = 21,
                   .width = 7.5f,
                   .lift = 0.27f,
                   .wind = xyz(0, -0.12f, 0)});
    fur_part(model, &GRIZZLE, 3, xyz(0, 1, 0));
    fur_limb(model, PATH({0, 54, 24, 11}, {0, 42, 20, 7}),
             (Fur){.material = &GRIZZLE, .clumps = 26, .length = 14, .width = 6, .lift = 0.15f});
}

static void collar(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 63, 29), .pitch = 100});
    irons_cuff(model, &MATERIAL_RED_CLOTH, 19, 7);
    irons_spikes(model, &MONSTER_BLADE, PATH({0, 0, 19, 2.4f}, {0, 0, 28, 0.1f}), 13);
    sculpt_pop(model);
    irons_chain(
        model, &MONSTER_BLADE,
        PATH({2, 44, 32, 2.8f}, {4, 24, 34, 2.8f}, {7, 6, 38, 2.8f}, {14, 2, 50, 2.8f}, {4, 2, 64, 2.8f}));
}

static void upper_head(Sculpture *model) {
    fur_part(model, &COAT, 2.5f, xyz(0, 0, 1));
    sculpt_lumps(model, (Lumps){.height = 0.16f, .frequency = 1.3f, .grain = xyz(0, 0, 1)});
    sculpt_egg(model, xyz(0, 1, -1), xyz(8.6f, 7.4f, 10));
    SCULPT_LIMB(model, {0, 1, 6, 4.4f}, {0, -0.8f, 14, 3.3f}, {0, -0.8f, 20, 2.6f});
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {4, -1.6f, 6, 2.8f}, {2.2f, -1.8f, 18, 1.8f});
        sculpt_egg(model, xyz(6, -2, 1), xyz(3.6f, 3.6f, 5));
    }
    sculpt_paint(model, &GRIZZLE, 1.5f);
    sculpt_egg(model, xyz(0, -2.4f, 12), xyz(11, 3.2f, 13));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_cut(model, &MATERIAL_DARK, 0.8f);
        SCULPT_LIMB(model, {3.2f, 2.2f, 9, 1}, {5.2f, 3, 7.4f, 1.7f}, {7.4f, 4, 4.6f, 0.7f});
        sculpt_join(model, &MANE, 0.9f);
        SCULPT_LIMB(model, {1.4f, 3.2f, 10, 1.2f}, {4.4f, 5.2f, 7.6f, 1.4f}, {7.6f, 6.2f, 3, 1});
        sculpt_join(model, &COAT, 0.2f);
        for (int i = 0; i < 3; i++)
            SCULPT_LIMB(model, {4.4f - i * 0.4f, 0.4f, 10 + i * 2.4f, 0.5f},
                        {2.4f, 3.2f - i * 0.6f, 11 + i * 2.3f, 0.7f},
                        {0, 4.2f - i * 0.8f, 11 + i * 2.3f, 0.7f});
    }
    sculpt_part(model, &NOSE, 0.5f);
    sculpt_egg(model, xyz(0, 0.6f, 21.8f), xyz(2.3f, 1.7f, 1.7f));
}

static void head_side(Sculpture *model) {
    sculpt_part(model, &MONSTER_EMBER, 0);
    SCULPT_LIMB(model, {3.5f, 2.3f, 8, 0.3f}, {4.7f, 2.8f, 7, 0.8f}, {6.2f, 3.5f, 5.4f, 0.2f});
    sculpt_part(model, &COAT, 0);
    fur_limb(model, PATH({6, -2, 2, 3.4f}, {9, -3, -3, 2.6f}),
             (Fur){.material = &GRIZZLE, .clumps = 12, .length = 7, .width = 3, .lift = 0.2f});
    sculpt_push(model, (Placement){.at = xyz(5.8f, 5.5f, 0), .pitch = -14, .yaw = 25, .roll = -24});
    sculpt_part(model, &COAT, 0);
    sculpt_plate(model, (Plate){.half_thickness = 2,
                                .bevel = 2.5f,
                                .outline = POLYGON(xy(-3.8f, 0), xy(3.8f, 0), xy(3.6f, 5), xy(2, 6),
                                                   xy(2.8f, 7.5f), xy(0, 14), xy(-3, 6))});
    sculpt_cut(model, &MONSTER_THROAT, 0.5f);
    sculpt_egg(model, xyz(0, 4.5f, 2), xyz(1.6f, 4.5f, 1.8f));
    sculpt_pop(model);
    sculpt_part(model, &MONSTER_GUM, 1);
    SCULPT_LIMB(model, {4.4f, -3.8f, 6, 1.2f}, {2.6f, -3.3f, 18.5f, 1.1f}, {0, -3.2f, 21, 1});
    beast_teeth(model, PATH({0.8f, -3.7f, 21.3f, 0.6f}, {2.7f, -3.7f, 19, 1.05f}), 2, -5);
    beast_teeth(model, PATH({3.1f, -3.9f, 16.6f, 0.65f}, {4.4f, -4.3f, 9, 0.8f}), 5, -3.4f);
}

static void lower_jaw(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, -5, 2), .pitch = 40});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &GRIZZLE, 1.5f);
        SCULPT_LIMB(model, {5, -1, 0, 2.8f}, {3, -2, 9, 2}, {0.8f, -1.8f, 17, 1.7f});
        beast_teeth(model, PATH({0.6f, -0.6f, 18, 0.5f}, {2.1f, -0.6f, 16.6f, 0.9f}), 2, 5);
        beast_teeth(model, PATH({2.5f, -0.6f, 14, 0.6f}, {3.8f, -0.3f, 7, 0.7f}), 4, 3);
    }
    sculpt_part(model, &MONSTER_GUM, 0.6f);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {1, 1, 1, 1.8f}, {1, 0.8f, 8, 1.5f}, {0.8f, 0.4f, 13, 1.2f}, {0.3f, 2, 16, 0.7f});
    sculpt_pop(model);
}

static void head(Sculpture *model, float yaw) {
    sculpt_push(model, (Placement){.at = xyz(0, 62, 46), .pitch = -1, .yaw = yaw, .roll = 7, .scale = 1.55f});
    upper_head(model);
    for (int side = 0; sculpt_side(model, side); side++)
        head_side(model);
    sculpt_part(model, &MONSTER_THROAT, 0);
    sculpt_ball(model, xyz(0, -6, 3), 4.8f);
    lower_jaw(model);
    sculpt_pop(model);
}

static void hound(Sculpture *model, float yaw, float head_yaw) {
    sculpt_push(model, (Placement){.yaw = yaw});
    body(model);
    hind_leg(model, -10);
    fore_leg(model, xyz(29, 38, 4), xyz(30, 17, 13), (Placement){.at = xyz(31, 0, 16), .yaw = 22});
    sculpt_push(model, (Placement){.is_mirrored = true});
    hind_leg(model, 12);
    fore_leg(model, xyz(23, 40, 22), xyz(26, 19, 40), (Placement){.at = xyz(27, 0, 48), .yaw = -8});
    sculpt_pop(model);
    mane(model);
    collar(model);
    head(model, head_yaw);
}

static void glaring(Sculpture *model) {
    hound(model, -42, 34);
}

static void prowling(Sculpture *model) {
    hound(model, -42, 8);
}

// Shows its lit flank, and the back of its head beyond.
static void slinking_off(Sculpture *model) {
    hound(model, 4, -22);
}

const Monster GAOL_HOUND = {.sculpt = glaring,
                            .poses = {[ASPECT_SIDE] = prowling, [ASPECT_BACK] = slinking_off},
                            .seed = 2,
                            .heading = -30};
