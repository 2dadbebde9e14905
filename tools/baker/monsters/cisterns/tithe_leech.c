// A leech as long as a man, reared up to feed. What it has drunk shines between its rings.
#include "cisterns.h"

enum { RINGS = 27, TEETH = 13, EYES = 4, FEELERS = 9 };

static const Material SKIN = {.colour = 0x84506c, .stain = 0x482c48, .grime = 0.6f, .gloss = 1};
static const Material STRIPE = {.colour = 0xe0a048, .stain = 0x98582c, .grime = 0.5f, .gloss = 0.8f};
static const Material LIP = {.colour = 0xd8848c, .stain = 0x904058, .grime = 0.5f, .gloss = 0.9f};
static const Material DRAUGHT = {.colour = 0x5fe8d0, .glow = 0.28f};

static void ring(Sculpture *model, const Path *spine, int index) {
    float share = index / (RINGS - 1.0f);
    Knot at = path_at(spine, share);
    float girth = at.radius;
    sculpt_push(model,
                placement_along(knot_point(at), glms_vec3_add(knot_point(at), path_heading(spine, share))));
    sculpt_part(model, &SKIN, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(girth, 0.48f * girth + 1.5f, girth));
    sculpt_paint(model, &STRIPE, 0.8f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(0.62f * girth, 0, 0.78f * girth), xyz(0.16f * girth, 3.4f, 0.3f * girth));
    if (girth > 17) {
        sculpt_part(model, &DRAUGHT, 0);
        sculpt_egg(model, xyz(0, 0, 0.9f * girth), xyz(0.17f * girth, 1.9f, 0.15f * girth));
    }
    sculpt_pop(model);
}

static void ring_of_teeth(Sculpture *model, float radius, float depth, float turn) {
    for (int i = 0; i < TEETH; i++) {
        vec2s out = polar(radius, (i + turn) / TEETH);
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, {out.x, out.y, depth, 0.13f * radius},
                    {0.8f * out.x, 0.8f * out.y, depth + 2.5f, 0.09f * radius},
                    {0.58f * out.x, 0.58f * out.y, depth + 2.5f, 0.1f});
    }
}

static void sucker(Sculpture *model) {
    sculpt_part(model, &SKIN, 3);
    sculpt_egg(model, xyz(0, 1.5f, 0), xyz(21, 23, 12));
    sculpt_cut(model, &MONSTER_GUM, 1);
    sculpt_egg(model, xyz(0, -1, 12), xyz(16, 16, 10));
    sculpt_cut(model, &MATERIAL_DARK, 1);
    sculpt_egg(model, xyz(0, -1, 4), xyz(7, 7, 8));
    sculpt_part(model, &LIP, 0.5f);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.4f});
    sculpt_push(model, (Placement){.at = xyz(0, -1, 8)});
    kit_ring(model, xy(0, 0), xy(16.5f, 16.5f), 5);
    ring_of_teeth(model, 14.5f, 1, 0);
    ring_of_teeth(model, 9, -3, 0.5f);
    sculpt_pop(model);
    for (int i = 0; i < FEELERS; i++) {
        vec2s out = polar(1, 0.41f + 0.68f * i / (FEELERS - 1));
        sculpt_part(model, &LIP, 0);
        SCULPT_LIMB(model, {19 * out.x, 19 * out.y, 4, 2.6f}, {26 * out.x, 26 * out.y, 7, 1.6f},
                    {29 * out.x, 29 * out.y - 2, 14, 0.2f});
    }
    sculpt_part(model, &WRACK_GLOW, 0);
    for (int i = 0; i < EYES; i++) {
        vec2s at = polar(20.5f, 0.13f + 0.24f * i / (EYES - 1));
        sculpt_ball(model, xyz(at.x, at.y, 6.5f), 1.7f);
    }
}

static void sculpt(Sculpture *model) {
    Path spine = PATH({74, 26, -16, 3}, {64, 10, -4, 9}, {36, 16, 6, 16}, {4, 26, 6, 24}, {2, 58, -6, 21},
                      {14, 86, -8, 15}, {0, 104, 4, 12}, {-14, 98, 20, 13});
    for (int i = 0; i < RINGS; i++)
        ring(model, &spine, i);
    sculpt_push(model,
                (Placement){.at = xyz(-20, 94, 32), .yaw = -26, .pitch = 4, .roll = 10, .scale = 1.1f});
    sucker(model);
    sculpt_pop(model);
    sculpt_part(model, &MONSTER_GUM, 1);
    SCULPT_LIMB(model, {-24, 76, 44, 1.8f}, {-24, 64, 44, 0.6f}, {-24, 56, 44, 1.7f});
    SCULPT_LIMB(model, {-15, 77, 46, 1.4f}, {-15, 70, 46, 0.5f}, {-15, 66, 46, 1.2f});
}

const Monster TITHE_LEECH = {.sculpt = sculpt, .seed = 24, .heading = -30};
