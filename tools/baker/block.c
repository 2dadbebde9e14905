#include "block.h"

#include "noise.h"

enum { TRAIT_LIFT = 3, TRAIT_TILT_X, TRAIT_TILT_Y, TRAIT_TINT, TRAIT_CRACKED, TRAIT_X, TRAIT_Y, TRAIT_SHADE };

static const float CORNER_RADIUS = 0.018f;
static const float PILLOW_WIDTH = 0.019f;
static const float PILLOW_HEIGHT = 0.0155f;

// The noises of the rock that a stone was cut from.
typedef struct {
    vec2s at;
    float patches, grain, grit;
    Shard facet;
} Quarry;

static Quarry quarry_at(Block block) {
    vec2s origin = xy(1 + 9 * noise_hash(block.id, TRAIT_X), 1 + 9 * noise_hash(block.id, TRAIT_Y));
    Quarry quarry = {.at = glms_vec2_add(origin, block.offset)};
    quarry.patches = noise_fractal(quarry.at, (Fractal){.across = 8, .up = 8, .octaves = 5, .seed = 9});
    quarry.grain = noise_fractal(quarry.at, (Fractal){.across = 32, .up = 32, .octaves = 3, .seed = 3});
    quarry.grit = noise_fractal(quarry.at, (Fractal){.across = 150, .up = 150, .octaves = 1, .seed = 14});
    quarry.facet =
        noise_shard(glms_vec2_add(quarry.at, xy(quarry.grain * 0.004f, quarry.patches * 0.012f)), 18);
    return quarry;
}

static float signed_trait(int id, int trait) {
    return noise_hash(id, trait) - 0.5f;
}

static float crack_depth(Block block, const Quarry *quarry) {
    if (noise_hash(block.id, TRAIT_CRACKED) >= block.cracks)
        return 0;
    Shard piece =
        noise_shard(glms_vec2_add(quarry->at, xy(quarry->patches * 0.022f, quarry->grain * 0.006f)), 4);
    return ramp(0.005f + 0.003f * quarry->patches, 0.001f, piece.edge);
}

// Each stone sits a little proud and askew.
static float seating(Block block) {
    return 0.01f * noise_hash(block.id, TRAIT_LIFT) +
           0.045f * block.offset.x * signed_trait(block.id, TRAIT_TILT_X) +
           0.08f * block.offset.y * signed_trait(block.id, TRAIT_TILT_Y);
}

static float relief(const Quarry *quarry) {
    Shard facet = quarry->facet;
    float slope = facet.offset.x * signed_trait(facet.id, TRAIT_TILT_X) +
                  facet.offset.y * signed_trait(facet.id, TRAIT_TILT_Y);
    float chisel_marks = 0.01f * slope * ramp(0, 0.012f, facet.edge);
    float flakes =
        0.003f * ramp(0.06f, 0.1f, quarry->patches) - 0.0018f * ramp(-0.26f, -0.3f, quarry->patches);
    float pits = 0.0016f * ramp(0.62f, 0.8f, quarry->grit - 0.6f * quarry->grain);
    return chisel_marks + flakes - pits + 0.0018f * quarry->grain + 0.0003f * quarry->grit;
}

// How far the edge has broken back. Most facets are whole; a few have lost a flake.
static float chip_depth(const Quarry *quarry) {
    float bite = noise_hash(quarry->facet.id, TRAIT_CRACKED);
    return 0.013f * bite * bite * bite * bite * ramp(0, 0.014f, quarry->facet.edge) + 0.003f * quarry->grain;
}

Block block_oblong(int id, vec2s offset, vec2s size) {
    float x = fabsf(offset.x) - size.x / 2 + CORNER_RADIUS;
    float y = fabsf(offset.y) - size.y / 2 + CORNER_RADIUS;
    float outside = length(glm_max(x, 0), glm_max(y, 0)) + glm_min(glm_max(x, y), 0);
    return (Block){.id = id, .offset = offset, .joint = CORNER_RADIUS - outside};
}

Texel block_texel(const Rock *rock, Block block) {
    Quarry quarry = quarry_at(block);
    float inside = block.joint - 0.0022f - rock->chipping * chip_depth(&quarry);
    float crack = crack_depth(block, &quarry);
    float shade = 0.72f + 0.4f * noise_hash(block.id, TRAIT_SHADE) + 0.18f * quarry.patches +
                  0.14f * quarry.grain + 0.07f * quarry.grit;
    vec3s tint = mix(rgb(rock->cool), rgb(rock->warm), noise_hash(block.id, TRAIT_TINT));
    Texel stone = {
        .colour = glms_vec3_scale(tint, rock->brightness * shade * (1 - 0.6f * crack)),
        .height = PILLOW_HEIGHT * sqrtf(saturate(inside / PILLOW_WIDTH)) + seating(block) +
                  rock->roughness * relief(&quarry) - 0.006f * crack,
        .gloss = 0.2f,
    };
    Texel mortar = {.colour = glms_vec3_scale(rgb(rock->mortar), 1 + 0.6f * quarry.grit),
                    .height = 0.002f * quarry.grain};
    return texel_mix(mortar, stone, ramp(-0.0015f, 0.003f, inside));
}

Texel block_small_texel(const Rock *rock, Block block, float factor) {
    block.offset = glms_vec2_scale(block.offset, factor);
    block.joint *= factor;
    Texel texel = block_texel(rock, block);
    texel.height /= factor;
    return texel;
}

Texel block_add_moss(const Rock *rock, Texel texel, vec2s at, float damp) {
    if (damp <= 0)
        return texel;
    float tufts = noise_fractal(at, (Fractal){.across = 64, .up = 64, .octaves = 3, .seed = 33});
    float shelter = ramp(0.022f, 0.006f, texel.height);
    float cover = ramp(0.42f, 0.6f, damp + 0.22f * (shelter + tufts)) * ramp(0, 0.15f, damp);
    Texel moss = {.colour = glms_vec3_scale(rgb(rock->moss), 1 + 0.7f * tufts),
                  .height = texel.height + 0.0018f * (1 + tufts)};
    return texel_mix(texel, moss, 0.85f * cover);
}
