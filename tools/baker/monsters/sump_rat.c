// A diseased rat, reared up to shriek for its kin. It is modelled facing +z, then turned.
#include "gaol.h"
#include "monster.h"

enum { TAIL_RINGS = 46, WHISKERS = 4 };

static const Material PELT = {.colour = 0x947c60, .stain = 0x584c3c, .grime = 0.6f};
static const Material DUN = {.colour = 0xbca888, .stain = 0x6c5c48, .grime = 0.5f};
static const Material SKIN = {.colour = 0xb88c80, .stain = 0x6c5048, .grime = 0.75f, .gloss = 0.3f};
static const Material SORE = {.colour = 0x8c3c3c, .stain = 0x58242c, .grime = 0.5f, .gloss = 0.4f};
static const Material PUS = {.colour = 0xa8b058, .stain = 0x708038, .grime = 0.4f, .gloss = 1};
static const Material INCISOR = {.colour = 0xf0d488, .stain = 0xb08040, .grime = 0.4f, .gloss = 0.5f};

static void tail(Sculpture *model) {
    Path curl = PATH({22, 14, -18, 5.5f}, {40, 7, 0, 4.4f}, {56, 20, 4, 3.6f}, {53, 44, 4, 2.8f},
                     {41, 66, 4, 2.1f}, {44, 86, 4, 1.4f}, {58, 90, 4, 0.4f});
    for (int i = 0; i < TAIL_RINGS; i++) {
        Knot end = path_at(&curl, (i + 1.0f) / TAIL_RINGS);
        end.radius *= 0.85f;
        sculpt_part(model, &SKIN, 0);
        SCULPT_LIMB(model, path_at(&curl, (float)i / TAIL_RINGS), end);
    }
}

static void body(Sculpture *model) {
    fur_part(model, &PELT, 5, xyz(0, 1, 0.3f));
    sculpt_egg(model, xyz(0, 28, -8), xyz(21, 25, 22));
    fur_limb(model, PATH({0, 70, 12, 11}, {0, 66, -4, 15}, {0, 46, -14, 18}, {0, 24, -17, 17}),
             (Fur){.material = &PELT,
                   .tips = &DUN,
                   .clumps = 130,
                   .length = 13,
                   .width = 5,
                   .lift = 0.22f,
                   .wind = xyz(0, -0.1f, -0.1f)});
    fur_part(model, &DUN, 3, xyz(0, 1, 0));
    fur_limb(model, PATH({0, 62, 11, 8}, {0, 42, 5, 12}, {0, 22, 3, 13}),
             (Fur){.material = &DUN, .clumps = 50, .length = 9, .width = 4.5f, .lift = 0.12f});
}

// A bald patch that bulges through the fur, facing +z.
static void boils(Sculpture *model, Placement placement) {
    const Knot heads[] = {{-3, 3, 2, 3.8f},
                          {2, 5.5f, 2, 2.2f},
                          {1.5f, 0, 2.4f, 1.7f},
                          {2, -5, 1.6f, 2.8f},
                          {-5, -3, 1.6f, 1.2f}};
    sculpt_push(model, placement);
    sculpt_part(model, &SKIN, 2);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.35f});
    sculpt_egg(model, xyz(0, 0, -2), xyz(10.5f, 10.5f, 5));
    for (size_t i = 0; i < G_N_ELEMENTS(heads); i++) {
        sculpt_part(model, &SORE, 0);
        sculpt_ball(model, knot_point(heads[i]), heads[i].radius);
        sculpt_paint(model, &PUS, 0.4f);
        sculpt_ball(model, advance(knot_point(heads[i]), xyz(-0.2f, 0.2f, 0.8f), heads[i].radius),
                    0.9f * heads[i].radius);
    }
    sculpt_pop(model);
}

static void haunch(Sculpture *model) {
    fur_part(model, &PELT, 3, xyz(0, 1, 0.7f));
    fur_limb(model, PATH({21, 29, 7, 8}, {19, 21, -3, 12.5f}, {20, 10, -11, 6}),
             (Fur){.material = &PELT, .tips = &DUN, .clumps = 36, .length = 9, .width = 4, .lift = 0.15f});
    sculpt_part(model, &SKIN, 1);
    SCULPT_LIMB(model, {21, 6, -12, 3.6f}, {24, 5.5f, 6, 2.8f});
    beast_paw(model, &SKIN, 1.9f, (Placement){.at = xyz(24, 0, 6), .yaw = 18, .scale = 0.75f});
}

static void arm(Sculpture *model, vec3s elbow, vec3s wrist, float spread) {
    fur_part(model, &PELT, 2, xyz(0, 1, 0));
    fur_limb(model, PATH({11, 60, 8, 6.5f}, knot_at(elbow, 4)),
             (Fur){.material = &PELT, .tips = &DUN, .clumps = 16, .length = 8, .width = 3.6f, .lift = 0.2f});
    sculpt_part(model, &SKIN, 1);
    SCULPT_LIMB(model, knot_at(elbow, 3.2f), knot_at(wrist, 1.9f));
    hand_open(model, (Hand){.material = &SKIN, .finger_radius = 1.15f, .nails = &MONSTER_FANG, .curl = 28},
              (Placement){.at = wrist, .yaw = spread, .pitch = 75, .scale = 0.75f});
}

