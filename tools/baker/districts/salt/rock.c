#include "rock.h"

#include "noise.h"

enum { POCKET_CRYSTALS = 46 };

static const float WALL_FACETS = 6.5f, BED_CHIPS = 17;

// From the floor up, each with the height of its top.
static const struct {
    float top;
    int colour;
} BEDS[] = {
    {0.07f, 0x5c5460}, {0.17f, 0x8c848c}, {0.19f, 0x443c48}, {0.3f, 0xb07c80},  {0.34f, 0xc8a8a4},
    {0.47f, 0xc8c0c0}, {0.49f, 0x6c6470}, {0.54f, 0xb8b0b4}, {0.63f, 0xa87074}, {0.66f, 0xc49490},
    {0.68f, 0x504854}, {0.8f, 0xc4bcbc},  {0.86f, 0x88808c}, {0.94f, 0xb88888}, {0.96f, 0x504854},
    {1.1f, 0xb0a8ac},  {9, 0x7c7480},
};

// Shards do not repeat, so those that belong just past the far edges are brought round from the near ones.
static Shard tiling_shard(vec2s at, float shards_per_unit, bool is_level) {
    Shard shard = noise_shard(at, shards_per_unit);
    for (int turn = 1; turn < (is_level ? 4 : 2); turn++) {
        vec2s moved = xy(at.x - (turn & 1), at.y - (turn >> 1));
        Shard other = noise_shard(moved, shards_per_unit);
        vec2s point = glms_vec2_sub(moved, glms_vec2_divs(other.offset, shards_per_unit));
        float reach = -0.9f / shards_per_unit;
        if (point.x > reach && point.y > reach)
            shard = other;
    }
    return shard;
}

static vec3s bed_colour(float level) {
    size_t bed = 0;
    while (BEDS[bed].top < level)
        bed++;
    return rgb(BEDS[bed].colour);
}

// Each facet was taken off by a run of blows, all the one way.
static float pick_marks(Shard facet) {
    vec2s way = polar(1, (noise_hash(facet.id, 5) < 0.7f ? 0.1f : 0.42f) + 0.05f * noise_hash(facet.id, 6));
    float along = glms_vec2_cross(way, facet.offset);
    float across = 5.5f * (glms_vec2_dot(way, facet.offset) + 0.35f * along * along);
    float shift = 0.5f * noise_hash(facet.id + (int)floorf(across), 7) - 0.25f;
    float groove = saturate(1 - 3.4f * fabsf(fract(across) - 0.5f) - 2.3f * fabsf(along + shift));
    return noise_hash(facet.id, 8) < 0.6f ? groove * ramp(0, 0.02f, facet.edge) : 0;
}

static float facet_height(Shard facet, float tilt) {
    vec2s slope = polar(tilt, noise_hash(facet.id, 3));
    return glms_vec2_dot(slope, facet.offset) * ramp(-0.01f, 0.02f, facet.edge) +
           0.3f * tilt * glms_vec2_norm2(facet.offset);
}

Texel salt_rock_wall(vec2s at, int seed) {
    float middle = sinf(GLM_PIf * at.x);
    Shard facet = tiling_shard(at, WALL_FACETS, false);
    float level = at.y + 0.07f * noise_fractal(at, (Fractal){.across = 2, .up = 2, .octaves = 4, .seed = 3}) +
                  0.13f * middle * middle *
                      noise_fractal(at, (Fractal){.across = 2, .up = 1, .octaves = 1, .seed = seed}) +
                  0.014f * noise_hash(facet.id, 4);
    float laminae = noise_fractal(xy(at.x, level), (Fractal){.across = 2, .up = 70, .octaves = 2, .seed = 9});
    float groove = pick_marks(facet);
    Shard grain = noise_shard(at, 55);
    float crack =
        ramp(0.005f, 0.001f, facet.edge) * ramp(-0.1f, 0.15f, noise_fractal(at, (Fractal){4, 4, 1, 12}));
    float shade = 0.8f + 0.2f * laminae + 0.12f * noise_hash(facet.id, 9) + 0.1f * noise_hash(grain.id, 3);
    return (Texel){.colour = glms_vec3_scale(bed_colour(level), 0.92f * shade * (1 - 0.6f * crack)),
                   .height = facet_height(facet, 0.022f) - 0.007f * groove - 0.002f * crack,
                   .gloss = 0.4f};
}

