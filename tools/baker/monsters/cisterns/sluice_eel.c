// A conger that rears out of its own coils, with lightning along its flanks.
#include "cisterns.h"

enum { FIN_RAYS = 30, LIGHTS = 11, GILL_RAYS = 5 };

static const Material SKIN = {.colour = 0x60789c, .stain = 0x343c60, .grime = 0.7f, .gloss = 0.9f};
static const Material BELLY = {.colour = 0xdcd090, .stain = 0x948c60, .grime = 0.5f, .gloss = 0.6f};
static const Material FIN = {.colour = 0xd07c44, .stain = 0x7c4034, .grime = 0.5f, .gloss = 0.4f};
static const Material SPARK = {.colour = 0x90d8ff, .glow = 1.2f};

// A webbed crest, on the side of the body that is to the left as it runs.
static void crest(Sculpture *model, const Path *spine, float height) {
    vec3s last_root = {0};
    vec3s last_tip = {0};
    for (int i = 0; i < FIN_RAYS; i++) {
        float share = (i + 0.5f) / FIN_RAYS;
        Knot root = path_at(spine, share);
        vec3s heading = path_heading(spine, share);
        vec3s out = glms_vec3_normalize(xyz(-heading.y, heading.x, -0.2f));
        vec3s tip = advance(knot_point(root), out, root.radius + height * (1 + sculpt_jitter(model, 0.2f)));
        sculpt_part(model, &FIN, 0);
        SCULPT_LIMB(model, knot_at(knot_point(root), 1.6f), knot_at(advance(tip, out, 3), 0.2f));
        if (i > 0) {
            sculpt_facet(model, (Facet){{knot_point(root), tip, last_root}, 0.4f});
            sculpt_facet(model, (Facet){{last_root, last_tip, mix(tip, knot_point(root), 0.15f)}, 0.4f});
        }
        last_root = knot_point(root);
        last_tip = tip;
    }
}

static void length_of_body(Sculpture *model, Path spine) {
    sculpt_part(model, &SKIN, 1);
    path_limb(model, spine);
    Path belly = spine;
    for (int i = 0; i < belly.count; i++) {
        Knot *knot = &belly.knots[i];
        *knot = (Knot){knot->x - 0.7f * knot->radius, knot->y - 0.5f * knot->radius,
                       knot->z + 0.4f * knot->radius, 0.65f * knot->radius};
    }
    sculpt_paint(model, &BELLY, 1.5f);
    path_limb(model, belly);
    sculpt_part(model, &SPARK, 0);
    for (int i = 1; i < LIGHTS; i++) {
        Knot at = path_at(&spine, (float)i / LIGHTS);
        sculpt_ball(model, xyz(at.x + 0.2f * at.radius, at.y + 0.2f * at.radius, at.z + 0.93f * at.radius),
                    0.12f * at.radius);
    }
}

static void jaw(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, -5, 0), .pitch = 40});
    sculpt_part(model, &BELLY, 2);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {6, -1, -2, 5}, {5, -2, 14, 3.4f}, {1, -1, 27, 2.4f});
    sculpt_part(model, &MONSTER_GUM, 1);
    SCULPT_LIMB(model, {0, 0, 0, 5.5f}, {0, 0, 21, 2.4f});
    for (int side = 0; sculpt_side(model, side); side++)
        beast_teeth(model, PATH({1.6f, 1, 27, 1.1f}, {5, 1, 17, 0.9f}, {7, 2, 8, 0.7f}), 6, 6);
    sculpt_pop(model);
}

static void head(Sculpture *model) {
    jaw(model);
    sculpt_part(model, &SKIN, 2.5f);
    sculpt_egg(model, xyz(0, 1, -2), xyz(11, 11, 14));
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {5.5f, 1, 4, 6}, {4, 1, 17, 4}, {1, 0, 27, 2.6f});
        SCULPT_LIMB(model, {3.5f, 5.5f, 17, 1.2f}, {7.5f, 8.5f, 11, 2}, {10, 11, 2, 0.6f});
    }
    sculpt_cut(model, &MONSTER_THROAT, 1);
    sculpt_egg(model, xyz(0, -6, 13), xyz(6.5f, 4.5f, 13));
    for (int side = 0; sculpt_side(model, side); side++) {
        beast_teeth(model, PATH({1.8f, -1.5f, 27, 1.2f}, {6, -2, 17, 1}, {8.5f, -3, 8, 0.7f}), 6, -6);
        sculpt_part(model, &SPARK, 0);
        sculpt_egg(model, xyz(7.8f, 5.2f, 12.5f), xyz(2.2f, 2, 2.8f));
        for (int i = 0; i < GILL_RAYS; i++) {
            sculpt_part(model, &FIN, 0);
            SCULPT_LIMB(model, {9, 3 - 2.2f * i, -5, 2}, {17, 9 - 5 * i, -9, 2}, {24, 15 - 8 * i, -17, 0.1f});
        }
    }
}

static void lightning(Sculpture *model, Path bolt) {
    sculpt_part(model, &SPARK, 0);
    for (int i = 1; i < bolt.count; i++)
        SCULPT_LIMB(model, bolt.knots[i - 1], bolt.knots[i]);
}

static void sculpt(Sculpture *model) {
    Path neck = PATH({-8, 116, 14, 10.5f}, {14, 124, 0, 11.5f}, {30, 104, -4, 12.5f}, {14, 74, 0, 13.5f},
                     {-16, 52, -4, 14}, {-34, 28, -12, 14});
    Path coil = PATH({-34, 28, -12, 14}, {-36, 15, 10, 14}, {-6, 13, 28, 13}, {32, 13, 16, 12},
                     {54, 24, -8, 9}, {58, 48, -14, 6}, {66, 68, -12, 3}, {80, 74, -10, 0.6f});
    crest(model, &neck, 9);
    length_of_body(model, neck);
    crest(model, &coil, 6);
    length_of_body(model, coil);
    sculpt_push(model, (Placement){.at = xyz(-14, 113, 20), .yaw = -42, .pitch = 2, .scale = 1.4f});
    head(model);
    sculpt_pop(model);
    lightning(model, PATH({42, 98, 4, 0.9f}, {54, 104, 4, 0.8f}, {52, 90, 4, 0.8f}, {68, 92, 0, 0.6f},
                          {64, 82, 0, 0.5f}, {78, 76, -8, 0.3f}));
    lightning(model, PATH({-30, 56, 8, 0.9f}, {-44, 66, 8, 0.7f}, {-44, 54, 8, 0.6f}, {-60, 60, 8, 0.2f}));
}

const Monster SLUICE_EEL = {.sculpt = sculpt, .seed = 22, .heading = -35};
