#include "metal.h"

#include "noise.h"
#include "palette.h"

enum { COLOUR_OLD_IRON = 0x505359, COLOUR_VERDIGRIS = 0x35605a, SEAL_RAYS = 8 };

static const float DISC_RADIUS = 0.113f;

static float pitting(vec2s at) {
    return noise_fractal(at, (Fractal){.across = 32, .up = 32, .octaves = 4, .seed = 2});
}

Texel metal_iron(vec2s at, float height) {
    float pits = pitting(at);
    float rust =
        ramp(-0.1f, 0.4f, noise_fractal(at, (Fractal){.across = 16, .up = 16, .octaves = 5, .seed = 8}));
    return (Texel){.colour = mix(rgb(COLOUR_OLD_IRON), rgb(COLOUR_RUST), rust),
                   .height = height + 0.001f * pits * (1 + rust),
                   .gloss = glm_lerp(0.6f, 0.2f, rust)};
}

Texel metal_brass(vec2s at, float height, float tarnish) {
    return (Texel){.colour = mix(rgb(COLOUR_BRASS), rgb(COLOUR_VERDIGRIS), tarnish),
                   .height = height + 0.0009f * pitting(at),
                   .gloss = glm_lerp(0.7f, 0.3f, tarnish)};
}

float metal_seal_distance(vec2s offset) {
    float turns = atan2f(offset.y, offset.x) / (2 * GLM_PIf);
    float on_ray = fabsf(2 * fract(turns * SEAL_RAYS) - 1);
    return glms_vec2_norm(offset) - glm_lerp(DISC_RADIUS, SEAL_RADIUS, on_ray * on_ray * on_ray);
}

static float seal_relief(vec2s offset) {
    float radius = glms_vec2_norm(offset);
    float plate = 0.008f * ramp(0, -0.005f, metal_seal_distance(offset));
    float rays = 0.008f * ramp(0.108f, 0.118f, radius) * saturate(-metal_seal_distance(offset) / 0.014f);
    float rim = 0.01f * dome((radius - 0.101f) / 0.011f);
    float from_lid = fabsf(length(offset.x, fabsf(offset.y) + 0.051f) - 0.09f);
    float lids = 0.009f * ramp(0.0075f, 0.002f, from_lid);
    float iris = 0.015f * dome(radius / 0.028f);
    return plate + rays + rim + lids + iris;
}

Texel metal_seal(vec2s offset) {
    float pits = pitting(offset);
    float height = seal_relief(offset);
    float tarnish = 0.85f * ramp(0.0125f, 0.004f, height + 0.007f * pits);
    Texel brass = metal_brass(offset, height, tarnish);
    Texel pupil = {.colour = rgb(COLOUR_INK), .height = 0.014f};
    return texel_mix(brass, pupil, ramp(1.1f, 0.85f, length(offset.x / 0.008f, offset.y / 0.022f)));
}
