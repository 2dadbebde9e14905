// A blinkered pit pony, starved to the ribs, that paws the ground and trails its traces.
#include "salt.h"

enum { RIBS = 6, TEETH = 5, MANE_TUFTS = 5 };

static const Material HIDE = {.colour = 0xa8846c, .stain = 0xdcd0cc, .grime = 0.65f};
static const Material MUZZLE = {.colour = 0x74605c, .stain = 0xa89898, .grime = 0.5f};
static const Material MANE = {.colour = 0xe0dad8, .stain = 0x988c90, .grime = 0.5f};
static const Material HARNESS = {.colour = 0x7c302c, .stain = 0x40241e, .grime = 0.6f, .gloss = 0.4f};

static void leg(Sculpture *model, vec3s root, vec3s knee, vec3s fetlock) {
    fur_part(model, &HIDE, 2, xyz(0, 1, 0));
    SCULPT_LIMB(model, knot_at(root, 11), knot_at(mix(root, knee, 0.5f), 7), knot_at(knee, 4.2f));
    sculpt_ball(model, knee, 5.2f);
    SCULPT_LIMB(model, knot_at(knee, 3.6f), knot_at(fetlock, 3.4f));
    fur_part(model, &MANE, 1, xyz(0, 1, 0));
    fur_limb(model, PATH(knot_at(mix(knee, fetlock, 0.65f), 3.6f), knot_at(fetlock, 5)),
             (Fur){.material = &MANE, .clumps = 14, .length = 8, .width = 2, .lift = 0.3f});
    sculpt_push(model, placement_along(fetlock, knee));
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.6f,
                                .outline = POLYGON(xy(0, -3), xy(4.6f, -3), xy(6.6f, -12), xy(0, -12))});
    sculpt_pop(model);
}

static void body(Sculpture *model) {
    fur_part(model, &HIDE, 5, xyz(0, 0.3f, 1));
    SCULPT_LIMB(model, {0, 74, 22, 18}, {0, 72, 0, 19}, {0, 78, -26, 12}, {0, 78, -42, 17});
    SCULPT_LIMB(model, {0, 80, 24, 15}, {0, 102, 38, 11}, {0, 120, 48, 9});
    sculpt_join(model, &HIDE, 0.8f);
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < RIBS; i++) {
            float z = 10 - 6.0f * i, width = 19 - 0.22f * i * i;
            SCULPT_LIMB(model, {7, 88, z, 1.6f}, {width - 1, 78, z - 2, 2.2f},
                        {width - 3, 63 + i, z - 1, 1.8f});
        }
        sculpt_ball(model, xyz(11, 90, -38), 5);
    }
    fur_part(model, &MANE, 1, xyz(0, 1, 0));
    fur_limb(model, PATH({0, 88, -56, 3}, {4, 84, -70, 5}, {8, 54, -74, 4}),
             (Fur){.material = &MANE, .clumps = 26, .length = 20, .width = 2.6f, .lift = 0.25f});
    for (int i = 0; i < MANE_TUFTS; i++)
        salt_spray(model, &SALT_ROSE, 4,
                   (Placement){.at = xyz(0, 124 - 8.0f * i, 40 - 7.0f * i), .pitch = -45, .scale = 0.75f});
    salt_crust(model, PATH({6, 92, -4, 3}, {8, 90, -24, 3}, {10, 95, -42, 3.6f}), 10);
}

static void bridle(Sculpture *model) {
    sculpt_part(model, &HARNESS, 0);
    kit_ring(model, xy(0, -3), xy(6.6f, 7.8f), 1.3f);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {6.4f, -4, 0, 0.9f}, {9, 0, -12, 0.9f}, {8, 6, -22, 0.9f}, {0, 10, -20, 0.9f});
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 122, 54), .pitch = 30, .yaw = -8, .scale = 1.4f});
    sculpt_part(model, &HIDE, 2.5f);
    SCULPT_LIMB(model, {0, 0, 0, 8.6f}, {0, 0, 12, 6.4f}, {0, -1, 24, 4.8f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_egg(model, xyz(4.5f, -5, 2), xyz(4, 7, 7));
        SCULPT_LIMB(model, {5, 6, -3, 2}, {7.5f, 12, -7, 2.6f}, {9, 17, -12, 0.3f});
    }
    sculpt_join(model, &MUZZLE, 2);
    sculpt_egg(model, xyz(0, -1, 26), xyz(5.6f, 4.6f, 5));
    SCULPT_LIMB(model, {0, -8, 6, 3.6f}, {0, -10, 17, 2.8f}, {0, -12, 24, 3});
    sculpt_cut(model, &MATERIAL_DARK, 0.6f);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_egg(model, xyz(3.4f, 1.2f, 29), xyz(1.5f, 1.8f, 2.2f));
        sculpt_ball(model, xyz(6.6f, 3.2f, 7), 3);
    }
    for (int i = 0; i < TEETH; i++) {
        float x = 1.6f * (i - 2), z = 28.6f - 0.2f * x * x;
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, {x, -4, z, 0.9f}, {x, -6.6f, z, 0.85f});
        SCULPT_LIMB(model, {0.8f * x, -10.5f, z - 2.5f, 0.8f}, {0.8f * x, -8.8f, z - 2, 0.7f});
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_EMBER, 0);
        sculpt_ball(model, xyz(5.6f, 3, 6.8f), 1.3f);
        sculpt_part(model, &HARNESS, 0);
        sculpt_egg(model, xyz(9.4f, 3.4f, 1.5f), xyz(3.6f, 4.4f, 1));
    }
    fur_part(model, &MANE, 1, xyz(0, 0, 1));
    fur_limb(model, PATH({0, 9, -4, 2}, {0, 8, 4, 1.5f}),
             (Fur){.material = &MANE, .clumps = 10, .length = 9, .width = 1.6f, .lift = 0.15f});
    sculpt_push(model, (Placement){.at = xyz(0, 0.5f, 18)});
    bridle(model);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void harness(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 90, 33), .pitch = -42});
    sculpt_part(model, &HARNESS, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {0, 19, 0, 4}, {14, 10, 0, 5}, {17, -8, 0, 5.5f}, {0, -21, 0, 5});
    sculpt_part(model, &MONSTER_BRASS, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {3, -21, 5, 1.3f}, {17, -8, 5.5f, 1.4f}, {15, 11, 5, 1.4f}, {17, 26, 2, 1.3f},
                    {20, 29, 2, 2.4f});
    sculpt_pop(model);
    for (int side = 0; sculpt_side(model, side); side++)
        irons_chain(model, &MONSTER_PLATE,
                    PATH({21, 82, 32, 3.4f}, {26, 54, 2, 3.4f}, {28, 22, -22, 3.4f}, {32, 3, -50, 3.4f}));
    salt_lamp(model, &SALT_LAMPLIGHT, (Placement){.at = xyz(0, 72, 50), .scale = 0.8f});
}

static void sculpt(Sculpture *model) {
    sculpt_push(model, (Placement){.yaw = -42});
    body(model);
    leg(model, xyz(-11, 70, 26), xyz(-15, 60, 58), xyz(-15, 36, 56));
    leg(model, xyz(12, 70, 24), xyz(15, 38, 30), xyz(17, 12, 32));
    leg(model, xyz(-10, 74, -40), xyz(-13, 40, -44), xyz(-13, 12, -32));
    leg(model, xyz(11, 74, -42), xyz(15, 42, -60), xyz(16, 12, -60));
    harness(model);
    head(model);
    sculpt_pop(model);
}

const Monster PIT_PONY = {.sculpt = sculpt, .seed = 5, .heading = -42};
