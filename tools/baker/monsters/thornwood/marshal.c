// The Marshal in Thorns: still in his gilt harness, rooted to the waist, with a blackthorn in flower growing
// through him.
#include "thornwood.h"
#include "woodman.h"

enum { PETALS = 5, CROWN_POINTS = 7, BELLY_LAMES = 3, ARCS = 4 };

static const Material BLACKTHORN = {.colour = 0x64545c, .stain = 0x382c34, .grime = 0.6f};
static const Material STEEL = {.colour = 0x707c8c, .stain = 0x404838, .grime = 0.55f, .gloss = 1};
static const Material PETAL = {.colour = 0xfff4f0};
static const Material LICHEN = {.colour = 0xd0d8b8, .stain = 0x88987c, .grime = 0.4f};

static const Placement TRUNK = {.at = {{0, 92, 0}}, .pitch = 4, .yaw = -8, .roll = -3, .scale = 1.25f};

static void blossom(Sculpture *model, vec3s centre, float radius) {
    float turn = sculpt_jitter(model, 0.1f);
    sculpt_push(model, (Placement){.at = centre});
    sculpt_push_facing(model);
    for (int i = 0; i < PETALS; i++) {
        vec2s out = polar(0.6f * radius, turn + (float)i / PETALS);
        sculpt_part(model, &PETAL, 0);
        sculpt_egg(model, xyz(out.x, out.y, 4), glms_vec3_scale(xyz(0.42f, 0.42f, 0.14f), radius));
    }
    sculpt_part(model, &WOOD_BERRY, 0);
    sculpt_ball(model, xyz(0, 0, 5), 0.22f * radius);
    sculpt_pop(model);
    sculpt_pop(model);
}

// Briars spread from his back like wings.
static void mantle(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < ARCS; i++) {
            float turns = 0.19f - 0.068f * i + sculpt_jitter(model, 0.012f);
            vec2s near = polar(46, turns - 0.06f), far = polar(80 + 4 * i, turns - 0.03f),
                  tip = polar(100, turns + 0.03f);
            vec2s curl = polar(88, turns + 0.065f);
            Path arc =
                PATH({8, 130, -16, 4}, {near.x, 134 + near.y, -24, 3.6f}, {far.x, 134 + far.y, -22, 2.8f},
                     {tip.x, 134 + tip.y, -16, 1.8f}, {curl.x, 134 + curl.y, -10, 0.6f});
            wood_briar(model, arc);
            blossom(model, knot_point(path_at(&arc, 0.5f + sculpt_jitter(model, 0.1f))), 6);
            if (i % 2 == side)
                blossom(model, knot_point(path_at(&arc, 0.78f)), 4.6f);
        }
    }
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .trim = &MONSTER_BRASS,
                               .folds = 9,
                               .tatter = 0.25f,
                               .holes = 6,
                               .rows = {PATH({-26, 152, -6, 0.5f}, {0, 156, -16, 0.5f}, {28, 150, -6, 0.5f}),
                                        PATH({-44, 100, -10, 2}, {0, 100, -30, 3}, {50, 100, -10, 2}),
                                        PATH({-58, 30, -12, 4}, {4, 22, -38, 5}, {78, 40, -14, 4})}});
}

static void stock(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        Knot ankle = {25, 22, 4 + 6.0f * side, 11};
        wood_bough(model, &BLACKTHORN, PATH({10, 92, 0, 13}, {23, 56, 10, 11}, ankle));
        wood_roots(model, &BLACKTHORN, ankle, 44);
        armour_cop(model, &STEEL, (Placement){.at = xyz(24, 54, 20), .yaw = 15, .scale = 1.4f});
        wood_coil(model, ankle, (Knot){23, 46, 9, 10}, 1.5f);
        armour_tassets(
            model, &STEEL,
            (Placement){.at = xyz(17, 94, 14), .yaw = 28, .roll = 18, .pitch = -14, .scale = 1.35f});
    }
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .folds = 3,
                               .tatter = 0.2f,
                               .rows = {PATH({-10, 96, 15, 0.3f}, {0, 95, 19, 0.3f}, {10, 96, 15, 0.3f}),
                                        PATH({-12, 66, 19, 0.6f}, {0, 66, 22, 0.6f}, {12, 66, 19, 0.6f}),
                                        PATH({-12, 34, 19, 1}, {0, 28, 23, 1}, {13, 34, 19, 1})}});
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(0, 72, 18), .scale = 0.75f});
}

