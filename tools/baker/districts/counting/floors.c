// The chequered floor and the coffered ceiling.
#include "counting.h"
#include "marble.h"
#include "noise.h"

enum { CHEQUERS = 2, COFFERS = 2 };

// The squares lie cornerwise. One that the border cuts is the same slab on both sides of it.
static Texel chequer_texel(const void *design G_GNUC_UNUSED, vec2s at) {
    vec2s turned = xy((at.x + at.y) * CHEQUERS, (at.x - at.y + 1) * CHEQUERS);
    int along = (int)turned.x, across = (int)turned.y;
    int slab = (along + across) % (2 * CHEQUERS) * 7 + (along - across + 4 * CHEQUERS) % (2 * CHEQUERS);
    float side = 1 / (GLM_SQRT2f * CHEQUERS);
    vec2s from = xy((fract(turned.x) - 0.5f) * side, (fract(turned.y) - 0.5f) * side);
    float edge = marble_box_distance(from, xy(side / 2, side / 2));
    Texel square = marble_texel((along + across) % 2 ? MARBLE_IVORY : MARBLE_BLACK, from, slab);
    float dust = noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 5, .seed = 6});
    square = texel_shade(square, 0.84f + 0.3f * dust);
    square.gloss -= 0.5f * glm_max(dust, 0);
    square.height = 0.003f * ramp(0, -0.008f, edge);
    return texel_shade(square, 0.4f + 0.6f * ramp(0, -0.004f, edge));
}

static Texel medallion_texel(const void *design, vec2s at) {
    vec2s from = glms_vec2_subs(at, 0.5f);
    float ring = length(from.x, from.y) - 0.345f;
    Texel texel = ring < 0 ? marble_texel(MARBLE_OXBLOOD, at, 3) : chequer_texel(design, at);
    return marble_coin(marble_wire(texel, at, ring, 0.008f), from, 0.2f);
}

static Texel coffer_texel(const void *design G_GNUC_UNUSED, vec2s at) {
    vec2s from = xy((fract(at.x * COFFERS) - 0.5f) / COFFERS, (fract(at.y * COFFERS) - 0.5f) / COFFERS);
    float octagon = glm_max(marble_box_distance(from, xy(0.2f, 0.2f)),
                            (fabsf(from.x) + fabsf(from.y) - 0.29f) / GLM_SQRT2f);
    Texel rib = marble_texel(MARBLE_BLACK, xy(fabsf(from.x), fabsf(from.y)), 6);
    int coffer = (int)(at.x * COFFERS) + COFFERS * (int)(at.y * COFFERS);
    Texel texel = marble_inlay(rib, marble_texel(MARBLE_GREEN, at, coffer), octagon, -0.015f);
    texel = marble_wire(texel, at, octagon, 0.009f);
    texel = marble_wire(texel, at, octagon + 0.05f, 0.003f);
    texel = marble_inlay(texel, marble_gold(at), 0.45f - fabsf(from.x) - fabsf(from.y), 0.008f);
    return marble_coin(texel, from, 0.055f);
}

const Picture COUNTING_FLOOR_PICTURES[] = {
    {.name = "counting-chequer", .surface = {SURFACE_LEVEL, chequer_texel, NULL}},
    {.name = "counting-medallion", .surface = {SURFACE_LEVEL, medallion_texel, NULL}},
    {.name = "counting-coffers", .surface = {SURFACE_LEVEL, coffer_texel, NULL}},
    {0},
};
