// A fox crouched to spring, with its brush high. It is modelled facing +z, then turned.
#include "greenwood.h"
#include "thornwood.h"

enum { PINNAE = 9 };

static const Material COAT = {.colour = 0xd0682c, .stain = 0x984020, .grime = 0.45f};
static const Material BIB = {.colour = 0xece4d4, .stain = 0xb0a090, .grime = 0.35f};
static const Material EYE = {.colour = 0xd8f040, .glow = 0.25f};
static const Material SOOT = {.colour = 0x443a40, .stain = 0x28222a, .grime = 0.4f, .gloss = 0.2f};

static void leg(Sculpture *model, Knot top, vec3s knee, vec3s hock, vec3s foot) {
    fur_part(model, &COAT, 2, xyz(0, 1, 0));
    SCULPT_LIMB(model, top, knot_at(knee, 4));
    sculpt_join(model, &SOOT, 1);
    SCULPT_LIMB(model, knot_at(knee, 3.6f), knot_at(hock, 2.4f));
    SCULPT_LIMB(model, knot_at(hock, 2.5f), {foot.x, foot.y + 5, foot.z, 2.3f});
    beast_paw(model, &SOOT, 2.8f, (Placement){.at = foot, .scale = 0.52f});
}

static void body(Sculpture *model) {
    fur_part(model, &COAT, 4, xyz(0, 0.3f, 1));
    fur_limb(model, PATH({0, 34, 20, 10}, {0, 32, 6, 12}, {0, 42, -16, 8.5f}, {0, 47, -30, 10}),
             (Fur){.material = &COAT, .clumps = 60, .length = 11, .width = 5, .lift = 0.14f});
    fur_part(model, &BIB, 2, xyz(0, 1, 0));
    fur_limb(model, PATH({0, 30, 24, 8}, {0, 21, 18, 6}),
             (Fur){.material = &BIB, .clumps = 22, .length = 10, .width = 4.5f, .lift = 0.2f});
    fur_part(model, &COAT, 2, xyz(0, 1, 0));
    fur_limb(model, PATH({0, 50, -36, 3.5f}, {2, 62, -48, 7}, {0, 78, -48, 9.5f}, {-3, 89, -36, 8.5f}),
             (Fur){.material = &COAT, .clumps = 64, .length = 14, .width = 5.5f, .lift = 0.17f});
    fur_part(model, &BIB, 2, xyz(0, 0, 1));
    fur_limb(model, PATH({-3, 91, -32, 7.5f}, {-5, 94, -22, 5}, {-6, 91, -12, 1}),
             (Fur){.material = &BIB, .clumps = 24, .length = 11, .width = 4.6f, .lift = 0.12f});
}

static void head_side(Sculpture *model) {
    sculpt_part(model, &EYE, 0);
    SCULPT_LIMB(model, {2.4f, 0.9f, 7.4f, 0.2f}, {3.8f, 1.7f, 6.4f, 0.75f}, {5.7f, 3, 4.4f, 0.15f});
    sculpt_part(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(3.8f, 1.7f, 6.95f), xyz(0.25f, 0.7f, 0.35f));
    sculpt_part(model, &BIB, 0);
    fur_limb(model, PATH({4.6f, -2.6f, 3.4f, 2.4f}, {8, -2.6f, 0, 2}),
             (Fur){.material = &BIB, .clumps = 12, .length = 6, .width = 2.6f, .lift = 0.12f});
    sculpt_push(model, (Placement){.at = xyz(4.6f, 4, 0), .yaw = 12, .roll = -24});
    sculpt_part(model, &COAT, 0);
    sculpt_plate(
        model, (Plate){.half_thickness = 1.8f,
                       .bevel = 2.2f,
                       .outline = POLYGON(xy(-3.8f, 0), xy(4, 0), xy(3.6f, 6), xy(0, 13.5f), xy(-3.2f, 6))});
    sculpt_paint(model, &SOOT, 0.6f);
    sculpt_ball(model, xyz(0, 13, 0), 5);
    sculpt_cut(model, &BIB, 0.4f);
    sculpt_egg(model, xyz(0, 4.6f, 1.9f), xyz(1.8f, 4, 1.5f));
    sculpt_pop(model);
    beast_teeth(model, PATH({1.3f, -3.8f, 14.4f, 0.55f}, {3, -3.8f, 7, 0.45f}), 5, -3.6f);
}

