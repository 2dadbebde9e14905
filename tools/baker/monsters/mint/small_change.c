// A whirlwind of coins that has got itself a face and two arms.
#include "mint.h"

enum { FUNNEL_COINS = 110, HEAD_COINS = 130, ARM_COINS = 30, TEETH = 7, STRAYS = 16, CLAWS = 3 };

static const Material DEPTHS = {.colour = 0x6c4418, .stain = 0x30200c, .grime = 0.8f};
static const Placement HEAD = {.at = {{-4, 112, 4}}, .yaw = -12, .roll = 8};

// Coins lie round the stream like scales, and fly looser at its end.
static void stream(Sculpture *model, Path path, int coins) {
    sculpt_part(model, &DEPTHS, 0);
    path_limb(model, path);
    for (int i = 0; i < coins; i++) {
        float share = (i + 0.5f) / coins;
        Knot knot = path_at(&path, share);
        vec3s centre = knot_point(knot);
        float lift = sculpt_jitter(model, 2) + 2;
        float pitch = sculpt_jitter(model, 30);
        sculpt_push(model, placement_along(centre, advance(centre, path_heading(&path, share), 1)));
        sculpt_push(model, (Placement){.yaw = 137.5f * i});
        foundry_coin(model, foundry_coin_metal(i),
                     (Placement){.at = xyz(0, 0, knot.radius + lift), .pitch = pitch});
        sculpt_pop(model);
        sculpt_pop(model);
    }
}

static bool is_in_face(vec3s at) {
    return at.z > 0 &&
           (length(fabsf(at.x) - 11, 1.3f * (at.y - 6)) < 10.5f || length(at.x / 2, at.y + 13) < 10);
}

static void scales(Sculpture *model) {
    for (int i = 0; i < HEAD_COINS; i++) {
        float pitch = glm_deg(asinf(2 * (i + 0.5f) / HEAD_COINS - 1));
        Placement turn = {.yaw = 137.5f * i, .pitch = pitch};
        float tilt = sculpt_jitter(model, 22);
        if (is_in_face(placement_point(turn, xyz(0, 0, 28))))
            continue;
        sculpt_push(model, turn);
        foundry_coin(model, foundry_coin_metal(i),
                     (Placement){.at = xyz(0, 0, 28.5f), .pitch = tilt, .scale = 1.1f});
        sculpt_pop(model);
    }
}

static void face(Sculpture *model) {
    sculpt_part(model, &DEPTHS, 0);
    sculpt_ball(model, xyz(0, 0, 0), 26);
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, -2, 22), xyz(23, 22, 14));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(11, 5, 24), .roll = 24, .yaw = 20});
        sculpt_part(model, &MONSTER_EMBER, 0);
        sculpt_egg(model, xyz(0, 0, 0), xyz(5.4f, 2.4f, 2));
        for (int i = 0; i < 4; i++)
            foundry_coin(model, &FOUNDRY_GOLD,
                         (Placement){.at = xyz(6.0f * i - 8, 6, 6.0f - i), .pitch = -52, .roll = 8});
        sculpt_pop(model);
    }
    for (int i = 0; i < 2 * TEETH; i++) {
        float x = 5 * (i % TEETH - (TEETH - 1) / 2.0f);
        float bite = i < TEETH ? -1 : 1;
        float y = -14 - bite * (7 - 0.014f * x * x);
        sculpt_part(model, &FOUNDRY_SILVER, 0);
        SCULPT_LIMB(model, {x, y, 27 - 0.02f * x * x, 2.2f}, {x, y + 5.5f * bite, 28 - 0.02f * x * x, 0.2f});
    }
}

static void arm(Sculpture *model, Path path) {
    stream(model, path, ARM_COINS);
    vec3s wrist = knot_point(path_at(&path, 1));
    sculpt_push(model, placement_along(wrist, advance(wrist, path_heading(&path, 0.95f), 1)));
    for (int claw = 0; claw < CLAWS; claw++) {
        for (int i = 1; i <= 4; i++)
            foundry_coin(model, &FOUNDRY_GOLD,
                         (Placement){.at = xyz((claw - 1) * (6.0f * i - 0.7f * i * i), 5.4f * i, 3 + i),
                                     .scale = 1 - 0.14f * i});
    }
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    foundry_coin_heap(model, xyz(6, 0, 0), 26, 36);
    stream(model, PATH({6, 10, 0, 2}, {18, 30, 0, 4}, {8, 52, 0, 9}, {-2, 70, 0, 14}, {-2, 88, 0, 18}),
           FUNNEL_COINS);
    arm(model, PATH({-18, 84, 0, 7}, {-44, 76, 6, 4}, {-58, 90, 14, 3}, {-58, 104, 18, 2}));
    arm(model, PATH({16, 86, 0, 7}, {44, 92, 0, 4}, {56, 110, 6, 3}, {52, 126, 12, 2}));
    sculpt_push(model, HEAD);
    scales(model);
    face(model);
    sculpt_pop(model);
    for (int i = 0; i < STRAYS; i++) {
        vec2s out = polar(26 + 1.6f * i, 0.27f * i);
        foundry_coin(model, foundry_coin_metal(i),
                     (Placement){.at = xyz(4 + out.x, 20 + 3.2f * i, 0.6f * out.y),
                                 .roll = 47.0f * i,
                                 .yaw = 50 * sinf(i),
                                 .scale = 0.85f});
    }
}

const Monster SMALL_CHANGE = {.sculpt = sculpt, .seed = 2, .heading = -12, .stoop = 10};
