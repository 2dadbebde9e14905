// A newt the size of a pony, reared on its forelegs, with its gills spread and its back alight.
#include "mint.h"

enum { GILLS = 4, GILL_BARBS = 5, BLOTCHES = 13, FLAMES = 7, BELLY_PLATES = 7 };

static const Material HIDE = {.colour = 0x5c6888, .stain = 0x303044, .grime = 0.55f, .gloss = 1};
static const Material BELLY = {.colour = 0xe8a048, .stain = 0xa04c24, .grime = 0.5f, .gloss = 0.5f};
static const Material GILL = {.colour = 0xe04830, .stain = 0x801c20, .grime = 0.4f, .gloss = 0.5f};

static void body(Sculpture *model) {
    Path spine = PATH({-32, 78, 22, 13}, {-22, 56, 14, 17}, {-2, 38, 0, 19}, {30, 30, -16, 16},
                      {60, 38, -22, 11}, {72, 66, -20, 7.5f}, {56, 92, -16, 4.5f}, {36, 92, -12, 1.5f});
    for (int i = 0; i < FLAMES; i++) {
        Knot knot = path_at(&spine, 0.2f + 0.045f * i);
        fire_blaze(model, (Placement){.at = xyz(knot.x + 4, knot.y + 0.5f * knot.radius, knot.z - 8),
                                      .roll = 4.0f * i - 24,
                                      .scale = 1.3f - 0.09f * i});
    }
    fire_blaze(model, (Placement){.at = xyz(37, 90, -12), .roll = 14, .scale = 1.1f});
    sculpt_part(model, &HIDE, 3);
    sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.5f});
    path_limb(model, spine);
    sculpt_paint(model, &FOUNDRY_RED_HEAT, 0);
    for (int i = 0; i < 2 * BLOTCHES; i++) {
        Knot knot = path_at(&spine, 0.1f + 0.8f * i / (2 * BLOTCHES));
        vec2s out = polar(knot.radius, (i % 2 ? 0.06f : 0.44f) + sculpt_jitter(model, 0.07f));
        sculpt_ball(model, xyz(knot.x + 0.3f * out.x, knot.y + out.y, knot.z + out.x),
                    0.2f * knot.radius + 1.2f);
    }
    for (int i = 0; i < BELLY_PLATES; i++) {
        Knot knot = path_at(&spine, 0.03f + 0.036f * i);
        sculpt_push(model, (Placement){.at = xyz(knot.x - 7, knot.y - 6, knot.z + 0.6f * knot.radius),
                                       .yaw = -25,
                                       .roll = 14 + 4.0f * i});
        sculpt_part(model, &BELLY, 0);
        sculpt_egg(model, xyz(0, 0, 0), xyz(10.5f, 4, 6));
        sculpt_pop(model);
    }
}

static void leg(Sculpture *model, vec3s root, vec3s knee, vec3s foot, float yaw) {
    sculpt_part(model, &HIDE, 2);
    sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.5f});
    SCULPT_LIMB(model, knot_at(root, 10), knot_at(knee, 6.5f));
    SCULPT_LIMB(model, knot_at(knee, 6.5f), {foot.x, 5, foot.z, 4.4f});
    sculpt_paint(model, &FOUNDRY_RED_HEAT, 0);
    sculpt_ball(model, advance(mix(root, knee, 0.6f), xyz(0, 0.5f, 0.85f), 8), 3.4f);
    sculpt_ball(model, advance(mix(knee, foot, 0.35f), xyz(0, 0, 1), 6), 2.4f);
    hand_open(model, (Hand){.material = &HIDE, .finger_radius = 1.5f, .nails = &MONSTER_FANG, .curl = 8},
              (Placement){.at = xyz(foot.x, 8, foot.z - 2), .yaw = yaw, .pitch = 84, .scale = 1.25f});
}

static void gills(Sculpture *model) {
    for (int i = 0; i < GILLS; i++) {
        sculpt_push(model,
                    (Placement){.at = xyz(11, 2, -6), .roll = -18 - 30.0f * i, .scale = 1.1f - 0.1f * i});
        sculpt_part(model, &GILL, 0.8f);
        SCULPT_LIMB(model, {0, 0, 0, 2.6f}, {1, 14, 0, 1.8f}, {-3, 28, 2, 0.2f});
        for (int side = 0; sculpt_side(model, side); side++) {
            for (int barb = 0; barb < GILL_BARBS; barb++)
                SCULPT_LIMB(model, {0, 6 + 3.4f * barb, 0, 1.3f},
                            {5.4f - 0.5f * barb, 11 + 3.4f * barb, 0, 0.2f});
        }
        sculpt_pop(model);
    }
}

static void jaw(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, -4, -3), .pitch = 40});
    sculpt_part(model, &BELLY, 1);
    sculpt_egg(model, xyz(0, -1.5f, 11), xyz(14, 4, 17));
    sculpt_cut(model, &FOUNDRY_RED_HEAT, 0.5f);
    sculpt_egg(model, xyz(0, 2, 11), xyz(11.6f, 3.4f, 14.4f));
    for (int side = 0; sculpt_side(model, side); side++)
        beast_teeth(model, PATH({2, 0, 26, 1.1f}, {9, 0, 21, 1.1f}, {12, 0, 10, 0.9f}), 6, 3.6f);
    sculpt_part(model, &FOUNDRY_YELLOW_HEAT, 0);
    SCULPT_LIMB(model, {0, 2, 2, 5}, {0, 2, 14, 3}, {-2, 6, 26, 1.6f}, {2, 4, 36, 0.3f});
    sculpt_pop(model);
}

static void head(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(-36, 90, 28), .yaw = -20, .pitch = -8, .roll = 8, .scale = 1.2f});
    jaw(model);
    sculpt_part(model, &HIDE, 2);
    sculpt_egg(model, xyz(0, 2, 0), xyz(15.5f, 9, 13));
    sculpt_egg(model, xyz(0, 1, 11), xyz(14, 5.4f, 16));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_join(model, &HIDE, 1.5f);
        SCULPT_LIMB(model, {4, 7, 14, 1.6f}, {9, 11.4f, 10, 2.4f}, {14, 12, 3, 1.4f});
        sculpt_cut(model, &MATERIAL_DARK, 0.3f);
        sculpt_ball(model, xyz(3.4f, 3.4f, 24.4f), 1.2f);
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        gills(model);
        beast_teeth(model, PATH({2, -1, 25, 1.2f}, {9, -1, 21, 1.3f}, {13, -2, 10, 1}), 6, -3.8f);
        sculpt_part(model, &FOUNDRY_YELLOW_HEAT, 0);
        sculpt_ball(model, xyz(9.4f, 7.4f, 10.6f), 3.5f);
        sculpt_paint(model, &MATERIAL_DARK, 0);
        sculpt_egg(model, xyz(9.8f, 7.6f, 13.6f), xyz(0.7f, 2.6f, 2));
    }
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    leg(model, xyz(-26, 52, 8), xyz(-54, 38, 8), xyz(-56, 0, 20), -40);
    leg(model, xyz(-10, 48, 20), xyz(12, 32, 36), xyz(2, 0, 44), -5);
    leg(model, xyz(36, 30, -8), xyz(52, 28, 14), xyz(54, 0, 12), 30);
    leg(model, xyz(26, 30, -24), xyz(6, 26, -40), xyz(4, 0, -36), -70);
    body(model);
    head(model);
}

const Monster FLUE_SALAMANDER = {.sculpt = sculpt, .seed = 4, .heading = -45};
