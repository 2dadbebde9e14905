// An anglerfish the size of a cavern, on a miner's arms. It fishes with a lamp, and the rest shine through
// its belly.
#include "salt.h"

enum { RIBS_PER_SIDE = 4, BARBELS = 4, SPINES = 7, SWALLOWED = 16 };

static const Material HIDE = {.colour = 0x9c90b8, .stain = 0x50405c, .grime = 0.65f, .gloss = 0.6f};
static const Material PALE_HIDE = {.colour = 0xd4c0c8, .stain = 0x907088, .grime = 0.55f, .gloss = 0.5f};
static const Material GULLET = {.colour = 0x8c2c14, .glow = 0.03f};
static const Material BLIND_EYE = {.colour = 0xe8f0ec, .stain = 0xa8b8c0, .grime = 0.3f, .gloss = 1};

static void skull(Sculpture *model) {
    sculpt_part(model, &HIDE, 6);
    sculpt_lumps(model, (Lumps){.height = 2.4f, .frequency = 0.12f});
    sculpt_egg(model, xyz(0, 8, 0), xyz(56, 46, 46));
    sculpt_egg(model, xyz(0, -28, 12), xyz(52, 32, 44));
    sculpt_cut(model, &MONSTER_THROAT, 2);
    sculpt_egg(model, xyz(0, -12, 44), xyz(47, 31, 48));
    sculpt_cut(model, &MATERIAL_DARK, 2);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(29, 32, 31), xyz(11, 8, 9));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &BLIND_EYE, 0);
        sculpt_ball(model, xyz(28, 31, 27), 7);
        sculpt_part(model, &HIDE, 0);
        SCULPT_LIMB(model, {10, 30, 39, 2.6f}, {26, 38, 32, 4.6f}, {42, 42, 16, 3.6f}, {58, 54, 4, 0.4f});
        beast_teeth(model, PATH({4, 18, 44, 1.5f}, {26, 13, 39, 2.6f}, {43, -2, 28, 1.4f}), 8, -7);
        beast_teeth(model, PATH({5, -46, 59, 1.6f}, {26, -42, 53, 2}, {44, -30, 36, 1.4f}), 7, 7);
        beast_teeth(model, PATH({20 + 3.0f * side, -46, 60, 3.4f}, {44, -35, 44, 3.8f}), 2, 12 - 2.0f * side);
    }
    sculpt_part(model, &HIDE, 2);
    sculpt_lumps(model, (Lumps){.height = 2.6f, .frequency = 0.2f});
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {0, 20, 43, 3}, {26, 17, 38, 3.6f}, {45, 0, 27, 3}, {56, -14, 20, 4});
        SCULPT_LIMB(model, {62, -8, 14, 3}, {48, -36, 36, 7}, {24, -49, 53, 6}, {0, -53, 58, 7});
        for (int i = 0; i < BARBELS; i++)
            SCULPT_LIMB(model, {6 + 12.0f * i, -54 + 1.6f * i * i, 58 - 5.0f * i, 3.4f},
                        {8 + 15.0f * i, -66 + 1.6f * i * i, 60 - 5.0f * i, 0.3f});
    }
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-8, 128, 28), .yaw = -14, .roll = 6, .pitch = -4});
    skull(model);
    sculpt_part(model, &GULLET, 0);
    sculpt_egg(model, xyz(0, -12, -2), xyz(24, 18, 4));
    salt_lamp(model, &SALT_LAMPLIGHT, (Placement){.at = xyz(-6, 4, 22), .roll = -18, .scale = 1.1f});
    salt_lamp(model, &SALT_LAMPLIGHT, (Placement){.at = xyz(12, -10, 28), .roll = 35, .scale = 0.7f});
    for (int i = 0; i < SPINES; i++)
        salt_spray(model, &SALT_ROSE, 4,
                   (Placement){.at = xyz(15.0f * (i - 3), 48 - 2.2f * (i - 3) * (i - 3), -10),
                               .roll = -20.0f * (i - 3),
                               .scale = 1.35f - 0.1f * fabsf(i - 3.0f)});
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < BARBELS; i++) {
            sculpt_part(model, &PALE_HIDE, 0);
            SCULPT_LIMB(model, {50, 4 - 9.0f * i, 10, 3.4f}, {68, 12 - 13.0f * i, 8, 2.2f},
                        {82 - 3.0f * i, 8 - 16.0f * i, 8, 0.3f});
        }
    }
    sculpt_pop(model);
}

