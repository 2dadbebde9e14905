// A boar that has run through so many hedges that it wears one. It is modelled facing +z, then turned.
#include "greenwood.h"
#include "thornwood.h"

static const Material HIDE = {.colour = 0x6c5c60, .stain = 0x40343c, .grime = 0.6f};
static const Material BRISTLE = {.colour = 0x54484e, .stain = 0x342c34, .grime = 0.5f};
static const Material GRIZZLE = {.colour = 0xb0a090, .stain = 0x6c6058, .grime = 0.5f};
static const Material SNOUT = {.colour = 0xc08880, .stain = 0x805050, .grime = 0.4f, .gloss = 0.5f};
static const Material HOOF = {.colour = 0x403838, .gloss = 0.6f};

static void leg(Sculpture *model, Knot top, vec3s knee, vec3s foot) {
    fur_part(model, &HIDE, 3, xyz(0, 1, 0));
    SCULPT_LIMB(model, top, knot_at(knee, 6.5f));
    SCULPT_LIMB(model, knot_at(knee, 6), {foot.x, foot.y + 8, foot.z, 4});
    fur_limb(model, PATH(knot_at(knot_point(top), top.radius - 2), knot_at(knee, 5)),
             (Fur){.material = &HIDE, .clumps = 16, .length = 11, .width = 5, .lift = 0.15f});
    for (int toe = -1; toe <= 1; toe += 2) {
        sculpt_part(model, &HOOF, 0);
        SCULPT_LIMB(model, {foot.x + 2 * toe, foot.y + 7, foot.z, 3},
                    {foot.x + 2.8f * toe, foot.y + 2.6f, foot.z + 2, 3},
                    {foot.x + 2.6f * toe, foot.y + 1, foot.z + 7, 0.8f});
    }
}

static void body(Sculpture *model) {
    fur_part(model, &HIDE, 8, xyz(0, 0.5f, 1));
    sculpt_egg(model, xyz(0, 56, 4), xyz(25, 31, 30));
    sculpt_egg(model, xyz(0, 52, -34), xyz(20, 22, 26));
    SCULPT_LIMB(model, {0, 62, -58, 2}, {0, 74, -66, 1.5f}, {4, 84, -62, 1.2f});
    fur_limb(model, PATH({0, 56, 24, 20}, {0, 60, 6, 24}, {0, 56, -20, 19}),
             (Fur){.material = &HIDE, .clumps = 70, .length = 17, .width = 7, .lift = 0.2f});
    fur_part(model, &BRISTLE, 2, xyz(0, 1, -0.5f));
    fur_limb(model, PATH({0, 72, 32, 5}, {0, 85, 10, 6}, {0, 80, -16, 5}, {0, 71, -44, 3}),
             (Fur){.material = &BRISTLE,
                   .tips = &GRIZZLE,
                   .clumps = 56,
                   .length = 17,
                   .width = 5,
                   .lift = 0.2f,
                   .wind = xyz(0, 0.8f, 0.3f)});
}

static void brambles(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        Path over = PATH({-6, 90, -4 - 8.0f * side, 1.6f}, {17, 84, 0, 1.9f}, {29, 62, -10, 1.9f},
                         {24, 42, -24, 1.6f}, {26, 30, -44, 0.6f});
        wood_briar(model, over);
        wood_briar(model,
                   PATH({27, 52, 6, 1.4f}, {22, 70, -24, 1.7f}, {12, 84, -40, 1.5f}, {20, 98, -52, 0.5f}));
        for (int i = 1; i < 4; i++) {
            Knot stalk = path_at(&over, 0.2f * i);
            wood_foliage(model, &LEAVES_GREEN, (Knot){stalk.x + 2, stalk.y, stalk.z, 3}, 0.7f);
            for (int berry = 0; berry < 3; berry++) {
                sculpt_part(model, &WOOD_BERRY, 0);
                sculpt_ball(model,
                            xyz(stalk.x + 5, stalk.y - 1 - 2.6f * (berry % 2), stalk.z + 2 + 1.8f * berry),
                            1.9f);
            }
        }
    }
}

