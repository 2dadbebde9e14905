#include "foundry.h"

#include "palette.h"

enum { COG_TEETH = 14, COG_SPOKES = 5, PAN_CHAINS = 3 };

const Material FOUNDRY_STEEL = {.colour = 0x7488a4, .stain = 0x444858, .grime = 0.65f, .gloss = 1};
const Material FOUNDRY_COPPER = {.colour = 0xd47c48, .stain = 0x6c5844, .grime = 0.6f, .gloss = 1};
const Material FOUNDRY_GOLD = {.colour = 0xf4c040, .stain = 0xb07020, .grime = 0.4f, .gloss = 1.2f};
const Material FOUNDRY_SILVER = {.colour = 0xc8d0d8, .stain = 0x78808c, .grime = 0.4f, .gloss = 1.2f};
const Material FOUNDRY_CINDER = {.colour = 0x68626a, .stain = 0x38323a, .grime = 0.8f, .gloss = 0.2f};
const Material FOUNDRY_ENAMEL = {.colour = 0xe0d8c4, .stain = 0x988c78, .grime = 0.45f, .gloss = 0.7f};
const Material FOUNDRY_GLASS = {.colour = 0x88d8e8, .stain = 0x5090c0, .grime = 0.2f, .gloss = 1.6f};
const Material FOUNDRY_RED_HEAT = {.colour = 0xf05a1a, .glow = 0.2f};
const Material FOUNDRY_YELLOW_HEAT = {.colour = 0xffa838, .glow = 0.24f};

void foundry_coin(Sculpture *model, const Material *metal, Placement placement) {
    sculpt_push(model, placement);
    sculpt_push(model, (Placement){.pitch = 90});
    sculpt_part(model, metal, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.1f,
                         .outline = POLYGON(xy(0, 0.9f), xy(1.5f, 0.8f), xy(2.1f, 0.2f), xy(3.7f, 0.2f),
                                            xy(4.1f, 0.7f), xy(5, 0.7f), xy(5, -0.5f), xy(0, -0.5f))});
    sculpt_pop(model);
    sculpt_pop(model);
}

const Material *foundry_coin_metal(int index) {
    return index % 7 == 3 ? &FOUNDRY_SILVER : index % 5 == 1 ? &FOUNDRY_COPPER : &FOUNDRY_GOLD;
}

void foundry_coin_heap(Sculpture *model, vec3s centre, float radius, int coins) {
    sculpt_push(model, (Placement){.at = centre});
    for (int i = 0; i < coins; i++) {
        float out = sqrtf((i + 0.5f) / coins);
        vec2s at = polar(radius * out, 0.382f * i);
        float roll = sculpt_jitter(model, 25);
        float pitch = sculpt_jitter(model, 16) - 58;
        foundry_coin(model, foundry_coin_metal(i),
                     (Placement){.at = xyz(at.x, 2.4f + 0.55f * radius * (1 - out), 0.6f * at.y),
                                 .roll = roll,
                                 .pitch = pitch,
                                 .scale = 0.8f});
    }
    sculpt_pop(model);
}

void foundry_cog(Sculpture *model, const Material *metal, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, metal, 0);
    kit_ring(model, xy(0, 0), xy(8, 8), 2.2f);
    sculpt_egg(model, xyz(0, 0, 0), xyz(2.4f, 2.4f, 1.8f));
    for (int i = 0; i < COG_TEETH; i++) {
        sculpt_push(model, (Placement){.roll = 360.0f * i / COG_TEETH});
        kit_box(model, xyz(0, 9.3f, 0), xyz(0.9f, 1.2f, 0.8f));
        sculpt_pop(model);
    }
    for (int i = 0; i < COG_SPOKES; i++) {
        vec2s end = polar(8, (float)i / COG_SPOKES);
        SCULPT_LIMB(model, {0, 0, 0, 0.8f}, {end.x, end.y, 0, 0.6f});
    }
    sculpt_pop(model);
}

void foundry_drum(Sculpture *model, const Material *metal, vec3s from, vec3s to, float radius) {
    float run = glms_vec3_distance(from, to);
    sculpt_push(model, placement_along(from, to));
    sculpt_part(model, metal, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, 0), xy(radius, 0), xy(radius, run), xy(0, run))});
    sculpt_pop(model);
}

void foundry_block(Sculpture *model, const Material *metal, vec3s centre, vec3s reach) {
    const float chamfer = 0.25f * glms_vec3_min(reach);
    float x = reach.x;
    float y = reach.y;
    sculpt_push(model, (Placement){.at = centre});
    sculpt_part(model, metal, 0);
    sculpt_plate(model,
                 (Plate){.half_thickness = reach.z,
                         .outline = POLYGON(xy(chamfer - x, -y), xy(x - chamfer, -y), xy(x, chamfer - y),
                                            xy(x, y - chamfer), xy(x - chamfer, y), xy(chamfer - x, y),
                                            xy(-x, y - chamfer), xy(-x, chamfer - y))});
    sculpt_pop(model);
}

void foundry_limb(Sculpture *model, const Material *metal, const vec3s joints[3], float radius) {
    for (int i = 0; i < 2; i++) {
        vec3s from = joints[i];
        vec3s to = joints[i + 1];
        foundry_drum(model, &FOUNDRY_SILVER, from, to, 0.42f * radius);
        foundry_drum(model, metal, mix(from, to, 0.12f), mix(from, to, 0.66f), radius);
        foundry_drum(model, &MONSTER_BRASS, mix(from, to, 0.6f), mix(from, to, 0.7f), 1.15f * radius);
        sculpt_part(model, &MONSTER_BRASS, 0);
        sculpt_ball(model, from, 1.2f * radius);
    }
}

void foundry_pan(Sculpture *model, const Material *metal, vec3s hook, float drop, float radius) {
    vec3s rim = xyz(hook.x, hook.y - drop, hook.z);
    for (int i = 0; i < PAN_CHAINS; i++) {
        vec2s out = polar(0.92f * radius, 0.08f + i / (float)PAN_CHAINS);
        irons_chain(model, &MONSTER_BLADE, PATH(knot_at(hook, 2), {rim.x + out.x, rim.y, rim.z + out.y, 2}));
    }
    sculpt_push(model, (Placement){.at = rim, .pitch = 8, .scale = radius / 10});
    sculpt_part(model, metal, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.25f,
                                .outline = POLYGON(xy(0, -4), xy(4, -3.6f), xy(8, -2), xy(10, 0), xy(9, 0),
                                                   xy(6, -1.6f), xy(0, -2.4f))});
    sculpt_pop(model);
}

void foundry_crucible(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &FOUNDRY_CINDER, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.3f,
                                .outline = POLYGON(xy(0, 0), xy(4.5f, 0), xy(7.4f, 3), xy(9, 9), xy(9.4f, 18),
                                                   xy(10.4f, 20), xy(8.8f, 20), xy(8, 17), xy(0, 17))});
    sculpt_part(model, &FOUNDRY_YELLOW_HEAT, 0);
    sculpt_egg(model, xyz(0, 19.2f, 0), xyz(8.8f, 1.2f, 8.8f));
    sculpt_pop(model);
}
