// A cave cricket as tall as a man, whose forelegs end in mallets. It has a broken pit prop under one of them.
#include "salt.h"

enum { SEGMENTS = 8, SHIN_SPINES = 6 };

static const Material SHELL = {.colour = 0xd8a860, .stain = 0x8c5430, .grime = 0.55f, .gloss = 0.9f};
static const Material DARK_SHELL = {.colour = 0x946038, .stain = 0x543020, .grime = 0.55f, .gloss = 0.9f};
static const Material PALE_SHELL = {.colour = 0xecdcb4, .stain = 0xb08858, .grime = 0.4f, .gloss = 0.7f};

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s foot, float girth) {
    sculpt_part(model, &SHELL, 0);
    SCULPT_LIMB(model, knot_at(hip, 0.7f * girth), knot_at(mix(hip, knee, 0.3f), girth), knot_at(knee, 2.4f));
    sculpt_part(model, &DARK_SHELL, 0.5f);
    sculpt_ball(model, knee, 3.6f);
    SCULPT_LIMB(model, knot_at(knee, 2.4f), knot_at(foot, 1.3f));
    for (int i = 1; i <= SHIN_SPINES; i++) {
        vec3s root = mix(knee, foot, 0.14f * i);
        SCULPT_LIMB(model, knot_at(root, 1.2f), knot_at(glms_vec3_add(root, xyz(7, -3, 0)), 0.1f));
    }
    SCULPT_LIMB(model, knot_at(foot, 1.8f), {foot.x + 8, 1, foot.z + 5, 0.6f});
}

static void mallet(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s fist) {
    sculpt_part(model, &SHELL, 0);
    SCULPT_LIMB(model, knot_at(shoulder, 3.6f), knot_at(mix(shoulder, elbow, 0.4f), 4.6f),
                knot_at(elbow, 2.8f));
    sculpt_part(model, &DARK_SHELL, 1);
    SCULPT_LIMB(model, knot_at(elbow, 3.2f), knot_at(mix(elbow, fist, 0.5f), 2.4f), knot_at(fist, 5));
    sculpt_push(model, placement_along(fist, elbow));
    sculpt_part(model, &PALE_SHELL, 2);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.3f});
    SCULPT_LIMB(model, {-8, -2, 0, 7.5f}, {0, -2, 0, 6}, {8, -2, 0, 7.5f});
    salt_crust(model, PATH({-13, -2, 3, 2.6f}, {0, -9, 3, 1.6f}, {13, -2, 3, 2.6f}), 6);
    sculpt_pop(model);
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 76, 38), .pitch = -6, .yaw = 8, .scale = 1.35f});
    sculpt_part(model, &PALE_SHELL, 2);
    sculpt_egg(model, xyz(0, 2, 0), xyz(11, 12, 10));
    sculpt_egg(model, xyz(0, -8, 3), xyz(8, 8, 7));
    sculpt_cut(model, &MATERIAL_DARK, 0.6f);
    sculpt_egg(model, xyz(0, -11, 9), xyz(4.6f, 4, 4));
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {3, 0, 10, 1.2f}, {6, 2, 8.4f, 2.8f}, {9, 5, 5.6f, 1.4f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_SOUL, 0);
        sculpt_ball(model, xyz(5.6f, 1.8f, 7), 1.1f);
        sculpt_part(model, &DARK_SHELL, 0.5f);
        SCULPT_LIMB(model, {6, -8, 6, 2.6f}, {8, -14, 9, 2.2f}, {2, -20, 11, 0.3f});
        SCULPT_LIMB(model, {7, -14, 9, 1.2f}, {3, -14.5f, 11, 0.1f});
        SCULPT_LIMB(model, {3, 8, 7, 1.6f}, {6, 26, 10, 0.9f}, {16, 46, 2, 0.7f}, {34, 52, -12, 0.5f},
                    {46, 42, -20, 0.3f});
        sculpt_part(model, &SHELL, 0);
        SCULPT_LIMB(model, {8, -6, 3, 1.1f}, {14, -11, 7, 1}, {12, -21, 9, 0.8f}, {13, -24, 9, 1.4f});
        beast_teeth(model, PATH({1, -7.6f, 9.4f, 0.8f}, {3, -8.2f, 8.8f, 0.7f}), 2, -4);
    }
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    Path back = PATH({0, 74, 22, 15}, {0, 76, 2, 21}, {0, 60, -22, 20}, {0, 36, -36, 9});
    sculpt_push(model, (Placement){.yaw = -26});
    for (int i = 0; i < SEGMENTS; i++) {
        Knot knot = path_at(&back, i / (SEGMENTS - 1.0f));
        sculpt_part(model, i % 2 ? &DARK_SHELL : &SHELL, 0);
        sculpt_ball(model, knot_point(knot), knot.radius);
    }
    salt_spray(model, &SALT_WHITE, 6, (Placement){.at = xyz(6, 92, 0), .pitch = -25, .scale = 0.7f});
    for (int side = 0; sculpt_side(model, side); side++) {
        leg(model, xyz(15, 52, -14), xyz(46, 116, -34), xyz(58, 3, -26), 10);
        leg(model, xyz(11, 60, 10), xyz(38, 58, 18), xyz(36, 3, 28), 4.6f);
    }
    mallet(model, xyz(-12, 68, 26), xyz(-42, 76, 36), xyz(-50, 110, 44));
    mallet(model, xyz(12, 66, 26), xyz(32, 50, 42), xyz(12, 34, 62));
    head(model);
    sculpt_part(model, &MONSTER_WOOD, 0);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.5f, .grain = xyz(0, 1, 0)});
    kit_box(model, xyz(8, 12, 62), xyz(7, 12, 7));
    sculpt_pop(model);
}

const Monster ROOF_KNOCKER = {.sculpt = sculpt, .seed = 7, .heading = -26};