static void head(Sculpture *model, float yaw) {
    sculpt_push(model, (Placement){.at = xyz(0, 40, 32), .pitch = -9, .yaw = yaw, .roll = -9, .scale = 1.6f});
    sculpt_part(model, &COAT, 2.5f);
    sculpt_egg(model, xyz(0, 0.6f, 0), xyz(7.6f, 6.2f, 7.6f));
    SCULPT_LIMB(model, {0, -0.6f, 5, 3.6f}, {0, -2, 11, 2.2f}, {0, -2.4f, 16, 1.4f});
    sculpt_paint(model, &BIB, 0.3f);
    sculpt_egg(model, xyz(0, -4.6f, 7), xyz(11, 3, 13));
    sculpt_paint(model, &SOOT, 0.2f);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2, -0.8f, 9.6f, 0.4f}, {2.5f, 0.9f, 7.4f, 0.9f}, {4, 1.8f, 6.2f, 1.5f},
                    {6.6f, 3.6f, 3, 0.4f});
    sculpt_part(model, &SOOT, 0);
    sculpt_egg(model, xyz(0, -1.9f, 17.2f), xyz(1.4f, 1.1f, 1.1f));
    sculpt_part(model, &MONSTER_GUM, 0);
    SCULPT_LIMB(model, {0, -4, 3, 3.2f}, {0, -7, 11.5f, 1.2f});
    sculpt_part(model, &BIB, 0);
    SCULPT_LIMB(model, {0, -5, 1, 3.8f}, {0, -7.6f, 8, 2}, {0, -8.8f, 13, 1.1f});
    for (int side = 0; sculpt_side(model, side); side++)
        head_side(model);
    sculpt_pop(model);
}

// It grows out of the fox's back.
static void bracken(Sculpture *model, Placement placement) {
    Path stem = PATH({0, 0, 0, 0.7f}, {1, 12, 0, 0.6f}, {5, 22, 0, 0.4f}, {11, 27, 0, 0.2f});
    sculpt_push(model, placement);
    sculpt_push_facing(model);
    sculpt_part(model, &LEAVES_GREEN.shades[0], 0);
    path_limb(model, stem);
    for (int i = 0; i < 2 * PINNAE; i++) {
        float share = 0.2f + 0.4f * i / PINNAE;
        vec3s root = knot_point(path_at(&stem, share)), along = path_heading(&stem, share);
        vec3s out = glms_vec3_scale(xyz(along.y, -along.x, 0), (i % 2 ? 9 : -9) * (1.1f - share));
        SCULPT_LIMB(model, knot_at(root, 0.5f), knot_at(advance(root, out, 0.4f), 1),
                    knot_at(advance(advance(root, out, 1), along, 2), 0.1f));
    }
    sculpt_pop(model);
    sculpt_pop(model);
}

static void fox(Sculpture *model, float head_yaw) {
    sculpt_push(model, (Placement){.yaw = -48});
    body(model);
    leg(model, (Knot){8, 32, 12, 7}, xyz(16, 16, 6), xyz(17, 8, 18), xyz(18, 0, 24));
    leg(model, (Knot){-8, 32, 14, 7}, xyz(-13, 18, 22), xyz(-15, 10, 34), xyz(-15, 0, 42));
    leg(model, (Knot){6, 45, -30, 9.5f}, xyz(13, 28, -22), xyz(14, 17, -37), xyz(15, 0, -35));
    leg(model, (Knot){-6, 45, -30, 9.5f}, xyz(-11, 28, -18), xyz(-12, 17, -30), xyz(-12, 0, -24));
    for (int i = 0; i < 3; i++)
        bracken(model, (Placement){.at = xyz(0, 42 + 3.0f * i, 2 - 9.0f * i), .scale = 0.95f - 0.15f * i});
    head(model, head_yaw);
    sculpt_pop(model);
}

static void grinning(Sculpture *model) {
    fox(model, 20);
}

static void stalking(Sculpture *model) {
    fox(model, 0);
}

const Monster BRACKEN_FOX = {.sculpt = grinning,
                             .poses = {[ASPECT_SIDE] = stalking, [ASPECT_BACK] = stalking},
                             .seed = 2,
                             .heading = -34};
