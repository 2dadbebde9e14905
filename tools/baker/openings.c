#include "openings.h"

#include "metal.h"
#include "palette.h"
#include "wood.h"

enum { COLOUR_MOONLIGHT = 0xa8dcf0 };
enum { ARCH_STONES = 9, JAMB_STONES = 5, GRATE_STONES = 14 };

// The game's door mesh must agree with this.
static const float ARCH_RADIUS = 0.37f;

static const float PLANK_WIDTH = 0.0675f;
static const float PLANK_DEPTH = -0.02f;
static const float SEAL_HEIGHT = 0.42f;
static const float LOWER_STRAP_HEIGHT = 0.17f;
static const float UPPER_STRAP_HEIGHT = 0.64f;

static const float GRATE_RADIUS = 0.2f;
static const float GRATE_RIM_RADIUS = 0.222f;
static const float GRATE_STONES_RADIUS = 0.3f;
static const float BAR_PITCH = 0.088f;

static Texel surround_texel(const Opening *opening, Band band, vec2s at) {
    Block block = masonry_band_block(band);
    block.cracks = opening->face->wear.cracks;
    Texel texel = masonry_weather(opening->face, block_texel(opening->surround, block), at);
    texel.height += 0.012f * ramp(0, 0.006f, block.joint);
    return texel;
}

// Here and below, x is measured from the middle of the door.
static Texel planks(float x, float y) {
    int plank = (int)floorf(x / PLANK_WIDTH) + 20;
    float from_gap = PLANK_WIDTH * (0.5f - fabsf(fract(x / PLANK_WIDTH) - 0.5f));
    float face = ramp(0.0005f, 0.0055f, from_gap);
    float grain = wood_grain(plank, xy(x, y));
    vec3s oak = wood_colour(plank);
    float rot = 0.4f * ramp(0.16f, 0, y + 0.1f * grain);
    return (Texel){.colour = glms_vec3_scale(oak, (0.3f + 0.7f * face) * (1 + 0.5f * grain) * (1 - rot)),
                   .height = PLANK_DEPTH - 0.007f * (1 - face) + 0.003f * grain,
                   .gloss = 0.1f};
}

static Texel add_straps(Texel texel, float x, float y) {
    float from_strap = glm_min(fabsf(y - LOWER_STRAP_HEIGHT), fabsf(y - UPPER_STRAP_HEIGHT));
    float cover = ramp(0.029f, 0.026f, from_strap);
    if (cover <= 0)
        return texel;
    float rivet = dome(length((fract(x / PLANK_WIDTH) - 0.5f) * PLANK_WIDTH, from_strap) / 0.013f);
    float height = PLANK_DEPTH + 0.006f + 0.004f * ramp(0.028f, 0.022f, from_strap) + 0.011f * rivet;
    return texel_mix(texel, metal_iron(xy(x, y), height), cover);
}

static Texel add_seal(Texel texel, float x, float y) {
    vec2s offset = xy(x, y - SEAL_HEIGHT);
    float outside = metal_seal_distance(offset);
    texel.colour = glms_vec3_scale(texel.colour, 1 - 0.55f * ramp(0.012f, 0, outside));
    if (outside > 0)
        return texel;
    Texel seal = metal_seal(offset);
    seal.height += PLANK_DEPTH + 0.004f;
    return seal;
}

static Texel door_leaves(float x, float y, float from_frame) {
    Texel texel = add_seal(add_straps(planks(x, y), x, y), x, y);
    Texel seam = {.colour = rgb(COLOUR_INK), .height = texel.height - 0.003f};
    texel = texel_mix(texel, seam, ramp(0.0026f, 0.001f, fabsf(x)));
    texel.colour = glms_vec3_scale(texel.colour, 0.5f + 0.5f * ramp(0, 0.04f, from_frame));
    return texel;
}

static Band door_surround(float x, float y, float radius) {
    float middle = (DOOR_RADIUS + ARCH_RADIUS) / 2;
    float width = ARCH_RADIUS - DOOR_RADIUS;
    if (y > DOOR_SPRING)
        return (Band){.along = atan2f(y - DOOR_SPRING, x) / GLM_PIf * ARCH_STONES,
                      .across = radius - middle,
                      .stone_size = xy(GLM_PIf * middle / ARCH_STONES, width),
                      .seed = 70};
    return (Band){.along = y / DOOR_SPRING * JAMB_STONES,
                  .across = radius - middle,
                  .stone_size = xy(DOOR_SPRING / JAMB_STONES, width),
                  .seed = x < 0 ? 71 : 72};
}

Texel opening_door_texel(const void *opening, vec2s at) {
    const Opening *door = opening;
    float x = at.x - 0.5f;
    float radius = length(x, glm_max(at.y - DOOR_SPRING, 0));
    if (radius < DOOR_RADIUS)
        return door_leaves(x, at.y, DOOR_RADIUS - radius);
    if (radius < ARCH_RADIUS)
        return surround_texel(door, door_surround(x, at.y, radius), at);
    Texel wall = masonry_texel(door->face, at);
    wall.colour = glms_vec3_scale(wall.colour, 1 - 0.3f * ramp(0.09f, 0, radius - ARCH_RADIUS));
    return wall;
}

static Texel grate_bars(vec2s offset) {
    float along_x = dome((fract(offset.y / BAR_PITCH) - 0.5f) * BAR_PITCH / 0.009f);
    float along_y = dome((fract(offset.x / BAR_PITCH) - 0.5f) * BAR_PITCH / 0.012f);
    if (along_x <= 0 && along_y <= 0)
        return (Texel){.colour = rgb(COLOUR_MOONLIGHT), .glow = 1};
    Texel bar = metal_iron(offset, along_y > 0 ? 0.006f + 0.012f * along_y : 0.009f * along_x);
    // Seen against the sky, the bars are nearly silhouettes.
    bar.colour = glms_vec3_scale(bar.colour, 0.5f);
    return bar;
}

Texel opening_grate_texel(const void *opening, vec2s at) {
    const Opening *grate = opening;
    vec2s offset = glms_vec2_subs(at, 0.5f);
    float radius = glms_vec2_norm(offset);
    if (radius < GRATE_RADIUS)
        return grate_bars(offset);
    if (radius < GRATE_RIM_RADIUS) {
        float across = 2 * glm_percent(GRATE_RADIUS, GRATE_RIM_RADIUS, radius) - 1;
        return metal_iron(offset, 0.014f + 0.012f * dome(across));
    }
    if (radius > GRATE_STONES_RADIUS)
        return masonry_texel(grate->face, at);
    float middle = (GRATE_RIM_RADIUS + GRATE_STONES_RADIUS) / 2;
    Band ring = {.along = atan2f(offset.y, offset.x) / (2 * GLM_PIf) * GRATE_STONES,
                 .across = radius - middle,
                 .stone_size =
                     xy(2 * GLM_PIf * middle / GRATE_STONES, GRATE_STONES_RADIUS - GRATE_RIM_RADIUS),
                 .seed = 80};
    return surround_texel(grate, ring, at);
}
