// What stands on top of a wall under the open sky. Each is an upright face, with the sky cut out of it.
#include "facade.h"
#include "palette.h"
#include "picture.h"
#include "polygon.h"
#include "street_theme.h"
#include "wood.h"

static const Texel SKY = {.gap = 1};

static const Rock SLATE = {.cool = 0x48566c,
                           .warm = 0x6c7480,
                           .mortar = 0x14161c,
                           .brightness = 1,
                           .roughness = 0.7f,
                           .chipping = 1.2f};
static const Masonry TOWER = {.rock = &STREET_LIMESTONE,
                              .courses = 13,
                              .stones_per_course = 5,
                              .seed = 14,
                              .wear = {.cracks = 0.2f, .streaks = 0.7f}};
static const MasonryFace TOWER_FACE = {&TOWER, .seed = 1, .wear = {.cracks = 0.3f, .streaks = 0.7f}};

static const Window DARK_WINDOW = {{.half_width = 0.085f, .spring = 0.22f, .is_flat = true},
                                   .glass = {0x141c28, 0x34485c}};
static const Window LIT_WINDOW = {
    {.half_width = 0.085f, .spring = 0.22f, .is_flat = true}, .glass = {0xffb848, 0xff8420}, .is_lit = true};

static Texel upper_wall(const House *house, vec2s at) {
    return house_wall(house, xy(at.x, at.y + 0.6f));
}

// Keeps what is `inside` the outline, and inks its edge.
static Texel cut_out(Texel texel, float inside) {
    return inside < 0 ? SKY : texel_shade(texel, 0.4f + 0.6f * ramp(0.002f, 0.008f, inside));
}

static Texel slates(vec2s at) {
    const vec2s size = {{0.07f, 0.052f}};
    int course = (int)(at.y / size.y);
    Block slate = masonry_band_block((Band){.along = at.x / size.x + 0.5f * course + 9,
                                            .across = (fract(at.y / size.y) - 0.5f) * size.y,
                                            .stone_size = size,
                                            .seed = course});
    return texel_shade(block_small_texel(&SLATE, slate, 2.2f), 1.25f - 0.65f * fract(at.y / size.y));
}

static Texel add_chimney(Texel texel, vec2s at, float x, float top) {
    float inside = glm_min((at.y > top - 0.05f ? 0.085f : 0.068f) - fabsf(at.x - x), top - at.y);
    const House flue = {STREET_BARE_HOUSE.face, STREET_BARE_HOUSE.brick, .plaster = -1};
    return texel.gap > 0 && at.y > 0.3f ? cut_out(texel_shade(upper_wall(&flue, at), 0.85f), inside) : texel;
}

static Texel timbered_gable(const void *window, vec2s at) {
    const vec2s beams[][2] = {
        {xy(0.06f, 0.05f), xy(0.3f, 0.48f)}, {xy(0.3f, 0.04f), xy(0.3f, 0.76f)},
        {xy(0.03f, 0), xy(0.035f, 0.5f)},    {xy(0.5f, 0.5f), xy(0.5f, 1.05f)},
        {xy(0.5f, 0.56f), xy(0.33f, 0.82f)}, {xy(0, 0.5f), xy(0.6f, 0.5f)},
        {xy(0, 0.03f), xy(0.6f, 0.03f)},     {xy(0.005f, 0.5f), xy(0.54f, 1.14f)},
    };
    vec2s folded = xy(0.5f - fabsf(at.x - 0.5f), at.y);
    float under_roof = 0.64f * (0.57f + 1.196f * folded.x - at.y);
    Texel texel =
        facade_add_window(upper_wall(&STREET_PLASTERED_HOUSE, at), window, xy(at.x - 0.5f, at.y - 0.17f));
    texel = texel_shade(texel, 1 - 0.5f * ramp(0.16f, 0.07f, under_roof));
    texel = under_roof < 0.022f ? slates(at) : wood_add_beams(texel, folded, beams, G_N_ELEMENTS(beams));
    return add_chimney(cut_out(texel, under_roof), at, 0.83f, 1.06f);
}