static void skull(Sculpture *model) {
    sculpt_part(model, &PELT, 2.5f);
    sculpt_lumps(model, (Lumps){.height = 0.2f, .frequency = 1.3f, .grain = xyz(0, 0, 1)});
    sculpt_egg(model, xyz(0, 0, 0), xyz(7.6f, 7, 9));
    SCULPT_LIMB(model, {0, 1, 4, 5.2f}, {0, 0.6f, 12, 3.5f}, {0, -0.2f, 18.5f, 1.9f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {4, -2.5f, 4, 2.8f}, {1.6f, -1.6f, 16, 1.9f});
    sculpt_paint(model, &SKIN, 2.5f);
    sculpt_ball(model, xyz(0, -2, 20), 7);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_cut(model, &MONSTER_THROAT, 0.7f);
        sculpt_ball(model, xyz(5, 2.6f, 7), 2.1f);
        sculpt_join(model, &PELT, 0.7f);
        SCULPT_LIMB(model, {2.6f, 3.4f, 9.6f, 0.8f}, {4.4f, 4.7f, 6.8f, 1.1f}, {6.2f, 5, 3.6f, 0.8f});
    }
    sculpt_part(model, &SORE, 0);
    sculpt_egg(model, xyz(0, 0.3f, 20), xyz(1.4f, 1, 1.1f));
}

static void head_side(Sculpture *model) {
    sculpt_part(model, &MONSTER_EMBER, 0);
    SCULPT_LIMB(model, {3.5f, 1.9f, 7.8f, 0.4f}, {4.4f, 2.4f, 6.6f, 0.95f}, {5.4f, 3.3f, 5.2f, 0.3f});
    sculpt_part(model, &DUN, 0);
    fur_limb(model, PATH({5, -2.5f, 2, 3}, {7.5f, -4, -3, 2.6f}),
             (Fur){.material = &DUN, .clumps = 12, .length = 6, .width = 2.8f, .lift = 0.2f});
    sculpt_push(model, (Placement){.at = xyz(6, 5, -2), .yaw = 12, .roll = -32, .pitch = -26});
    sculpt_part(model, &SKIN, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1,
                                .bevel = 1.6f,
                                .outline = POLYGON(xy(-2, 0), xy(2, 0), xy(4.2f, 3), xy(4.6f, 5.5f),
                                                   xy(2.4f, 5.8f), xy(4, 8), xy(2, 10.5f), xy(0.6f, 9),
                                                   xy(-0.6f, 11), xy(-3.2f, 9), xy(-4, 4.5f))});
    sculpt_cut(model, &SORE, 0.4f);
    sculpt_egg(model, xyz(-0.3f, 4.4f, 1.8f), xyz(2.6f, 4, 1.8f));
    sculpt_paint(model, &MONSTER_THROAT, 1.5f);
    sculpt_ball(model, xyz(0, 2, 0), 2.5f);
    sculpt_pop(model);
    sculpt_part(model, &INCISOR, 0);
    SCULPT_LIMB(model, {0.8f, -2, 17.6f, 0.9f}, {0.8f, -5, 18, 0.7f}, {0.7f, -8.6f, 16.6f, 0.1f});
    beast_teeth(model, PATH({2.4f, -3.4f, 13.5f, 0.5f}, {3.8f, -4.2f, 8, 0.6f}), 4, -3);
    sculpt_part(model, &DUN, 0);
    for (int i = 0; i < WHISKERS; i++)
        SCULPT_LIMB(model, {2.6f, -0.8f, 16, 0.16f}, {9, 2 - 1.8f * i, 16.5f, 0.12f},
                    {16, 2.5f - 3.6f * i, 14, 0.04f});
}

static void lower_jaw(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, -4.5f, 2), .pitch = 46});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &DUN, 1);
        SCULPT_LIMB(model, {3.8f, -1, 0, 2.6f}, {2, -1.6f, 7, 1.8f}, {0.5f, -1.2f, 13, 1.4f});
        sculpt_part(model, &INCISOR, 0);
        SCULPT_LIMB(model, {0.7f, -0.6f, 13.4f, 0.75f}, {0.7f, 1.6f, 15, 0.7f}, {0.6f, 4.8f, 14.8f, 0.08f});
    }
    sculpt_part(model, &MONSTER_GUM, 0);
    SCULPT_LIMB(model, {0, 0.6f, 1, 2.6f}, {0, 0.4f, 7, 1.8f}, {0, 1.2f, 11, 0.9f});
    sculpt_pop(model);
}

static void head(Sculpture *model, float yaw) {
    sculpt_push(model, (Placement){.at = xyz(0, 71, 23), .pitch = -10, .yaw = yaw, .scale = 1.55f});
    skull(model);
    for (int side = 0; sculpt_side(model, side); side++)
        head_side(model);
    sculpt_part(model, &MONSTER_THROAT, 0);
    sculpt_ball(model, xyz(0, -5, 3.5f), 3.8f);
    lower_jaw(model);
    sculpt_pop(model);
}

static void rat(Sculpture *model, float head_yaw) {
    tail(model);
    sculpt_push(model, (Placement){.yaw = -36});
    body(model);
    boils(model, (Placement){.at = xyz(17.5f, 57, -7), .yaw = 62, .pitch = -22});
    boils(model, (Placement){.at = xyz(30, 25, -1), .yaw = 70, .pitch = -10, .scale = 0.6f});
    haunch(model);
    arm(model, xyz(22, 43, 10), xyz(27, 44, 23), 25);
    sculpt_push(model, (Placement){.is_mirrored = true});
    haunch(model);
    arm(model, xyz(17, 42, 18), xyz(18, 42, 31), -5);
    sculpt_pop(model);
    head(model, head_yaw);
}

static void staring(Sculpture *model) {
    rat(model, 18);
}

static void looking_ahead(Sculpture *model) {
    rat(model, -4);
}

const Monster SUMP_RAT = {.sculpt = staring, .poses[ASPECT_SIDE] = looking_ahead, .seed = 6, .heading = -26};
