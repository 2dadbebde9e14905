// A great horned owl at the end of its stoop, with its wings thrown up and its talons forward.
#include "greenwood.h"
#include "thornwood.h"

enum { QUILLS = 13, BARS = 3, RUFF = 16, BREAST_ROWS = 5, TAIL = 5, TOES = 3 };

static const Material DUSK = {.colour = 0x70689c, .stain = 0x484068, .grime = 0.45f};
static const Material SLATE = {.colour = 0x484064, .stain = 0x2c2840, .grime = 0.4f};
static const Material DOWN = {.colour = 0xd8d0d0, .stain = 0x9c90a4, .grime = 0.4f};
static const Material HORN = {.colour = 0xd0a848, .stain = 0x806030, .grime = 0.3f, .gloss = 0.6f};
static const Material IRIS = {.colour = 0xffb020, .glow = 0.28f};

// It points up y from the origin.
static void feather(Sculpture *model, const Material *material, float reach, Placement placement) {
    float width = 2.6f + 0.055f * reach;
    sculpt_push(model, placement);
    sculpt_part(model, material, 0);
    sculpt_plate(
        model, (Plate){.half_thickness = 1,
                       .bevel = 3,
                       .outline = POLYGON(xy(-0.6f * width, 0), xy(0.6f * width, 0), xy(width, 0.6f * reach),
                                          xy(0.6f * width, 0.88f * reach), xy(0, reach),
                                          xy(-0.8f * width, 0.85f * reach), xy(-width, 0.6f * reach))});
    sculpt_paint(model, &SLATE, 0);
    for (int i = 0; i < (reach > 20 ? BARS : 1); i++)
        sculpt_egg(model, xyz(0, reach * (0.86f - 0.16f * i), 0), xyz(reach > 20 ? 9 : 1.1f, 1.7f, 4));
    sculpt_pop(model);
}

static void wing(Sculpture *model, float lift, float sweep) {
    Path arm = PATH({0, 0, 0, 7}, {16, 8, 0, 6}, {28, 26, 0, 4.6f}, {38, 38, 0, 2.6f});
    sculpt_push(model, (Placement){.at = xyz(13, 66, -4), .roll = lift, .yaw = sweep});
    for (int i = 0; i < QUILLS; i++) {
        float share = i / (QUILLS - 1.0f);
        Placement root = {
            .at = knot_point(path_at(&arm, share)), .roll = -170 + 135 * powf(share, 1.25f), .yaw = 12};
        feather(model, &DOWN, 34 + 16 * share, root);
        for (int face = -1; face <= 1; face += 2) {
            root.at.z = 2.6f * face;
            feather(model, &DUSK, 19, root);
        }
    }
    fur_part(model, &DUSK, 2, xyz(1, 1, 0));
    fur_limb(model, arm, (Fur){.material = &DUSK, .clumps = 22, .length = 9, .width = 4.6f, .lift = 0.1f});
    sculpt_pop(model);
}

static void head_side(Sculpture *model) {
    for (int i = 0; i < RUFF; i++) {
        vec2s out = polar(1, (float)i / RUFF);
        sculpt_part(model, &DOWN, 0);
        SCULPT_LIMB(model, {6.5f + 3 * out.x, 3 * out.y, 12, 1.2f},
                    {6.5f + 6 * out.x, 6.4f * out.y, 12.4f - 1.4f * out.x, 1.6f},
                    {6.5f + 8.6f * out.x, 9.4f * out.y, 12 - 3 * out.x, 0.5f});
    }
    sculpt_part(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(6.5f, 0.4f, 13), xyz(5, 5, 1.8f));
    sculpt_part(model, &IRIS, 0);
    sculpt_egg(model, xyz(6.5f, 0.4f, 14), xyz(4, 4, 1.6f));
    sculpt_part(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(6.4f, 0.6f, 15.2f), xyz(1.9f, 1.9f, 0.8f));
    for (int i = 0; i < 3; i++) {
        sculpt_part(model, i ? &DUSK : &SLATE, 0);
        SCULPT_LIMB(model, {0, 1.5f + i, 16 - i, 1}, {7, 5.4f + 1.6f * i, 15.4f - i, 2.1f},
                    {14 - i, 10 + 2.0f * i, 11 - i, 2.2f}, {22 - 3.4f * i, 19 + 1.5f * i, 7, 0.1f});
    }
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 78, 10), .roll = 12, .yaw = -6, .pitch = -3, .scale = 1.15f});
    fur_part(model, &DUSK, 2, xyz(0, 1, 0));
    sculpt_egg(model, xyz(0, 0, 0), xyz(16.5f, 14, 13));
    for (int side = 0; sculpt_side(model, side); side++)
        head_side(model);
    sculpt_part(model, &MONSTER_THROAT, 0);
    sculpt_egg(model, xyz(0, -7.5f, 13.6f), xyz(2.6f, 3.6f, 2));
    sculpt_part(model, &HORN, 0);
    SCULPT_LIMB(model, {0, -1, 14, 2.2f}, {0, -3, 18, 1.9f}, {0, -8, 19, 0.1f});
    sculpt_pop(model);
}