// Crow steps, of which the right-hand ones have fallen.
static Texel stepped_gable(const void *house, vec2s at) {
    const Polygon outline =
        POLYGON(xy(-0.1f, -0.1f), xy(-0.1f, 0.52f), xy(0.11f, 0.52f), xy(0.11f, 0.68f), xy(0.22f, 0.68f),
                xy(0.22f, 0.85f), xy(0.33f, 0.85f), xy(0.33f, 1.02f), xy(0.43f, 1.02f), xy(0.43f, 1.15f),
                xy(0.57f, 1.15f), xy(0.57f, 1.02f), xy(0.67f, 1.02f), xy(0.67f, 0.85f), xy(0.72f, 0.81f),
                xy(0.71f, 0.68f), xy(0.78f, 0.64f), xy(0.8f, 0.5f), xy(0.9f, 0.46f), xy(0.92f, 0.38f),
                xy(1.1f, 0.36f), xy(1.1f, -0.1f));
    const Window loft = {.arch = {.half_width = 0.06f, .spring = 0.12f}};
    Texel texel = house_add_shutters(house, upper_wall(house, at), xy(at.x - 0.5f, at.y - 0.28f));
    texel = facade_add_window(texel, &loft, xy(at.x - 0.5f, at.y - 0.68f));
    return cut_out(texel, -polygon_distance(&outline, at));
}

static Texel rafters(vec2s at) {
    float from_rafter = 0.016f - 0.11f * fabsf(fract(at.x / 0.11f) - 0.5f);
    float from_batten = 0.006f - 0.104f * fabsf(fract(at.y / 0.104f) - 0.5f);
    float inside = glm_max(from_rafter, from_batten);
    return inside < 0 ? SKY : texel_shade(wood_beam((int)(at.x / 0.11f), at, inside, 0), 0.7f);
}

// Side on to the street, with a hole in it.
static Texel slate_roof(const void *house, vec2s at) {
    const float eaves = 0.16f;
    const vec2s plate[][2] = {{xy(0, eaves - 0.03f), xy(1, eaves - 0.03f)}};
    if (at.y < eaves)
        return texel_shade(wood_add_beams(upper_wall(house, at), at, plate, 1), 0.65f);
    float ridge = 0.74f - 0.035f * sinf(GLM_PIf * at.x);
    vec2s slate = xy(floorf(at.x / 0.035f) * 0.035f, floorf(at.y / 0.052f) * 0.052f);
    float tear = 0.09f * noise_fractal(slate, (Fractal){.across = 8, .up = 8, .octaves = 2, .seed = 3});
    bool is_hole = length(slate.x - 0.62f, slate.y - 0.56f) + tear < 0.19f && at.y < ridge - 0.025f;
    float inside = glm_min(ridge - at.y, 0.5f - fabsf(at.x - 0.5f) - 0.15f * (at.y - eaves));
    return is_hole ? rafters(at) : add_chimney(cut_out(slates(at), inside), at, 0.24f, 0.98f);
}

static Texel ruin(const void *house, vec2s at) {
    const vec2s charred[][2] = {{xy(0.62f, 0.05f), xy(0.64f, 0.72f)},
                                {xy(0.96f, 0.1f), xy(0.52f, 0.86f)},
                                {xy(0.3f, 0.47f), xy(0.8f, 0.4f)}};
    const Window hole = {.arch = {.half_width = 0.07f, .spring = 0.17f}};
    vec2s brick = xy(floorf(at.x * 18) / 18, at.y);
    float top =
        0.1f + 0.6f * ramp(0.62f, 0.25f, brick.x) * ramp(-0.25f, 0.15f, brick.x) +
        0.16f * noise_fractal(xy(brick.x, 0), (Fractal){.across = 8, .up = 8, .octaves = 2, .seed = 9});
    if (at.y > floorf(top / 0.043f) * 0.043f)
        return texel_shade(wood_add_beams(SKY, at, charred, G_N_ELEMENTS(charred)), 0.55f);
    return facade_add_window(upper_wall(house, at), &hole, xy(at.x - 0.25f, at.y - 0.16f));
}

