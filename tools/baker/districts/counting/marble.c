#include "marble.h"

#include "noise.h"

static const struct {
    int dark, light, vein;
} QUARRIES[] = {
    [MARBLE_BLACK] = {0x2a2a30, 0x4a4a52, 0xb4aa94},
    [MARBLE_OXBLOOD] = {0x541c20, 0x8c3830, 0xd8b09c},
    [MARBLE_IVORY] = {0xa09880, 0xccc4ac, 0x645c54},
    [MARBLE_GREEN] = {0x1e4438, 0x447c64, 0xb0d0b8},
};

// Veins are parallel lines that noise has torn, and that swell and fade along their length.
static float veins(vec2s at, int slab, vec2s lines) {
    float tear = noise_fractal(at, (Fractal){.across = 3, .up = 3, .octaves = 6, .seed = slab + 40});
    float swell = noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 2, .seed = slab + 80});
    float off = fabsf(fract(glms_vec2_dot(at, lines) + 1.1f * tear) - 0.5f);
    return (ramp(0.025f, 0.004f, off) + 0.3f * ramp(0.14f, 0, off)) * ramp(-0.35f, 0.3f, swell);
}

Texel marble_texel(Marble marble, vec2s at, int slab) {
    at = xy(at.x + 3 + noise_hash(slab, 1), at.y + 3 + noise_hash(slab, 2));
    float cloud = noise_fractal(at, (Fractal){.across = 7, .up = 5, .octaves = 5, .seed = slab});
    vec3s colour =
        mix(rgb(QUARRIES[marble].dark), rgb(QUARRIES[marble].light), saturate(0.5f + 0.8f * cloud));
    float vein = saturate(0.45f * veins(at, slab, xy(3, 2)) + 0.2f * veins(at, slab + 5, xy(6, -3)));
    return (Texel){.colour = mix(colour, rgb(QUARRIES[marble].vein), vein), .gloss = 0.45f};
}

Texel marble_gold(vec2s at) {
    float tarnish = noise_fractal(at, (Fractal){.across = 16, .up = 16, .octaves = 3, .seed = 9});
    return (Texel){.colour = mix(rgb(0xd4ac54), rgb(0x987434), ramp(-0.2f, 0.6f, tarnish)), .gloss = 0.7f};
}

Texel marble_inlay(Texel ground, Texel inner, float distance, float lift) {
    inner.height += ground.height + lift * saturate(-distance / 0.012f);
    Texel texel = distance < 0 ? inner : ground;
    float joint = ramp(0.003f, 0.001f, fabsf(distance));
    texel.height -= 0.002f * joint;
    return texel_shade(texel, 1 - 0.6f * joint);
}

Texel marble_wire(Texel ground, vec2s at, float distance, float half_width) {
    if (fabsf(distance) > half_width)
        return texel_shade(ground, 0.55f + 0.45f * ramp(0, 0.005f, fabsf(distance) - half_width));
    Texel gold = marble_gold(at);
    gold.height = ground.height + 0.7f * half_width * dome(distance / half_width);
    return gold;
}

Texel marble_coin(Texel ground, vec2s from, float radius) {
    vec2s unit = glms_vec2_divs(from, radius);
    float out = length(unit.x, unit.y);
    if (out > 1)
        return texel_shade(ground, 0.5f + 0.5f * ramp(1, 1.12f, out));
    float eye = marble_eye_distance(unit, xy(0.62f, 0.3f));
    float relief = glm_max(ramp(0.76f, 0.84f, out), ramp(0.03f, -0.03f, eye) * ramp(0.19f, 0.25f, out));
    Texel gold = texel_shade(marble_gold(from), 0.68f + 0.32f * relief);
    gold.height = ground.height + 0.003f + 0.05f * radius * relief;
    return gold;
}

float marble_box_distance(vec2s from, vec2s reach) {
    return glm_max(fabsf(from.x) - reach.x, fabsf(from.y) - reach.y);
}

float marble_eye_distance(vec2s from, vec2s reach) {
    float radius = (reach.x * reach.x + reach.y * reach.y) / (2 * reach.y);
    return length(from.x, fabsf(from.y) + radius - reach.y) - radius;
}
