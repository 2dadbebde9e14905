// A toad the size of a hogshead, still wearing one of the hoops, and bringing up the bilge.
#include "cisterns.h"

enum { WARTS = 46, TOES = 4 };

static const Material HIDE = {.colour = 0x98903c, .stain = 0x545828, .grime = 0.8f, .gloss = 0.5f};
static const Material WART = {.colour = 0xc48c40, .stain = 0x74542c, .grime = 0.5f, .gloss = 0.5f};
static const Material BELLY = {.colour = 0xe4d8a4, .stain = 0xa89464, .grime = 0.6f, .gloss = 0.4f};
static const Material EYE = {.colour = 0xf0a830, .glow = 0.25f};

static const Placement HEAD = {.at = {{0, 62, 22}}, .pitch = -8, .roll = 7};

static void foot(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < TOES; i++) {
        float fan = i - 1.5f;
        sculpt_part(model, &HIDE, 1);
        SCULPT_LIMB(model, {fan, 6, 0, 4}, {5 * fan, 5, 9, 2.4f},
                    {8.5f * fan, 2.5f, 17 - 2 * fabsf(fan), 1.8f});
        sculpt_ball(model, xyz(9 * fan, 2.8f, 18 - 2 * fabsf(fan)), 2.9f);
    }
    sculpt_pop(model);
}

static void legs(Sculpture *model) {
    sculpt_part(model, &HIDE, 2);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.25f});
    SCULPT_LIMB(model, {24, 20, -26, 17}, {50, 40, -6, 12});
    SCULPT_LIMB(model, {51, 40, -5, 11}, {48, 20, -14, 9}, {46, 7, -14, 5});
    foot(model, (Placement){.at = xyz(47, 0, -10), .yaw = 45, .scale = 1.15f});
    sculpt_part(model, &HIDE, 2);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.25f});
    SCULPT_LIMB(model, {28, 46, 14, 11}, {42, 29, 22, 8.5f});
    SCULPT_LIMB(model, {42, 29, 22, 8.5f}, {36, 18, 30, 7}, {30, 7, 34, 4.6f});
    foot(model, (Placement){.at = xyz(30, 0, 35), .yaw = -8});
}

static void warts(Sculpture *model) {
    for (int i = 0; i < WARTS; i++) {
        vec2s round = polar(1, 0.25f + sculpt_jitter(model, 0.24f));
        float along = -0.25f + sculpt_jitter(model, 0.6f);
        sculpt_part(model, &WART, 0);
        sculpt_ball(model, xyz(38 * dome(along) * round.x, 42 + 38 * dome(along) * round.y, -6 + 42 * along),
                    3 + sculpt_jitter(model, 1.4f));
    }
}

static void body(Sculpture *model) {
    sculpt_part(model, &HIDE, 5);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.22f});
    sculpt_egg(model, xyz(0, 42, -6), xyz(38, 38, 42));
    sculpt_paint(model, &BELLY, 4);
    sculpt_egg(model, xyz(0, 16, 24), xyz(27, 30, 30));
    warts(model);
    sculpt_push(model, (Placement){.at = xyz(0, 43, -8), .pitch = -8});
    sculpt_part(model, &MATERIAL_IRON, 0);
    kit_ring(model, xy(0, 0), xy(40, 40), 5);
    sculpt_pop(model);
}

static void eye(Sculpture *model) {
    sculpt_part(model, &EYE, 0);
    sculpt_ball(model, xyz(17, 18, 13), 6.6f);
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(17.5f, 17.5f, 19), xyz(4.6f, 1.5f, 4));
    sculpt_part(model, &HIDE, 1);
    SCULPT_LIMB(model, {9, 18.5f, 18, 2.2f}, {17, 23.5f, 16.5f, 3.2f}, {24, 24, 10, 3}, {30, 31, 4, 0.3f});
    sculpt_ball(model, xyz(17, 19, 9), 8);
}

static void head(Sculpture *model) {
    sculpt_part(model, &BELLY, 3);
    sculpt_egg(model, xyz(0, -20, 8), xyz(27, 17, 20));
    sculpt_part(model, &HIDE, 3);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.3f});
    sculpt_egg(model, xyz(0, 0, 4), xyz(32, 20, 26));
    sculpt_cut(model, &MONSTER_THROAT, 1);
    sculpt_egg(model, xyz(0, -4, 26), xyz(27, 9, 18));
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(4.5f, 11, 26), 1.5f);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WART, 1);
        SCULPT_LIMB(model, {0, 5, 29, 2.2f}, {15, 3.5f, 26, 2.2f}, {27, -5, 17, 2}, {29, -10, 13, 1.4f});
        sculpt_part(model, &BELLY, 1);
        SCULPT_LIMB(model, {0, -14, 27, 3}, {15, -12.5f, 24, 2.8f}, {27, -8, 16, 2});
        beast_teeth(model, PATH({5, 3, 27, 1.2f}, {15, 1.5f, 24.5f, 1.4f}, {23, -2, 19, 1}), 4, -3.5f);
        eye(model);
    }
    wrack_weed(model, PATH({20, -11, 24, 1.4f}, {28, -7, 17, 1.4f}), 3, 24);
}

static void sculpt(Sculpture *model) {
    sculpt_push(model, (Placement){.yaw = -24});
    for (int side = 0; sculpt_side(model, side); side++)
        legs(model);
    body(model);
    sculpt_push(model, HEAD);
    head(model);
    sculpt_pop(model);
    wrack_stream(model, PATH({0, 56, 38, 5}, {-3, 54, 54, 4.6f}, {-8, 38, 68, 4}, {-11, 11, 74, 5}));
    sculpt_pop(model);
}

const Monster BILGE_TOAD = {.sculpt = sculpt, .seed = 21, .heading = -24};