// Merlons over a corbelled course, whose top is at `top`.
static Texel crenellated(const MasonryFace *face, vec2s at, float top, int merlons) {
    const float course = top - 0.34f;
    MasonryFace dry = *face;
    dry.wear.moss = 0;
    Texel texel = masonry_texel(&dry, at);
    float corbel = fabsf(fract(at.x * 2 * merlons) - 0.5f) / (2 * merlons);
    Block band = masonry_band_block(
        (Band){.along = at.x * 4, .across = at.y - course, .stone_size = xy(0.25f, 0.06f), .seed = 5});
    if (band.joint > 0 || (at.y > course - 0.1f && at.y < course && corbel < 0.032f))
        texel = texel_shade(
            block_small_texel(
                &STREET_LIMESTONE,
                band.joint > 0 ? band : block_oblong(3, xy(corbel, at.y - course + 0.06f), xy(0.064f, 0.08f)),
                1.4f),
            1.1f);
    else if (at.y < course)
        texel = texel_shade(texel, 1 - 0.6f * ramp(course - 0.17f, course - 0.03f, at.y));
    float from_crenel = (fabsf(fract(at.x * merlons) - 0.5f) - 0.2f) / merlons;
    return cut_out(texel, glm_min(top - at.y, glm_max(from_crenel, top - 0.17f - at.y)));
}

static Texel battlements(const void *face, vec2s at) {
    return crenellated(face, at, 0.72f, 3);
}

static Texel tower(const void *face, vec2s at) {
    const Window loophole = {{.half_width = 0.035f, .spring = 0.24f, .point = 0.04f},
                             .glass = {COLOUR_INK, 0x141c28}};
    return facade_add_window(crenellated(face, at, WALL_HEIGHT - 0.01f, 4), &loophole,
                             xy(at.x - 0.5f, at.y - 0.28f));
}

static Texel belfry(const void *face, vec2s at) {
    float across = fabsf(at.x - 0.5f);
    float gable = 0.55f * (1.24f - 1.6f * across - at.y);
    float pinnacle = glm_min(0.06f - fabsf(across - 0.44f), 0.2f * (1.02f - at.y) - fabsf(across - 0.44f));
    Texel texel = facade_add_rose(masonry_texel(face, at), 0.2f, xy(at.x - 0.5f, at.y - 0.4f));
    float inside = glm_max(gable, pinnacle);
    return cut_out(texel_shade(texel, inside < 0.04f ? 1.35f : 0.6f + 0.5f * ramp(0.04f, 0.08f, inside)),
                   inside);
}

const Picture ROOF_PICTURES[] = {
    {.name = "gable", .surface = {SURFACE_UPRIGHT, timbered_gable, &DARK_WINDOW}, .is_cutout = true},
    {.name = "lit-gable", .surface = {SURFACE_UPRIGHT, timbered_gable, &LIT_WINDOW}, .is_cutout = true},
    {.name = "stepped-gable",
     .surface = {SURFACE_UPRIGHT, stepped_gable, &STREET_BARE_HOUSE},
     .is_cutout = true},
    {.name = "slates", .surface = {SURFACE_UPRIGHT, slate_roof, &STREET_BARE_HOUSE}, .is_cutout = true},
    {.name = "ruin", .surface = {SURFACE_UPRIGHT, ruin, &STREET_BARE_HOUSE}, .is_cutout = true},
    {.name = "battlements", .surface = {SURFACE_UPRIGHT, battlements, &STREET_RAMPART}, .is_cutout = true},
    {.name = "tower", .surface = {SURFACE_UPRIGHT, tower, &STREET_RAMPART}, .is_cutout = true},
    {.name = "belfry", .surface = {SURFACE_UPRIGHT, belfry, &TOWER_FACE}, .is_cutout = true},
    {0},
};
