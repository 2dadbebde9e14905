// A hermit crab that has moved into a strongbox, with one claw up and the pay running out behind it.
#include "cisterns.h"

enum { LEGS = 3, CLAW_TEETH = 5, CLAW_KNOBS = 6 };

static const Material SHELL = {.colour = 0xcc5c38, .stain = 0x7c3028, .grime = 0.7f, .gloss = 0.7f};
static const Material PALE_SHELL = {.colour = 0xecc890, .stain = 0xb07850, .grime = 0.5f, .gloss = 0.5f};

static void segment(Sculpture *model, vec3s from, vec3s to, float girth, float end_girth) {
    sculpt_part(model, &SHELL, 0);
    SCULPT_LIMB(model, knot_at(from, 0.7f * girth), knot_at(mix(from, to, 0.4f), girth),
                knot_at(to, end_girth));
    sculpt_paint(model, &PALE_SHELL, 3);
    sculpt_ball(model, to, 1.3f * girth);
}

static void legs(Sculpture *model) {
    for (int i = 0; i < LEGS; i++) {
        vec3s knee = xyz(44 + 7 * i, 34 + 7 * i, 20 - 18 * i);
        vec3s ankle = xyz(54 + 11 * i, 18 + 3 * i, 27 - 20 * i);
        segment(model, xyz(18, 24, 12 - 10 * i), knee, 5.4f, 3.6f);
        segment(model, knee, ankle, 4.6f, 3);
        segment(model, ankle, xyz(50 + 13 * i, 0, 31 - 21 * i), 3.2f, 0.2f);
    }
}

// The wrist is at the origin, and the pincers point up y.
static void claw(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &SHELL, 2);
    sculpt_lumps(model, (Lumps){.height = 0.9f, .frequency = 0.35f});
    sculpt_egg(model, xyz(0, 12, 0), xyz(12, 15, 8));
    SCULPT_LIMB(model, {-6, 20, 0, 6}, {-10, 33, 0, 4.4f}, {-4, 46, 0, 0.4f});
    sculpt_paint(model, &PALE_SHELL, 5);
    sculpt_ball(model, xyz(-4, 46, 0), 10);
    sculpt_part(model, &SHELL, 0);
    SCULPT_LIMB(model, {7, 21, 0, 5}, {15, 32, 0, 3.8f}, {10, 45, 0, 0.4f});
    sculpt_paint(model, &PALE_SHELL, 5);
    sculpt_ball(model, xyz(10, 45, 0), 9);
    for (int i = 0; i < CLAW_TEETH; i++) {
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, {-6.5f, 27 + 3.2f * i, 1, 1.5f}, {-2.5f, 27 + 3 * i, 1, 0.2f});
        SCULPT_LIMB(model, {11.5f, 28 + 3 * i, 1, 1.3f}, {7.5f, 29 + 2.7f * i, 1, 0.2f});
    }
    irons_rivets(model, &PALE_SHELL, PATH({-6, 4, 5, 1.3f}, {-3, 13, 7.5f, 1.7f}, {-7, 26, 4.6f, 1.1f}),
                 CLAW_KNOBS);
    sculpt_pop(model);
}

static void face(Sculpture *model) {
    sculpt_part(model, &SHELL, 2);
    sculpt_lumps(model, (Lumps){.height = 1, .frequency = 0.3f});
    sculpt_egg(model, xyz(0, 30, 18), xyz(25, 14, 22));
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {2, 34, 39, 2.4f}, {12, 39, 35, 3}, {22, 38, 28, 2.6f}, {31, 44, 27, 0.2f});
        SCULPT_LIMB(model, {8, 38, 32, 2.4f}, {11, 50, 37, 1.8f});
    }
    sculpt_cut(model, &MONSTER_THROAT, 1);
    sculpt_egg(model, xyz(0, 25, 39), xyz(11, 6, 8));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WRACK_GLOW, 0);
        sculpt_ball(model, xyz(11, 52, 39), 3);
        sculpt_part(model, &SHELL, 0);
        SCULPT_LIMB(model, {7, 53.5f, 41, 1.2f}, {12, 56, 39, 2}, {17, 60, 36, 0.2f});
        for (int i = 0; i < 3; i++) {
            sculpt_part(model, &PALE_SHELL, 0);
            SCULPT_LIMB(model, {3 + 4 * i, 30, 39 - i, 1.8f}, {4 + 4 * i, 24, 43 - i, 1.5f},
                        {1 + 3 * i, 18, 42, 0.2f});
        }
    }
}

static void sculpt(Sculpture *model) {
    sculpt_push(model, (Placement){.yaw = -16});
    for (int side = 0; sculpt_side(model, side); side++)
        legs(model);
    sculpt_push(model, (Placement){.at = xyz(4, 38, -6), .roll = -8, .pitch = 6, .yaw = -6, .scale = 1.08f});
    wrack_strongbox(model, 20);
    wrack_coins(model, PATH({-22, 36, 15, 2}, {0, 38, 16, 3}, {24, 36, 16, 2}), 26);
    wrack_barnacles(model, PATH({10, 6, 20, 2.6f}, {22, 14, 20, 2.6f}), 6);
    wrack_weed(model, PATH({-28, 33, 22, 1.5f}, {-14, 33, 22, 1.5f}), 3, 20);
    sculpt_pop(model);
    face(model);
    segment(model, xyz(-20, 28, 26), xyz(-48, 40, 34), 6.5f, 5);
    segment(model, xyz(-48, 40, 34), xyz(-54, 60, 36), 7, 5.5f);
    claw(model, (Placement){.at = xyz(-54, 58, 38), .roll = 6, .yaw = 20, .scale = 1.3f});
    segment(model, xyz(20, 26, 28), xyz(48, 26, 42), 6, 4.5f);
    claw(model,
         (Placement){.at = xyz(48, 26, 44), .roll = -28, .pitch = 20, .is_mirrored = true, .scale = 0.8f});
    sculpt_pop(model);
}

const Monster COFFER_CRAB = {.sculpt = sculpt, .seed = 23, .heading = -16};