static void harness(Sculpture *model) {
    for (int i = 0; i < BELLY_LAMES; i++) {
        sculpt_part(model, i ? &STEEL : &MONSTER_BRASS, 0);
        sculpt_egg(model, xyz(0, 5 + 6.0f * i, 0), xyz(15 + 0.6f * i, 6, 13));
    }
    sculpt_part(model, &STEEL, 3);
    sculpt_egg(model, xyz(0, 34, 1), xyz(20, 18, 15));
    sculpt_cut(model, &MATERIAL_DARK, 0.5f);
    sculpt_plate(model, (Plate){.z = 16,
                                .half_thickness = 6,
                                .outline = POLYGON(xy(5, 46), xy(8, 39), xy(14, 38), xy(10, 33), xy(12, 25),
                                                   xy(6, 29), xy(1, 23), xy(1, 32), xy(-4, 36), xy(3, 38))});
    sculpt_part(model, &WOOD_SAP, 0);
    sculpt_egg(model, xyz(5.5f, 34, 10), xyz(2.6f, 3.4f, 2));
    wood_briar(model, PATH({6, 31, 11, 1.3f}, {-4, 24, 17, 1.4f}, {-15, 18, 10, 1.3f}, {-14, 10, -8, 1}));
    wood_briar(model, PATH({4, 38, 11, 1.3f}, {-5, 42, 16, 1.4f}, {-14, 51, 8, 1.2f}));
    for (int side = 0; sculpt_side(model, side); side++) {
        armour_pauldron(model, &STEEL, (Placement){.at = xyz(22, 49, 0), .roll = -8, .scale = 1.4f});
        wood_twig(model, &BLACKTHORN, NULL, PATH({24, 56, 0, 2.6f}, {31, 65, 0, 1.8f}, {33, 78, 0, 0.3f}));
    }
    blossom(model, xyz(-22, 53, 12), 5);
    sculpt_push(model, (Placement){.at = xyz(0, 52, 1)});
    irons_cuff(model, &MONSTER_BRASS, 9.5f, 6);
    sculpt_pop(model);
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 69, 7), .yaw = -6, .pitch = -4, .scale = 1.5f});
    wood_head(model, (Carving){&WOOD_OAK, &WOOD_SAP, .gape = 2.6f, .nose = 1});
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < 3; i++) {
            sculpt_part(model, &LICHEN, 0);
            SCULPT_LIMB(model, {0.4f, -5, 9.6f, 0.7f}, {4, -5.4f - 0.7f * i, 9, 1.2f},
                        {8, -6.4f - 1.6f * i, 7.4f, 0.9f}, {12.5f - 1.4f * i, -3.5f - 3.6f * i, 6, 0.1f});
        }
        sculpt_part(model, &LICHEN, 0);
        SCULPT_LIMB(model, {1.4f, 2, 9, 0.6f}, {4.6f, 3.4f, 8.4f, 1}, {9.6f, 5.6f, 5, 0.1f});
    }
    sculpt_push(model, (Placement){.at = xyz(0, 7, 0), .pitch = -8});
    irons_cuff(model, &MONSTER_BRASS, 7.4f, 2.6f);
    for (int i = 0; i < CROWN_POINTS; i++) {
        vec2s out = polar(1, 0.25f + (float)i / CROWN_POINTS);
        wood_twig(model, &BLACKTHORN, NULL,
                  PATH({5.6f * out.x, 0, 5.6f * out.y, 1.5f}, {8 * out.x, 7, 7 * out.y, 1.1f},
                       {9 * out.x, 15 + 3 * out.y, 7 * out.y, 0.1f}));
    }
    sculpt_pop(model);
    sculpt_pop(model);
}

static void arm(Sculpture *model, float side, vec3s elbow, vec3s wrist) {
    wood_bough(model, &BLACKTHORN,
               PATH(knot_at(placement_point(TRUNK, xyz(22 * side, 44, 0)), 9), knot_at(elbow, 7)));
    armour_tube(model, &STEEL, knot_at(elbow, 8), knot_at(wrist, 5.6f), 2);
    wood_coil(model, knot_at(elbow, 7.6f), knot_at(wrist, 5.6f), 1.2f);
}

static void marshal(Sculpture *model) {
    const Hand hand = {.material = &WOOD_OAK, .finger_radius = 1.25f, .nails = &MONSTER_FANG, .curl = 12};
    mantle(model);
    stock(model);
    sculpt_push(model, TRUNK);
    harness(model);
    head(model);
    sculpt_pop(model);
    arm(model, -1, xyz(-48, 118, 8), xyz(-58, 108, 32));
    sculpt_push(model, (Placement){.at = xyz(-56, 106, 40), .roll = 17, .scale = 1.55f});
    armour_sword(model);
    wood_coil(model, (Knot){0, 9, 0, 2.6f}, (Knot){0, 44, 0, 2.4f}, 0.7f);
    hand_fist(model, hand, (Placement){.is_mirrored = true});
    sculpt_pop(model);
    arm(model, 1, xyz(52, 120, 12), xyz(60, 132, 40));
    hand_open(model, hand, (Placement){.at = xyz(60, 132, 43), .roll = -10, .scale = 1.6f});
}

const Monster MARSHAL_IN_THORNS = {.sculpt = marshal, .seed = 2, .heading = -8, .is_boss = true};
