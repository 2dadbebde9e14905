// Molten gold, climbing out of an overturned crucible in the shape of whoever fell in.
#include "mint.h"

enum { PUDDLE_LOBES = 11, FINGERS = 4, CROWN_POINTS = 6 };

static const Material MELT = {.colour = 0xffb830, .stain = 0xe85c14, .grime = 0.55f, .gloss = 1.5f};

static void drip(Sculpture *model, vec3s from, float drop) {
    SCULPT_LIMB(model, knot_at(from, 3.2f), {from.x, from.y - 0.6f * drop, from.z, 0.8f},
                {from.x, from.y - drop, from.z, 2.1f});
}

static void arm(Sculpture *model, Path path, float spread) {
    path_limb(model, path);
    for (int i = 1; i < 4; i++)
        drip(model, knot_point(path_at(&path, 0.24f * i)), 20 + 9 * (i % 2) + 3.0f * i);
    sculpt_push(model, (Placement){.at = knot_point(path_at(&path, 1)), .roll = spread});
    for (int i = 0; i < FINGERS; i++) {
        float x = i - 1.5f;
        SCULPT_LIMB(model, {2 * x, 0, 0, 3.6f}, {7 * x, 13 - 2 * fabsf(x), 2, 2.4f},
                    {9 * x, 22 - 3 * fabsf(x), 9, 0.9f});
    }
    sculpt_pop(model);
}

static void body(Sculpture *model) {
    sculpt_part(model, &MELT, 4.5f);
    sculpt_lumps(model, (Lumps){.height = 2.4f, .frequency = 0.15f, .grain = xyz(0.15f, 1, 0)});
    SCULPT_LIMB(model, {40, 22, 2, 14}, {10, 16, 6, 15}, {-12, 36, 6, 13}, {-6, 64, 2, 14}, {-6, 92, 2, 21});
    SCULPT_LIMB(model, {-28, 100, 2, 11}, {-6, 106, 0, 11}, {17, 104, 0, 11});
    for (int i = 0; i < PUDDLE_LOBES; i++) {
        vec2s out = polar(1 + sculpt_jitter(model, 0.25f), (float)i / PUDDLE_LOBES);
        SCULPT_LIMB(model, {-8 + 10 * out.x, 14, 8 + 8 * out.y, 8}, {-8 + 28 * out.x, 4, 8 + 22 * out.y, 4},
                    {-8 + 46 * out.x, 3, 8 + 34 * out.y, 3.6f});
    }
    sculpt_join(model, &MELT, 2.5f);
    arm(model, PATH({-28, 100, 2, 9}, {-52, 84, 10, 6.5f}, {-68, 92, 22, 5.5f}), 40);
    arm(model, PATH({17, 104, 0, 9}, {44, 108, 2, 6.5f}, {54, 134, 10, 5.5f}), 8);
    sculpt_cut(model, &FOUNDRY_RED_HEAT, 1);
    for (int i = 0; i < 3; i++) {
        for (int side = -1; side <= 1; side += 2)
            SCULPT_LIMB(model, {-6 + 3 * side, 94 - 8.0f * i, 23.5f - 1.5f * i, 1.5f},
                        {-6 + (11 - i) * side, 90 - 8.0f * i, 20 - 2.0f * i, 2.4f},
                        {-6 + (18 - 2 * i) * side, 92 - 8.0f * i, 13 - 2.0f * i, 1});
    }
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-10, 128, 12), .yaw = -14, .roll = 12, .scale = 1.7f});
    sculpt_part(model, &MELT, 1.6f);
    sculpt_egg(model, xyz(0, 2, 0), xyz(8, 8.6f, 8));
    sculpt_egg(model, xyz(0, -8, 3), xyz(5.4f, 9, 5));
    SCULPT_LIMB(model, {0, 2, 7.4f, 0.9f}, {0, -2.6f, 9.4f, 1.3f});
    drip(model, xyz(0, -14, 5), 10);
    for (int i = 0; i < CROWN_POINTS; i++) {
        vec2s out = polar(1, (float)i / CROWN_POINTS);
        SCULPT_LIMB(model, {5 * out.x, 7, 5 * out.y, 2.2f}, {7.4f * out.x, 13, 7 * out.y, 0.7f},
                    {9 * out.x, 16.0f + i % 2, 8 * out.y, 1.3f});
    }
    sculpt_cut(model, &MONSTER_THROAT, 0.7f);
    sculpt_egg(model, xyz(0, -9.6f, 8), xyz(3, 5, 4));
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2.8f, 1.4f, 7.4f, 2.2f}, {4.8f, -1.0f - side, 6.4f, 1.6f});
    sculpt_part(model, &MONSTER_EMBER, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(3.2f, 0.8f, 6), 0.9f);
    sculpt_pop(model);
}

// The first of it to cool floats on the rest.
static void slag(Sculpture *model) {
    const Knot all[] = {{-29, 108, 4, 9}, {-38, 100, 9, 6}, {18, 112, 3, 9},
                        {29, 112, 5, 6},  {-18, 46, 13, 7}, {2, 58, 11, 6},
                        {-28, 7, 26, 7},  {8, 8, 30, 6},    {-8, 22, 19, 6}};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        sculpt_part(model, &FOUNDRY_CINDER, 0);
        sculpt_lumps(model, (Lumps){.height = 3, .frequency = 0.2f});
        sculpt_egg(model, knot_point(all[i]),
                   xyz(1.2f * all[i].radius, 0.75f * all[i].radius, all[i].radius));
    }
}

static void sculpt(Sculpture *model) {
    const Placement fallen = {.at = xyz(76, 26, -22), .roll = 84, .scale = 2.3f};
    sculpt_push(model, (Placement){.at = fallen.at, .yaw = 32});
    sculpt_push(model, (Placement){.roll = fallen.roll, .scale = fallen.scale});
    foundry_crucible(model, (Placement){0});
    sculpt_push(model, (Placement){.at = xyz(0, 13, 0)});
    irons_cuff(model, &FOUNDRY_STEEL, 9.8f, 2.4f);
    sculpt_pop(model);
    sculpt_pop(model);
    sculpt_pop(model);
    body(model);
    head(model);
    slag(model);
}

const Monster SPILT_POUR = {.sculpt = sculpt, .seed = 10, .heading = -20, .stoop = 6};
