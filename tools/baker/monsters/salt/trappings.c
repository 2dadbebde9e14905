#include "trappings.h"

enum { LAMP_BARS = 5, CRYSTAL_SIDES = 4 };

static const float GOLDEN_ANGLE = 137.5f;

const Material SALT_WHITE = {.colour = 0xf4eef0, .stain = 0xd0b0b8, .grime = 0.25f, .gloss = 0.7f};
const Material SALT_ROSE = {.colour = 0xf0a0a8, .stain = 0xc87088, .grime = 0.25f, .gloss = 0.9f};
const Material SALT_VIOLET = {.colour = 0xb898f8, .stain = 0x8060d0, .grime = 0.2f, .gloss = 1};
const Material SALT_LAMPLIGHT = {.colour = 0xffa030, .glow = 0.7f};

void salt_crystal(Sculpture *model, const Material *material, vec3s root, vec3s tip, float half_width) {
    float reach = glms_vec3_distance(root, tip);
    Placement along = placement_along(root, tip);
    sculpt_push(model, along);
    sculpt_push(model, (Placement){.yaw = 40 + sculpt_jitter(model, 20)});
    sculpt_part(model, material, 0);
    kit_box(model, xyz(0, reach / 2, 0), xyz(half_width, reach / 2, half_width));
    sculpt_cut(model, material, 0);
    for (int side = 0; side < CRYSTAL_SIDES; side++) {
        sculpt_push(model, (Placement){.at = xyz(0, reach, 0), .yaw = 90.0f * side, .pitch = -30});
        kit_box(model, xyz(0, 0, half_width), xyz(2 * half_width, 3 * half_width, half_width));
        sculpt_pop(model);
    }
    sculpt_pop(model);
    sculpt_pop(model);
}

void salt_spray(Sculpture *model, const Material *material, int count, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < count; i++) {
        float out = sqrtf((float)i / count);
        float reach = 30 - 17 * out + sculpt_jitter(model, 3);
        sculpt_push(model, (Placement){.yaw = GOLDEN_ANGLE * i, .pitch = 62 * out});
        salt_crystal(model, i % 3 == 2 ? &SALT_WHITE : material, xyz(0, 0, 3 * out), xyz(0, reach, 3 * out),
                     0.6f + 0.085f * reach);
        sculpt_pop(model);
    }
    sculpt_pop(model);
}

void salt_crust(Sculpture *model, Path path, int count) {
    for (int i = 0; i < count; i++) {
        Knot knot = path_at(&path, i / (count - 1.0f));
        Placement cube = {.at = knot_point(knot), .yaw = GOLDEN_ANGLE * i};
        cube.at.x += sculpt_jitter(model, knot.radius);
        cube.at.y += sculpt_jitter(model, knot.radius);
        cube.pitch = sculpt_jitter(model, 45);
        cube.roll = sculpt_jitter(model, 45);
        sculpt_push(model, cube);
        sculpt_part(model, i % 4 == 3 ? &SALT_ROSE : &SALT_WHITE, 0);
        kit_box(model, xyz(0, 0, 0), glms_vec3_broadcast(knot.radius * (0.9f + sculpt_jitter(model, 0.3f))));
        sculpt_pop(model);
    }
}

void salt_lamp(Sculpture *model, const Material *glass, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_ring(model, xy(0, -2.5f), xy(2.8f, 3), 1);
    sculpt_lathe(model, (Lathe){.rounding = 0.3f,
                                .outline = POLYGON(xy(0, -5), xy(3.2f, -6), xy(3.8f, -11), xy(5.4f, -12),
                                                   xy(0, -12))});
    sculpt_lathe(model, (Lathe){.rounding = 0.3f,
                                .outline = POLYGON(xy(0, -25), xy(5.2f, -25), xy(5.6f, -30), xy(0, -30))});
    irons_spikes(model, &MATERIAL_IRON, PATH({0, -12, 4.9f, 0.5f}, {0, -25, 4.9f, 0.5f}), LAMP_BARS);
    sculpt_part(model, glass, 0);
    sculpt_egg(model, xyz(0, -18.5f, 0), xyz(4.2f, 7.5f, 4.2f));
    sculpt_pop(model);
}

void salt_pick(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, -22, 0, 2}, {0, 20, 0, 1.7f}, {0, 60, 0, 2.2f});
    sculpt_part(model, &MONSTER_BLADE, 1);
    SCULPT_LIMB(model, {-34, 42, 0, 0.2f}, {-19, 52, 0, 2.3f}, {0, 55, 0, 3.6f}, {17, 52, 0, 2.3f},
                {30, 44, 0, 0.2f});
    sculpt_part(model, &MATERIAL_IRON, 0);
    kit_box(model, xyz(0, 54, 0), xyz(3.6f, 5.5f, 3.8f));
    sculpt_pop(model);
}