static void talons(Sculpture *model, vec3s ankle) {
    fur_part(model, &DOWN, 2, xyz(0, 1, 0));
    fur_limb(model, PATH({8, 40, 4, 7}, knot_at(ankle, 3.4f)),
             (Fur){.material = &DOWN, .clumps = 14, .length = 8, .width = 4, .lift = 0.15f});
    sculpt_push(model, (Placement){.at = ankle});
    for (int i = 0; i < TOES; i++) {
        vec2s out = polar(1, -0.25f + 0.19f * (i - 1));
        sculpt_part(model, &HORN, 0);
        SCULPT_LIMB(model, {0, 0, 2, 2.4f}, {5 * out.x, 4 * out.y + 1, 7, 2},
                    {9 * out.x, 8 * out.y, 9, 1.8f});
        sculpt_part(model, &SLATE, 0);
        SCULPT_LIMB(model, {9 * out.x, 8 * out.y, 9, 1.5f}, {11.5f * out.x, 11 * out.y - 2, 10, 1.1f},
                    {9 * out.x, 11 * out.y - 8, 9, 0.05f});
    }
    sculpt_pop(model);
}

static void body(Sculpture *model) {
    for (int i = 0; i < TAIL; i++)
        feather(model, &DUSK, 36,
                (Placement){.at = xyz(0, 36, -12), .roll = 180 + 15.0f * (i - 2), .yaw = 10});
    fur_part(model, &DUSK, 3, xyz(0, 1, 0));
    fur_limb(model, PATH({0, 66, 0, 15}, {0, 52, -2, 16}, {0, 38, -5, 10}),
             (Fur){.material = &DUSK, .clumps = 40, .length = 11, .width = 6, .lift = 0.06f});
    for (int row = 0; row < BREAST_ROWS; row++)
        for (int i = 0; i < 5 - row % 2; i++) {
            float x = 5 * (i - 2 + 0.5f * (row % 2));
            feather(model, &DOWN, 11,
                    (Placement){.at = xyz(x, 66 - 5.5f * row, 17.5f - 0.03f * x * x - 0.25f * row * row),
                                .roll = 180,
                                .yaw = -2.5f * x,
                                .pitch = 14});
        }
    talons(model, xyz(15, 25, 18));
    sculpt_push(model, (Placement){.is_mirrored = true});
    talons(model, xyz(16, 31, 22));
    sculpt_pop(model);
    head(model);
}

static void owl(Sculpture *model, float sweep) {
    body(model);
    wing(model, 8, sweep);
    sculpt_push(model, (Placement){.is_mirrored = true});
    wing(model, 24, sweep);
    sculpt_pop(model);
}

static void stooping(Sculpture *model) {
    owl(model, -8);
}

static void gliding(Sculpture *model) {
    owl(model, 55);
}

const Monster DUSK_OWL = {.sculpt = stooping, .poses[ASPECT_SIDE] = gliding, .seed = 1, .stoop = 22};
