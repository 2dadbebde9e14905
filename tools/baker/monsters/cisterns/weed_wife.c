// A hag of the still water, who rises out of her own hair with a lily in it and reaches for a throat.
#include "cisterns.h"

enum { TRESSES = 9, SKIRT_STRANDS = 22, PETALS = 9, RIBS = 4 };

static const Material SKIN = {.colour = 0xb4c888, .stain = 0x64845c, .grime = 0.6f, .gloss = 0.4f};
static const Material DEEP_WEED = {.colour = 0x38705c, .stain = 0x203c38, .grime = 0.6f, .gloss = 0.6f};
static const Material PETAL = {.colour = 0xf4d0d8, .stain = 0xc87898, .grime = 0.4f};
static const Hand HAND = {.material = &SKIN, .finger_radius = 0.8f, .nails = &MONSTER_FANG, .curl = 22};

static void lily(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < PETALS; i++) {
        vec2s out = polar(1, (float)i / PETALS);
        sculpt_part(model, &PETAL, 0);
        SCULPT_LIMB(model, {0, 0, 0, 0.8f}, {3.5f * out.x, 3.5f * out.y, 1, 1.6f},
                    {7 * out.x, 7 * out.y, 3, 0.1f});
    }
    sculpt_part(model, &WRACK_GOLD, 0);
    sculpt_ball(model, xyz(0, 0, 2), 1.8f);
    sculpt_pop(model);
}

static void strand(Sculpture *model, int index, Path path) {
    const Material *const shades[] = {&DEEP_WEED, &WRACK_WEED, &DEEP_WEED, &WRACK_PALE_WEED};
    sculpt_part(model, shades[index % 4], 0);
    sculpt_lumps(model, (Lumps){.height = 1.1f, .frequency = 0.4f, .grain = xyz(0, 1, 0)});
    path_limb(model, path);
}

static void skirt(Sculpture *model) {
    for (int i = 0; i < SKIRT_STRANDS; i++) {
        vec2s out = polar(1, (float)i / SKIRT_STRANDS);
        float reach = 44 + sculpt_jitter(model, 12);
        float curl = 12 + sculpt_jitter(model, 10);
        strand(model, i,
               PATH({6 + 7 * out.x, 86, 6 * out.y, 3}, {16 + 12 * out.x, 58, 10 * out.y, 4.4f},
                    {8 + 14 * out.x, 26, 12 * out.y, 4.4f},
                    {6 + 0.7f * reach * out.x, 5, 0.45f * reach * out.y, 3.2f},
                    {6 + reach * out.x, curl, 0.6f * reach * out.y, 0.2f}));
    }
    lily(model, (Placement){.at = xyz(-16, 14, 26), .pitch = -35, .scale = 1.3f});
    lily(model, (Placement){.at = xyz(22, 56, 15), .yaw = 15});
}

// It floats, as if she were still under water.
static void hair(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < TRESSES; i++) {
            float lift = 15 - 5.5f * i + sculpt_jitter(model, 2);
            float reach = 27 - 0.9f * i + sculpt_jitter(model, 6);
            float depth = 4 - 3.5f * (i % 4);
            strand(model, i + side,
                   PATH({0.3f, 9.5f, depth, 1.6f}, {7, 7.5f - 0.3f * i, depth, 2.2f},
                        {12 - 0.3f * i, 2 + 0.35f * lift, depth - 2, 2},
                        {0.7f * reach, 0.8f * lift - 4, depth - 4, 1.6f},
                        {0.85f * reach, lift + 1, depth - 5, 1}, {1.1f * reach, lift - 1, depth - 5, 0.1f}));
        }
    }
}

static void head(Sculpture *model) {
    wrack_drowned_head(model, &SKIN, 0);
    sculpt_part(model, &SKIN, 0);
    SCULPT_LIMB(model, {0, -0.5f, 8.2f, 0.8f}, {0, -2.4f, 11, 1.1f}, {0, -5, 12, 0.4f});
    beast_teeth(model, PATH({-2, -10, 7, 0.45f}, {0, -10.2f, 7.8f, 0.5f}, {2, -10, 7, 0.45f}), 4, 4.5f);
    hair(model);
    lily(model, (Placement){.at = xyz(6.5f, 8, 7), .yaw = 25, .pitch = -15, .scale = 0.75f});
}

static void trunk(Sculpture *model) {
    sculpt_part(model, &SKIN, 2);
    SCULPT_LIMB(model, {6, 84, 0, 7.5f}, {2, 98, 2, 8}, {-3, 113, 6, 11.5f});
    SCULPT_LIMB(model, {-19, 119, 8, 4.4f}, {-4, 121, 7, 5}, {13, 124, 5, 4.4f});
    SCULPT_LIMB(model, {-4, 120, 8, 4.4f}, {-8, 134, 14, 3.4f});
    sculpt_join(model, &SKIN, 0.5f);
    for (int i = 0; i < RIBS; i++)
        SCULPT_LIMB(model, {-12 + 2 * i, 110 - 4 * i, 9 - i, 1},
                    {-3 + 1.5f * i, 111 - 4 * i, 16.5f - 2 * i, 1.1f}, {7 + 0.6f * i, 111 - 4 * i, 9 - i, 1});
    wrack_weed(model, PATH({-16, 122, 13, 1.9f}, {-4, 117, 18, 1.9f}, {12, 125, 11, 1.9f}), 8, 24);
}

static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, Placement hand) {
    sculpt_part(model, &SKIN, 1.5f);
    SCULPT_LIMB(model, knot_at(shoulder, 4.2f), knot_at(elbow, 2.8f));
    SCULPT_LIMB(model, knot_at(elbow, 3.4f), knot_at(hand.at, 2.2f));
    hand_open(model, HAND, hand);
    wrack_weed(model,
               PATH(knot_at(mix(shoulder, elbow, 0.5f), 1.4f), knot_at(elbow, 1.4f), knot_at(hand.at, 1.2f)),
               6, 36);
}

static void sculpt(Sculpture *model) {
    skirt(model);
    trunk(model);
    arm(model, xyz(-19, 119, 8), xyz(-40, 98, 18),
        (Placement){.at = xyz(-52, 100, 42), .roll = 40, .pitch = 15, .scale = 1.5f, .is_mirrored = true});
    arm(model, xyz(13, 124, 5), xyz(42, 114, 14),
        (Placement){.at = xyz(52, 136, 30), .roll = -8, .pitch = 20, .scale = 1.4f});
    sculpt_push(model, (Placement){.at = xyz(-10, 143, 20), .yaw = -14, .roll = 14, .scale = 1.6f});
    head(model);
    sculpt_pop(model);
}

const Monster WEED_WIFE = {.sculpt = sculpt, .seed = 27, .heading = -14};
