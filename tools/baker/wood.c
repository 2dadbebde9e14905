#include "wood.h"

#include "noise.h"

enum { COLOUR_DARK_OAK = 0x3e2e22, COLOUR_PALE_OAK = 0x6a5038 };

static const float BEAM_REACH = 0.031f;

float wood_grain(int plank, vec2s at) {
    vec2s timber = xy(at.x + plank * 0.3f, at.y + noise_hash(plank, 1));
    timber.x += 0.008f * noise_fractal(timber, (Fractal){.across = 10, .up = 5, .octaves = 2, .seed = 17});
    return noise_fractal(timber, (Fractal){.across = 64, .up = 3, .octaves = 3, .seed = 7});
}

vec3s wood_colour(int plank) {
    return mix(rgb(COLOUR_DARK_OAK), rgb(COLOUR_PALE_OAK), 0.2f + 0.8f * noise_hash(plank, 2));
}

Texel wood_beam(int plank, vec2s at, float inside, float height) {
    float grain = wood_grain(plank, at);
    float face = ramp(0, 0.006f, inside + 0.002f * grain) * (1 - 0.7f * ramp(-0.4f, -0.55f, grain));
    return (Texel){.colour = glms_vec3_scale(wood_colour(plank), (0.25f + 0.75f * face) * (1 + 0.5f * grain)),
                   .height = height - 0.006f * (1 - face) + 0.002f * grain,
                   .gloss = 0.1f};
}

Texel wood_add_beams(Texel texel, vec2s at, const vec2s beams[][2], int count) {
    for (int i = 0; i < count; i++) {
        vec2s run = glms_vec2_sub(beams[i][1], beams[i][0]);
        vec2s along = glms_vec2_normalize(run);
        vec2s offset = glms_vec2_sub(at, beams[i][0]);
        vec2s local = xy(glms_vec2_cross(offset, along), glms_vec2_dot(offset, along));
        float from_end = glm_min(local.y, glms_vec2_norm(run) - local.y);
        float inside = glm_min(BEAM_REACH - fabsf(local.x), from_end);
        if (inside < 0)
            continue;
        float peg = dome(length(local.x, from_end - 0.055f) / 0.008f);
        texel = texel_shade(wood_beam(i + 3, local, inside, 0.028f + 0.0005f * i + 0.005f * peg), 0.8f);
    }
    return texel;
}
