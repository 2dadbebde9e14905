// A pale, eyeless salamander that rears out of its own coils, with its gills spread.
#include "salt.h"

enum { GILLS = 3, GILL_BARBS = 7, FINGERS = 3, BELLY_FOLDS = 13, FIN_RAYS = 26, BLOTCHES = 44 };

static const Material SKIN = {.colour = 0xf4e0e0, .stain = 0xc88c94, .grime = 0.65f, .gloss = 0.8f};
static const Material BELLY = {.colour = 0xf4ead8, .stain = 0xc8a898, .grime = 0.3f, .gloss = 0.5f};
static const Material BLOTCH = {.colour = 0xa86c88, .stain = 0x704868, .grime = 0.5f, .gloss = 0.8f};
static const Material GILL = {.colour = 0xe03c50, .stain = 0x901c38, .grime = 0.3f, .gloss = 0.5f};

static void gill(Sculpture *model, Placement placement) {
    Path stalk = PATH({0, 0, 0, 2.4f}, {0, 12, -1, 1.8f}, {3, 26, 0, 0.4f});
    sculpt_push(model, placement);
    sculpt_part(model, &GILL, 0.5f);
    path_limb(model, stalk);
    for (int i = 0; i < GILL_BARBS; i++) {
        Knot root = path_at(&stalk, 0.22f + 0.11f * i);
        for (int way = -1; way <= 1; way += 2)
            SCULPT_LIMB(model, {root.x, root.y, root.z, 1.2f},
                        {root.x + way * (7 - 0.5f * i), root.y + 5, 1, 0.25f});
    }
    sculpt_pop(model);
}

static void head(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(-22, 104, 24), .yaw = -26, .pitch = -8, .roll = 8, .scale = 1.2f});
    sculpt_part(model, &SKIN, 3);
    sculpt_egg(model, xyz(0, 2, 0), xyz(14, 9, 14));
    sculpt_egg(model, xyz(0, 3, 16), xyz(11, 4.6f, 13));
    sculpt_egg(model, xyz(0, -9, 0), xyz(11, 8, 9));
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {11, -4, 2, 3}, {9, -14, 13, 2.6f}, {0, -20, 21, 2.6f});
        sculpt_ball(model, xyz(7.5f, 7.5f, 9), 3);
    }
    sculpt_egg(model, xyz(0, -16, 10), xyz(8, 4, 9));
    sculpt_cut(model, &MONSTER_THROAT, 1);
    sculpt_egg(model, xyz(0, -6.5f, 16), xyz(8.6f, 7.5f, 14));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_ball(model, xyz(3.6f, 5, 27), 1);
        SCULPT_LIMB(model, {5.6f, 7.6f, 12.6f, 0.2f}, {8.2f, 8, 12.2f, 0.55f}, {10.6f, 8.8f, 10, 0.2f});
    }
    sculpt_part(model, &MONSTER_GUM, 0);
    SCULPT_LIMB(model, {0, -10, 5, 4}, {0, -13, 14, 3.6f}, {0, -14, 21, 1.6f});
    for (int side = 0; sculpt_side(model, side); side++) {
        beast_teeth(model, PATH({1.4f, 1, 27, 0.9f}, {7.4f, 0.6f, 22, 1}, {10, -1, 11, 0.8f}), 7, -6);
        beast_teeth(model, PATH({1.4f, -18, 21.6f, 0.8f}, {6, -15.5f, 18, 0.9f}, {9, -11, 12, 0.7f}), 5, 5);
        for (int i = 0; i < GILLS; i++)
            gill(model, (Placement){.at = xyz(11, 5 - 4.5f * i, -4),
                                    .roll = -28 - 42.0f * i,
                                    .scale = 1.15f - 0.1f * i});
    }
    sculpt_pop(model);
}

static void limb(Sculpture *model, vec3s root, vec3s joint, vec3s end, float roll) {
    sculpt_part(model, &SKIN, 1.5f);
    SCULPT_LIMB(model, knot_at(root, 7), knot_at(joint, 3.2f));
    SCULPT_LIMB(model, knot_at(joint, 3.4f), knot_at(end, 2.6f));
    for (int i = 0; i < FINGERS; i++) {
        sculpt_push(model, (Placement){.at = end, .roll = roll + 42.0f * (i - 1), .pitch = 25});
        SCULPT_LIMB(model, {0, 0, 0, 2}, {0, 7, 0, 1.3f}, {0, 12, 3, 1.3f}, {0, 17, 8, 0.1f});
        sculpt_pop(model);
    }
}

static void blotches(Sculpture *model, const Path *body) {
    sculpt_paint(model, &BLOTCH, 0.4f);
    for (int i = 0; i < BLOTCHES; i++) {
        Knot knot = path_at(body, (float)i / BLOTCHES);
        vec2s round = polar(knot.radius, 0.382f * i);
        vec3s at = xyz(knot.x + 0.7f * round.x, knot.y + 0.7f * fabsf(round.x), knot.z + round.y);
        sculpt_ball(model, at, knot.radius * (0.24f + sculpt_jitter(model, 0.1f)));
    }
}

static void sculpt(Sculpture *model) {
    Path neck =
        PATH({-20, 102, 16, 12}, {-4, 84, 2, 13}, {-12, 52, 12, 15}, {-10, 22, 20, 16}, {18, 15, 14, 15});
    Path tail = PATH({18, 15, 14, 15}, {46, 14, -4, 13}, {62, 30, -22, 10}, {48, 58, -26, 6.5f},
                     {50, 82, -24, 3.6f}, {66, 94, -22, 0.6f});
    sculpt_part(model, &SKIN, 2);
    path_limb(model, neck);
    path_limb(model, tail);
    sculpt_lumps(model, (Lumps){.height = 1.3f, .frequency = 0.3f, .grain = xyz(1, 0.3f, 0)});
    blotches(model, &neck);
    blotches(model, &tail);
    for (int i = 0; i < BELLY_FOLDS; i++) {
        Knot knot = path_at(&neck, 0.14f + 0.052f * i);
        sculpt_part(model, &BELLY, 0);
        sculpt_egg(model, xyz(knot.x - 3, knot.y, knot.z + 0.5f * knot.radius),
                   xyz(0.82f * knot.radius, 6.5f, 0.62f * knot.radius));
    }
    sculpt_part(model, &SALT_ROSE, 1.5f);
    for (int i = 0; i < FIN_RAYS; i++) {
        float share = 0.2f + 0.03f * i;
        Knot knot = path_at(&tail, share);
        vec3s way = path_heading(&tail, share);
        vec3s tip =
            advance(knot_point(knot), xyz(way.y + 0.5f * way.x, 0.5f * way.y - way.x, 0), knot.radius + 8);
        SCULPT_LIMB(model, knot_at(knot_point(knot), 4), knot_at(tip, 0.3f));
    }
    limb(model, xyz(-18, 62, 12), xyz(-40, 52, 20), xyz(-52, 64, 32), 40);
    limb(model, xyz(2, 62, 14), xyz(20, 52, 26), xyz(20, 66, 40), -15);
    limb(model, xyz(26, 16, 22), xyz(44, 24, 34), xyz(46, 12, 42), -160);
    limb(model, xyz(-18, 18, 20), xyz(-38, 24, 24), xyz(-44, 10, 32), 140);
    head(model);
}

const Monster BLIND_OLM = {.sculpt = sculpt, .seed = 8, .heading = -26};
