// The Mint's floors, and the list of all its surfaces.
#include "noise.h"
#include "picture.h"
#include "plating.h"
#include "walls.h"

enum { SPILT_COINS = 26 };

static const float COIN_RADIUS = 0.021f;
static const float GRATING_REACH = 0.36f;
static const float IN_BLAST = 1;
static const float COLD = 0;

// Each lies on the last, and most are near one spill.
static Texel add_coins(Texel texel, vec2s at) {
    for (int i = 0; i < SPILT_COINS; i++) {
        vec2s out = polar(0.36f * noise_hash(i, 1) * noise_hash(i, 2) + 0.02f, noise_hash(i, 3));
        float radius = length(at.x - 0.44f - out.x, at.y - 0.58f - out.y) / COIN_RADIUS;
        float relief = ramp(0.7f, 0.8f, radius) + ramp(0.45f, 0.3f, radius);
        if (radius < 1)
            texel =
                (Texel){.colour = glms_vec3_scale(rgb(i % 5 ? 0xe8b040 : 0xb8c0c8), 0.75f + 0.2f * relief),
                        .height = 0.014f + 0.0012f * relief,
                        .gloss = 0.8f};
        else
            texel = texel_shade(texel, 1 - 0.5f * ramp(1.3f, 1, radius));
    }
    return texel;
}

static Texel plate_texel(G_GNUC_UNUSED const void *unused, vec2s at) {
    return add_coins(plating_courses(&PLATING_STEEL, at, xy(0.5f, 0.5f)), at);
}

static Texel melt(vec2s at) {
    float flow = noise_fractal(at, (Fractal){.across = 5, .up = 5, .octaves = 3, .seed = 9});
    float crust = ramp(0.006f, 0.035f, noise_shard(at, 8).edge) * ramp(0.15f, -0.2f, flow);
    float heat = 0.95f + 0.4f * flow - 0.5f * crust - glms_vec2_distance(at, xy(0.5f, 0.5f));
    return (Texel){.colour = plating_heat(heat), .height = -0.004f, .glow = 1};
}

static Texel grating_texel(G_GNUC_UNUSED const void *unused, vec2s at) {
    const float pitch = GRATING_REACH / 3;
    vec2s offset = glms_vec2_subs(at, 0.5f);
    float out = glm_max(fabsf(offset.x), fabsf(offset.y));
    if (out > GRATING_REACH + 0.03f)
        return plating_sheet(&PLATING_STEEL, 8, offset, xy(1, 1));
    if (out > GRATING_REACH)
        return (Texel){.colour = rgb(PLATING_COPPER.dull), .height = 0.014f, .gloss = 0.6f};
    float from_bar = pitch * glm_min(fabsf(fract((offset.x + offset.y) / pitch) - 0.5f),
                                     fabsf(fract((offset.x - offset.y) / pitch) - 0.5f));
    float bar = dome(from_bar / 0.018f);
    Texel iron = {.colour = mix(rgb(0x782c14), rgb(0x303850), ramp(0.4f, 0.85f, bar)),
                  .height = 0.01f * bar,
                  .gloss = 0.5f};
    return bar > 0 ? iron : melt(at);
}

const Picture MINT_SURFACE_PICTURES[] = {
    {.name = "mint-basalt", .surface = {SURFACE_UPRIGHT, mint_basalt_texel, NULL}},
    {.name = "mint-firebrick", .surface = {SURFACE_UPRIGHT, mint_firebrick_texel, NULL}},
    {.name = "mint-copper", .surface = {SURFACE_UPRIGHT, mint_copper_texel, NULL}},
    {.name = "mint-furnace", .surface = {SURFACE_UPRIGHT, mint_furnace_texel, &IN_BLAST}},
    {.name = "mint-cold-furnace", .surface = {SURFACE_UPRIGHT, mint_furnace_texel, &COLD}},
    {.name = "mint-door", .surface = {SURFACE_UPRIGHT, mint_door_texel, NULL}},
    {.name = "mint-trim", .surface = {SURFACE_UPRIGHT, mint_trim_texel, NULL}},
    {.name = "mint-plate", .surface = {SURFACE_LEVEL, plate_texel, NULL}},
    {.name = "mint-grating", .surface = {SURFACE_LEVEL, grating_texel, NULL}},
    {0},
};
