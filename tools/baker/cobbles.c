#include "cobbles.h"

enum { COLOUR_DARK_GRASS = 0x323f26, COLOUR_PALE_GRASS = 0x626c40, COLOUR_WATER = 0x2c4864 };
enum { NEIGHBOURS = 9, BLADES = 15 };

static const float ROUNDING = 0.0075f;
static const Fractal GROWTH = {.across = 4, .up = 4, .octaves = 2, .seed = 30};

// The middle of a sett. The courses repeat beyond the borders.
static Block sett_near(const MasonryFace *face, vec2s at, int neighbour) {
    int rows = face->masonry->courses;
    int columns = face->masonry->stones_per_course;
    int row = (int)floorf(at.y * rows) + neighbour / 3 - 1;
    int own_row = (row + rows) % rows;
    float shift = 0.5f * (own_row % 2) + 0.3f * noise_hash(own_row, face->masonry->seed);
    int column = (int)floorf(at.x * columns - shift) + neighbour % 3 - 1;
    int own_column = (column + 2 * columns) % columns;
    int place = (int)(65535 * noise_hash(own_row * columns + own_column, face->masonry->seed));
    vec2s middle = xy((column + shift + 0.25f + 0.5f * noise_hash(place, 1)) / columns,
                      (row + 0.35f + 0.3f * noise_hash(place, 2)) / rows);
    bool is_shared = own_row == 0 || own_row == rows - 1 || own_column == 0 || own_column >= columns - 2;
    return (Block){.id = place + (is_shared ? 0 : 977 * face->seed), .offset = glms_vec2_sub(at, middle)};
}

// A sett takes the ground that is nearest to it. A soft minimum over its sides rounds the corners off.
static Block sett_at(const MasonryFace *face, vec2s at) {
    Block setts[NEIGHBOURS];
    int nearest = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        setts[i] = sett_near(face, at, i);
        if (glms_vec2_norm2(setts[i].offset) < glms_vec2_norm2(setts[nearest].offset))
            nearest = i;
    }
    Block sett = setts[nearest];
    float sum = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        float apart = glms_vec2_distance(setts[i].offset, sett.offset);
        if (i != nearest)
            sum += expf((glms_vec2_norm2(sett.offset) - glms_vec2_norm2(setts[i].offset)) /
                        (2 * apart * ROUNDING));
    }
    sett.joint = -ROUNDING * logf(sum);
    sett.cracks = face->masonry->wear.cracks;
    return sett;
}

// Tufts take root in the joints, and spread their blades over the stones.
static Texel add_grass(const MasonryFace *face, Texel texel, vec2s at) {
    const float tufts_per_unit = 19;
    Shard tuft = noise_shard(at, tufts_per_unit);
    vec2s root = glms_vec2_sub(at, glms_vec2_divs(tuft.offset, tufts_per_unit));
    if (glm_max(fabsf(root.x - 0.5f), fabsf(root.y - 0.5f)) > 0.475f || sett_at(face, root).joint > 0.011f ||
        masonry_noise(face, root, GROWTH) < -0.05f)
        return texel;
    float out = glms_vec2_norm(tuft.offset);
    float around = BLADES * fract(atan2f(tuft.offset.y, tuft.offset.x) / (2 * GLM_PIf) + 0.15f * out);
    float lean = cosf(2 * GLM_PIf * ((floorf(around) + 0.5f) / BLADES + noise_hash(tuft.id, 3)));
    float reach = 0.1f + (0.4f + 0.3f * lean) * noise_hash(tuft.id, 10 + (int)around);
    if (fabsf(fract(around) - 0.5f) > 0.55f * (1 - out / reach))
        return texel;
    return (Texel){.colour =
                       mix(rgb(COLOUR_DARK_GRASS), rgb(COLOUR_PALE_GRASS), saturate(1.6f * out / reach)),
                   .height = glm_max(texel.height + 0.001f, 0.016f)};
}

// The ground dips, and water fills it to one level.
static Texel add_puddle(Texel texel, vec2s at, float radius) {
    float shore = noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 2, .seed = 47});
    float out = length(at.x - 0.5f, 1.15f * (at.y - 0.48f)) / radius + 0.3f * shore;
    float wet = ramp(1.25f, 0.9f, out);
    texel = texel_shade(texel, 1 - 0.25f * wet);
    texel.gloss = glm_lerp(texel.gloss, 0.7f, wet);
    texel.height -= 0.052f * ramp(1.25f, 0.3f, out);
    const float level = -0.004f;
    float depth = level - texel.height;
    float ripple = sinf(130 * length(at.x - 0.46f, at.y - 0.5f)) * ramp(0.8f, 0.2f, out);
    Texel water = {.colour = mix(texel.colour, rgb(COLOUR_WATER),
                                 0.45f + 0.25f * ramp(0, 0.03f, depth) + 0.14f * ripple),
                   .height = level + 0.0012f * ripple,
                   .gloss = 1,
                   .glow = 0.6f};
    return texel_mix(texel, water, ramp(0, 0.002f, depth));
}

Texel cobbles_texel(const void *cobbles, vec2s at) {
    const Cobbles *road = cobbles;
    const Rock *rock = road->face.masonry->rock;
    Block sett = sett_at(&road->face, at);
    Texel texel = block_texel(rock, sett);
    float crown = sinf(GLM_PI_2f * saturate(sett.joint / 0.045f));
    texel.height += 0.011f * crown;
    texel = masonry_weather(&road->face, texel_shade(texel, 0.8f + 0.28f * crown), at);
    float growth = masonry_noise(&road->face, at, GROWTH);
    texel = block_add_moss(rock, texel, at, (0.4f + 0.6f * growth) * ramp(0.018f, 0.004f, sett.joint));
    texel = add_grass(&road->face, texel, at);
    return road->puddle_radius > 0 ? add_puddle(texel, at, road->puddle_radius) : texel;
}