static void lure(Sculpture *model) {
    sculpt_part(model, &PALE_HIDE, 0);
    SCULPT_LIMB(model, {-18, 168, 54, 6}, {-24, 204, 56, 4}, {-56, 228, 64, 3}, {-94, 214, 72, 2.2f},
                {-106, 188, 76, 1.6f});
    salt_lamp(model, &SALT_LAMPLIGHT, (Placement){.at = xyz(-106, 190, 76), .roll = -5, .scale = 1.6f});
}

static void belly(Sculpture *model) {
    sculpt_part(model, &HIDE, 8);
    sculpt_lumps(model, (Lumps){.height = 2.4f, .frequency = 0.12f});
    SCULPT_LIMB(model, {0, 110, -10, 46}, {8, 50, -14, 48}, {50, 30, -70, 28}, {100, 50, -90, 15},
                {112, 104, -84, 2});
    sculpt_part(model, &GULLET, 0);
    sculpt_egg(model, xyz(2, 44, 14), xyz(42, 38, 32));
    sculpt_part(model, &SALT_LAMPLIGHT, 0);
    for (int i = 0; i < SWALLOWED; i++) {
        vec2s at = polar(0.86f * sqrtf((i + 0.5f) / SWALLOWED), 0.382f * i);
        vec3s flame = xyz(2 + 42 * at.x, 42 + 38 * at.y, 14 + 32 * dome(glms_vec2_norm(at)));
        SCULPT_LIMB(model, knot_at(flame, 3.2f), {flame.x + 1, flame.y + 8, flame.z + 1, 0.3f});
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < RIBS_PER_SIDE; i++) {
            float y = 70 - 15.0f * i, in = 1.6f * (i - 1.5f) * (i - 1.5f);
            sculpt_part(model, &MATERIAL_BONE, 0);
            SCULPT_LIMB(model, {48 - in, y + 6, 8, 4}, {38 - in, y, 36 - in, 3.4f},
                        {20, y - 6, 50 - in, 2.6f}, {5, y - 5, 53 - in, 0.6f});
        }
    }
}

static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist, float roll) {
    sculpt_part(model, &HIDE, 3);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.2f, .grain = xyz(0.3f, 1, 0)});
    SCULPT_LIMB(model, knot_at(shoulder, 17), knot_at(mix(shoulder, elbow, 0.5f), 13), knot_at(elbow, 9));
    SCULPT_LIMB(model, knot_at(elbow, 10), knot_at(mix(elbow, wrist, 0.3f), 11), knot_at(wrist, 6));
    salt_spray(model, &SALT_WHITE, 5,
               (Placement){.at = elbow, .roll = elbow.x < 0 ? 60 : -60, .scale = 0.9f});
    hand_open(model,
              (Hand){.material = &PALE_HIDE, .finger_radius = 1.25f, .curl = -14, .nails = &MONSTER_FANG},
              (Placement){.at = wrist, .roll = roll, .pitch = 50, .scale = 2.3f});
}

static void sculpt(Sculpture *model) {
    belly(model);
    arm(model, xyz(-40, 92, 0), xyz(-92, 80, 14), xyz(-84, 32, 44), 165);
    arm(model, xyz(42, 96, 0), xyz(96, 88, 16), xyz(80, 32, 48), -170);
    head(model);
    lure(model);
}

const Monster LAMP_EATER = {.sculpt = sculpt, .seed = 11, .heading = -14, .is_boss = true};
