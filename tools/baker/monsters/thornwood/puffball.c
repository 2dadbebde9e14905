// A puffball as big as a barrel, holding its breath.
#include "greenwood.h"
#include "thornwood.h"

enum { WARTS = 150, PUFFS = 60, LIPS = 8 };

static const Material RIND = {.colour = 0xd0c4a4, .stain = 0x988060, .grime = 0.55f};
static const Material WART = {.colour = 0xa8845c, .stain = 0x705438, .grime = 0.4f};
static const Material FLUSH = {.colour = 0xc88c78, .stain = 0x986050, .grime = 0.5f};
static const Material SPORES = {.colour = 0xa0c838, .glow = 0.16f};

static const vec3s MIDDLE = {{0, 50, 0}};
static const vec3s GIRTH = {{39, 34, 35}};

static void face(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_join(model, &RIND, 2.5f);
        sculpt_egg(model, xyz(17, 41, 26), xyz(13, 11, 11));
        sculpt_paint(model, &FLUSH, 3);
        sculpt_ball(model, xyz(19, 42, 37), 7);
        sculpt_cut(model, &MATERIAL_DARK, 1.2f);
        sculpt_egg(model, xyz(12, 57, 33), xyz(6.5f, 4.4f + 1.6f * side, 6));
        sculpt_join(model, &RIND, 1.2f);
        SCULPT_LIMB(model, {3, 59, 34, 2.6f}, {12, 63.5f + 2 * side, 32, 3.4f},
                    {22, 64 + 2.0f * side, 25, 2.2f});
    }
    sculpt_egg(model, xyz(0, 50, 36), xyz(5.4f, 5, 5));
    sculpt_cut(model, &MONSTER_THROAT, 0.8f);
    SCULPT_LIMB(model, {-11, 29, 28, 1.2f}, {-5, 35, 32.5f, 2.6f}, {4, 35.5f, 32.5f, 2.6f},
                {11, 30, 28, 1.2f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WOOD_SAP, 0);
        sculpt_ball(model, xyz(11, 56.5f, 28.6f), 1.9f + 0.6f * side);
        beast_teeth(model, PATH({3, 33, 31, 1.5f}, {7.5f, 31, 29.5f, 1.3f}), 2, 3.4f);
    }
}

static void warts(Sculpture *model) {
    sculpt_part(model, &WART, 0);
    for (int i = 0; i < WARTS; i++) {
        float y = 0.9f - 1.4f * i / WARTS;
        vec2s round = polar(dome(y), 0.381966f * i);
        vec3s out = xyz(round.x, y, round.y), root = glms_vec3_add(MIDDLE, glms_vec3_mul(out, GIRTH));
        float radius = 2 + sculpt_jitter(model, 0.8f);
        if (out.z < 0.55f || y > 0.6f)
            SCULPT_LIMB(model, knot_at(root, radius), knot_at(advance(root, out, 2 * radius), 0.3f));
    }
}

static void vent(Sculpture *model) {
    for (int i = 0; i < LIPS; i++) {
        vec2s out = polar(1, (float)i / LIPS);
        sculpt_part(model, &RIND, 0);
        SCULPT_LIMB(model, {9 * out.x, 80, 9 * out.y, 4.4f}, {8 * out.x, 87, 8 * out.y, 3},
                    {14 * out.x, 92, 14 * out.y, 0.4f});
    }
    for (int i = 0; i < PUFFS; i++) {
        float rise = (float)i / PUFFS, stray = sculpt_jitter(model, 4 + 24 * rise);
        sculpt_part(model, &SPORES, 0);
        sculpt_ball(model, xyz(10 * rise * rise + stray, 87 + 28 * rise, 20 * rise * sinf(2.4f * i)),
                    0.6f + 3.4f * (1 - rise) * (1 - rise));
    }
}

static void puffball(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        wood_bough(model, &RIND, PATH({12, 26, 0, 10}, {22, 17, 5, 7}, {22, 8, 5, 6}));
        wood_roots(model, &RIND, (Knot){22, 8, 5, 5.4f}, 17);
    }
    sculpt_push(model, (Placement){.at = xyz(4, 0, 0), .yaw = -14, .roll = 6});
    sculpt_part(model, &RIND, 5);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.2f});
    sculpt_egg(model, MIDDLE, GIRTH);
    face(model);
    warts(model);
    vent(model);
    for (int side = 0; sculpt_side(model, side); side++) {
        vec3s wrist = xyz(54, 40 + 18.0f * side, 16);
        wood_bough(model, &RIND, PATH({34, 42, 4, 6}, {48, 36 + 6.0f * side, 6, 4.4f}, knot_at(wrist, 3.4f)));
        hand_fist(model, (Hand){.material = &RIND, .finger_radius = 1.5f},
                  (Placement){.at = advance(wrist, xyz(-1, 1, 1), 3), .scale = 1.2f});
    }
    wood_toadstool(model, (Placement){.at = xyz(-24, 73, 10), .roll = 28, .scale = 1.9f});
    wood_toadstool(model, (Placement){.at = xyz(-31, 66, 13), .roll = 50, .scale = 1.1f});
    sculpt_pop(model);
}

const Monster OLD_PUFFBALL = {.sculpt = puffball, .seed = 3, .heading = -14};
