// An old pollard oak, caught in the middle of a stealthy step.
#include "greenwood.h"
#include "thornwood.h"

enum { FURROWS = 11, FINGERS = 4, SHELVES = 3 };

static const Material FUNGUS = {.colour = 0xe0b878, .stain = 0xa06c38, .grime = 0.4f};

static void face(Sculpture *model) {
    sculpt_join(model, &WOOD_BARK, 3);
    SCULPT_LIMB(model, {0, 116, 26, 3}, {0, 104, 33, 4}, {-1, 97, 38, 4.4f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_join(model, &WOOD_BARK, 3);
        SCULPT_LIMB(model, {22, 104, 16, 5}, {13, 99, 25, 4.4f});
        sculpt_cut(model, &MATERIAL_DARK, 1);
        SCULPT_LIMB(model, {6, 110, 29, 3}, {12, 112, 26, 6}, {21, 116, 20, 2});
    }
    sculpt_egg(model, xyz(0, 77, 27), xyz(15, 11, 14));
    for (int side = 0; sculpt_side(model, side); side++) {
        wood_part(model, &WOOD_BARK, 0, xyz(1, 0.4f, 0));
        SCULPT_LIMB(model, {2, 114, 29, 3}, {13, 120, 28, 4}, {25, 124, 20, 3}, {34, 134, 16, 0.4f});
        sculpt_part(model, &WOOD_SAP, 0);
        SCULPT_LIMB(model, {8, 110.5f, 23, 1}, {11.5f, 111.5f, 21.5f, 2.6f}, {16, 113.5f, 19.5f, 0.7f});
        beast_teeth(model, PATH({2.4f, 87, 25, 2.3f}, {12, 83, 22.5f, 1.8f}), 3, -3.6f);
        beast_teeth(model, PATH({4, 67, 24, 2}, {10, 69, 22.5f, 1.7f}), 2, 4);
    }
}

static void bole(Sculpture *model) {
    for (int i = 0; i < FURROWS; i++) {
        vec2s out = polar(1, 0.4f + 0.7f * i / (FURROWS - 1));
        float sway = sculpt_jitter(model, 3);
        wood_part(model, &WOOD_BARK, 0, xyz(0, 1, 0));
        SCULPT_LIMB(model, {19 * out.x, 46, 18 * out.y, 5}, {22 * out.x + sway, 80, 22 * out.y, 6},
                    {23 * out.x - sway, 112, 23 * out.y, 6}, {29 * out.x, 144, 27 * out.y, 4.4f});
    }
    sculpt_part(model, &WOOD_BARK, 4);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.3f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {0, 60, 0, 23}, {0, 90, 1, 26}, {0, 126, 0, 27});
    sculpt_paint(model, &WOOD_MOSS, 1);
    sculpt_egg(model, xyz(-10, 46, 16), xyz(22, 14, 18));
    face(model);
    for (int i = 0; i < SHELVES; i++) {
        sculpt_part(model, &FUNGUS, 0);
        sculpt_egg(model, xyz(25 - 2.0f * i, 84 - 8.0f * i, 13), xyz(10 - 1.5f * i, 2.2f, 9));
    }
}

static void arm(Sculpture *model, Path path, float roll) {
    wood_bough(model, &WOOD_BARK, path);
    sculpt_push(model, (Placement){.at = knot_point(path_at(&path, 1)), .roll = roll, .pitch = 30});
    for (int i = 0; i < FINGERS; i++) {
        float x = i - 1.5f;
        wood_part(model, &WOOD_BARK, 0, xyz(0, 1, 0));
        SCULPT_LIMB(model, {x, -2, 0, 4}, {8 * x, 15 - 2 * fabsf(x), -2, 2.8f},
                    {12 * x, 27 - 4 * fabsf(x), 6, 1.9f}, {11 * x, 34 - 4 * fabsf(x), 18, 0.2f});
    }
    sculpt_pop(model);
}

static void crown(Sculpture *model) {
    static const Knot masses[] = {{0, 194, -16, 27},  {-42, 180, -8, 25}, {44, 182, -10, 26},
                                  {-18, 168, 18, 20}, {22, 165, 16, 19},  {0, 166, -34, 24}};
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        Knot mass = masses[i];
        wood_bough(model, &WOOD_BARK,
                   PATH({0.3f * mass.x, 134, 0.4f * mass.z, 11}, {0.7f * mass.x, 154, 0.6f * mass.z, 7},
                        {mass.x, mass.y, mass.z - 4, 3}));
        wood_foliage(model, &LEAVES_GREEN, mass, 1.5f);
    }
}

static void oak(Sculpture *model) {
    wood_bough(model, &WOOD_BARK, PATH({10, 56, 0, 16}, {26, 36, 4, 12}, {28, 18, 0, 11}));
    wood_roots(model, &WOOD_BARK, (Knot){28, 16, 0, 10}, 38);
    wood_bough(model, &WOOD_BARK, PATH({-8, 56, 4, 15}, {-34, 52, 22, 11}, {-42, 28, 24, 9}));
    sculpt_push(model, (Placement){.at = xyz(-42, 10, 24), .roll = -16});
    wood_roots(model, &WOOD_BARK, (Knot){0, 16, 0, 8}, 25);
    sculpt_pop(model);
    sculpt_push(model, (Placement){.at = xyz(6, 0, 0), .yaw = -14, .roll = 4});
    bole(model);
    arm(model, PATH({-22, 116, 0, 11}, {-54, 104, 6, 8}, {-70, 124, 24, 6}), 24);
    arm(model, PATH({22, 116, 0, 11}, {58, 122, 0, 8}, {70, 98, 20, 6}), 190);
    crown(model);
    sculpt_pop(model);
}

const Monster WALKING_OAK = {.sculpt = oak, .seed = 4, .heading = -14};