static void head_side(Sculpture *model) {
    sculpt_part(model, &MONSTER_EMBER, 0);
    SCULPT_LIMB(model, {5, 3, 10.6f, 0.3f}, {6.8f, 3.8f, 9, 1}, {8.6f, 5, 6.6f, 0.2f});
    fur_part(model, &BRISTLE, 1, xyz(1, 0, 0));
    SCULPT_LIMB(model, {2.6f, 4, 12.4f, 1.3f}, {6.4f, 6.4f, 9.4f, 1.7f}, {10, 8, 4, 1});
    fur_limb(model, PATH({8, -4, 4, 4}, {12, -4, -3, 3.6f}),
             (Fur){.material = &GRIZZLE, .clumps = 16, .length = 8, .width = 3.4f, .lift = 0.3f});
    sculpt_part(model, &MONSTER_FANG, 0);
    SCULPT_LIMB(model, {4, -10, 17, 1.9f}, {9, -8.5f, 20, 1.9f}, {12.5f, -2.5f, 21, 1.4f},
                {11.5f, 5, 19, 0.1f});
    sculpt_part(model, &MONSTER_FANG, 0);
    SCULPT_LIMB(model, {4.6f, -6.5f, 14, 1.2f}, {8, -5.5f, 14.5f, 1.1f}, {9, -1, 14, 0.1f});
    sculpt_push(model, (Placement){.at = xyz(8, 8, -1), .yaw = 15, .roll = -40});
    sculpt_part(model, &HIDE, 0);
    sculpt_plate(model,
                 (Plate){.half_thickness = 2,
                         .bevel = 2.5f,
                         .outline = POLYGON(xy(-3.6f, 0), xy(3.6f, 0), xy(5, 6), xy(0, 14), xy(-4.6f, 7))});
    sculpt_cut(model, &SNOUT, 0.5f);
    sculpt_egg(model, xyz(0, 6, 2), xyz(2.2f, 4.5f, 1.6f));
    sculpt_pop(model);
}

static void head(Sculpture *model, float yaw) {
    sculpt_push(model, (Placement){.at = xyz(0, 50, 38), .pitch = 4, .yaw = yaw, .roll = -6, .scale = 1.6f});
    fur_part(model, &HIDE, 3, xyz(0, 0, 1));
    sculpt_lumps(model, (Lumps){.height = 0.2f, .frequency = 1.2f, .grain = xyz(0, 0, 1)});
    sculpt_egg(model, xyz(0, 0, 0), xyz(11, 12, 12));
    SCULPT_LIMB(model, {0, 0, 6, 7}, {0, -3, 15, 5}, {0, -4.4f, 23, 4.2f});
    sculpt_paint(model, &GRIZZLE, 1);
    SCULPT_LIMB(model, {0, 11, 6, 1.4f}, {0, 5, 13, 2}, {0, 0.5f, 21, 2});
    sculpt_part(model, &SNOUT, 0);
    sculpt_egg(model, xyz(0, -4.2f, 26.4f), xyz(5, 4.2f, 1.9f));
    sculpt_cut(model, &MONSTER_THROAT, 0.3f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(1.9f, -4.2f, 28), xyz(1.1f, 1.7f, 2));
    sculpt_part(model, &MONSTER_GUM, 0);
    SCULPT_LIMB(model, {0, -8, 6, 5}, {0, -9.6f, 18, 2.8f});
    sculpt_part(model, &HIDE, 0);
    SCULPT_LIMB(model, {0, -9, 2, 6.4f}, {0, -12, 13, 4}, {0, -13, 20, 2.6f});
    for (int side = 0; sculpt_side(model, side); side++)
        head_side(model);
    sculpt_pop(model);
}

static void boar(Sculpture *model, float head_yaw) {
    sculpt_push(model, (Placement){.yaw = -40});
    body(model);
    leg(model, (Knot){16, 46, 12, 13}, xyz(25, 24, 12), xyz(28, 0, 18));
    leg(model, (Knot){-16, 46, 14, 13}, xyz(-22, 28, 32), xyz(-22, 5, 26));
    leg(model, (Knot){12, 48, -42, 13}, xyz(18, 24, -50), xyz(20, 0, -56));
    leg(model, (Knot){-12, 48, -40, 13}, xyz(-16, 24, -38), xyz(-17, 0, -36));
    brambles(model);
    head(model, head_yaw);
    sculpt_pop(model);
}

static void pawing(Sculpture *model) {
    boar(model, 20);
}

static void trotting(Sculpture *model) {
    boar(model, 0);
}

const Monster BRAMBLE_BOAR = {.sculpt = pawing,
                              .poses = {[ASPECT_SIDE] = trotting, [ASPECT_BACK] = trotting},
                              .seed = 6,
                              .heading = -34};