Texel salt_rock_bed(vec2s at) {
    Shard plate = tiling_shard(at, 4.5f, true);
    Shard chip = tiling_shard(at, BED_CHIPS, true);
    vec2s chip_point = glms_vec2_sub(at, glms_vec2_divs(chip.offset, BED_CHIPS));
    float cloud = noise_fractal(chip_point, (Fractal){.across = 4, .up = 4, .octaves = 2, .seed = 21});
    float crust = ramp(0.016f, 0.011f, plate.edge + 0.012f * noise_hash(chip.id, 5) - 0.012f * cloud);
    vec3s colour = mix(rgb(0x68606c), rgb(0x887880), saturate(noise_hash(plate.id, 4) + cloud));
    Texel bed = {.colour = glms_vec3_scale(colour, 0.85f + 0.3f * cloud + 0.22f * noise_hash(chip.id, 4)),
                 .height = facet_height(plate, 0.008f) + facet_height(chip, 0.007f),
                 .gloss = 0.2f};
    return texel_mix(bed, (Texel){.colour = rgb(0xa8a0a4), .height = 0.006f, .gloss = 0.4f}, 0.7f * crust);
}

// A cube's corner, pointing out: three faces, each with its own tone.
static Texel add_cube(Texel texel, vec2s offset, float radius, int id) {
    float reach = 0;
    int nearest = 0;
    for (int face = 0; face < 3; face++) {
        float turn = noise_hash(id, 4) + face / 3.0f;
        float out = glm_max(glms_vec2_dot(offset, polar(1, turn - 1 / 12.0f)),
                            glms_vec2_dot(offset, polar(1, turn + 1 / 12.0f)));
        if (out > reach) {
            reach = out;
            nearest = face;
        }
    }
    if (reach > radius)
        return texel;
    float slope = glms_vec2_dot(offset, polar(1, noise_hash(id, 4) + nearest / 3.0f));
    vec3s colour = mix(rgb(0x9070e0), rgb(0xe0d0f8), noise_hash(id, 5));
    float tone = (0.6f + 0.2f * nearest) * (0.2f + 0.8f * ramp(0, 0.004f, radius - reach));
    return (Texel){
        .colour = glms_vec3_scale(colour, tone), .height = 0.02f - 0.6f * slope, .gloss = 0.8f, .glow = 0.6f};
}

Texel salt_rock_add_pocket(Texel rock, vec2s at, vec2s centre, vec2s size) {
    vec2s offset = glms_vec2_sub(at, centre);
    float out = length(offset.x / size.x, (offset.y - 0.3f * offset.x) / size.y) +
                0.3f * noise_fractal(at, (Fractal){.across = 8, .up = 8, .octaves = 2, .seed = 5});
    if (out > 1.7f)
        return rock;
    Texel texel =
        texel_mix(rock, (Texel){.colour = rgb(0x281c3c), .height = -0.025f}, ramp(1.05f, 0.9f, out));
    for (int i = POCKET_CRYSTALS; i > 0; i--) {
        float share = sqrtf((float)i / POCKET_CRYSTALS);
        vec2s place = glms_vec2_mul(polar(0.9f * share, 0.382f * i), size);
        place.y += 0.3f * place.x;
        texel = add_cube(texel, glms_vec2_sub(offset, place),
                         0.045f - 0.034f * share + 0.012f * noise_hash(i, 6), i);
    }
    return texel;
}
