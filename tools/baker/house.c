#include "house.h"

#include "metal.h"
#include "palette.h"
#include "wood.h"

enum { COLOUR_PLASTER = 0xa8a08a, COLOUR_DAUB = 0x7e705c, COLOUR_SHUTTER_PAINT = 0x44655e };
enum { BRICKS_ACROSS = 9, BRICK_COURSES = 21 };

static const float PLINTH_TOP = 0.25f;
static const float COPING_BOTTOM = 1.15f;
static const float WINDOW_MIDDLE = 0.72f;
static const vec2s WINDOW_REACH = {{0.15f, 0.16f}};
static const float SHUTTER_BOARD = 0.05f;

// A course of equal stones, of which those clear of the borders are the face's own.
static Block course_block(const House *house, vec2s at, int stones, float shift, float height, int seed) {
    float along = fmodf(at.x * stones + shift, stones);
    bool is_shared = along < 2 || along > stones - 1;
    Block block = masonry_band_block((Band){.along = along,
                                            .across = at.y - height / 2,
                                            .stone_size = xy(1.0f / stones, height),
                                            .seed = seed + (is_shared ? 0 : 100 * house->face.seed)});
    block.cracks = house->face.masonry->wear.cracks;
    return block;
}

static Texel dressed_stone(const House *house, Block block, float proud) {
    Texel texel = block_texel(house->face.masonry->rock, block);
    texel.height += proud;
    return texel;
}

static Texel bricks(const House *house, vec2s at) {
    float height = (COPING_BOTTOM - PLINTH_TOP) / BRICK_COURSES;
    float sag = 0.004f * noise_fractal(at, (Fractal){.across = 4, .up = 8, .octaves = 3, .seed = 5});
    float up = (at.y - PLINTH_TOP + sag) / height + 1;
    int course = (int)up;
    float shift = 0.15f + 0.45f * (course % 2) + 0.2f * noise_hash(course, 3);
    Block block = course_block(house, xy(at.x, fract(up) * height), BRICKS_ACROSS, shift, height, course);
    Texel texel = block_small_texel(house->brick, block, 1.8f);
    // Some bricks were burnt in the kiln, and some have lost their faces to frost.
    float luck = noise_hash(block.id, 20);
    texel.height *= luck < 0.06f ? 0.3f : 1;
    return texel_shade(texel, luck < 0.16f ? 0.7f : 1);
}

static Texel add_plaster(const House *house, Texel texel, vec2s at) {
    float patches =
        masonry_noise(&house->face, at, (Fractal){.across = 2, .up = 3, .octaves = 5, .seed = 61});
    float own = ramp(0.02f, 0.2f, glm_min(at.x, 1 - at.x));
    float left = patches + house->plaster * own - 0.04f - 0.45f * ramp(0.5f, PLINTH_TOP, at.y);
    texel = texel_shade(texel, 1 - 0.55f * ramp(-0.04f, 0, left));
    if (left < 0)
        return texel;
    float mottle = noise_fractal(at, (Fractal){.across = 16, .up = 16, .octaves = 5, .seed = 63});
    Shard piece = noise_shard(xy(at.x + 0.012f * mottle + house->face.seed, at.y + 0.06f * patches), 5);
    float crack = ramp(0.005f, 0.001f, piece.edge) * ramp(0.4f, 0.15f, left) * own;
    float skim = ramp(0.06f, 0.072f, left + 0.1f * mottle);
    Texel plaster = {.colour = mix(rgb(COLOUR_DAUB), rgb(COLOUR_PLASTER), skim),
                     .height = 0.017f + 0.003f * skim + 0.0024f * mottle - 0.002f * crack,
                     .gloss = 0.05f};
    return texel_mix(texel, texel_shade(plaster, 0.95f + 0.16f * mottle - 0.5f * crack),
                     ramp(0, 0.012f, left));
}

// Here and below, `offset` is from the middle of the window.
static Texel shutters(vec2s offset, float inside) {
    int board = (int)floorf(offset.x / SHUTTER_BOARD) + 10;
    float grain = wood_grain(board, offset);
    bool has_snapped = board == 11 && offset.y > -0.03f + 0.05f * grain;
    Texel texel = {.colour = rgb(COLOUR_INK), .height = -0.015f};
    if (!has_snapped && fabsf(offset.x) > 0.003f) {
        texel = wood_beam(board, offset,
                          SHUTTER_BOARD * (0.5f - fabsf(fract(offset.x / SHUTTER_BOARD) - 0.5f)), 0);
        float paint = ramp(-0.15f, 0, grain + 1.2f * offset.y) * ramp(-0.004f, -0.001f, texel.height);
        texel.colour = mix(texel.colour, rgb(COLOUR_SHUTTER_PAINT), 0.85f * paint);
    }
    float from_hinge = fabsf(fabsf(offset.y) - 0.1f);
    if (from_hinge < 0.013f * ramp(0.01f, 0.05f, fabsf(offset.x))) {
        float nail =
            dome(length((fract(offset.x / SHUTTER_BOARD) - 0.5f) * SHUTTER_BOARD, from_hinge) / 0.007f);
        texel = texel_shade(metal_iron(offset, 0.005f + 0.005f * nail), 0.75f);
    }
    return texel_shade(texel, 0.35f + 0.75f * ramp(0, 0.025f, inside));
}

Texel house_add_shutters(const House *house, Texel texel, vec2s offset) {
    float inside = glm_min(WINDOW_REACH.x - fabsf(offset.x), WINDOW_REACH.y - fabsf(offset.y));
    if (inside > 0)
        return shutters(offset, inside);
    const Block surround[] = {
        block_oblong(91, xy(offset.x, offset.y - WINDOW_REACH.y - 0.04f), xy(0.46f, 0.085f)),
        block_oblong(95, xy(offset.x, offset.y + WINDOW_REACH.y + 0.026f), xy(0.43f, 0.058f)),
        block_oblong(offset.x < 0 ? 97 : 98, xy(fabsf(offset.x) - WINDOW_REACH.x - 0.022f, offset.y),
                     xy(0.052f, 2 * WINDOW_REACH.y + 0.01f)),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(surround); i++)
        if (surround[i].joint > -0.002f)
            return texel_shade(dressed_stone(house, surround[i], 0.012f), 1.15f);
    return texel;
}

// The frame stops short of the borders.
static Texel add_timbers(Texel texel, vec2s at) {
    const vec2s beams[][2] = {
        {xy(0.13f, 0.28f), xy(0.48f, 0.76f)}, {xy(0.87f, 0.28f), xy(0.52f, 0.76f)},
        {xy(0.12f, 0.88f), xy(0.33f, 1.13f)}, {xy(0.88f, 0.88f), xy(0.67f, 1.13f)},
        {xy(0.1f, 0.785f), xy(0.9f, 0.772f)}, {xy(0.496f, 0.25f), xy(0.505f, 1.15f)},
        {xy(0.1f, 0.28f), xy(0.9f, 0.28f)},   {xy(0.1f, 1.12f), xy(0.9f, 1.12f)},
        {xy(0.1f, 0.24f), xy(0.106f, 1.16f)}, {xy(0.902f, 0.24f), xy(0.895f, 1.16f)},
    };
    return wood_add_beams(texel, at, beams, G_N_ELEMENTS(beams));
}

Texel house_wall(const House *house, vec2s at) {
    return add_plaster(house, bricks(house, at), at);
}

static Texel storey(const House *house, vec2s at) {
    Texel texel = house_wall(house, at);
    if (house->front == HOUSE_WINDOW)
        texel = house_add_shutters(house, texel, xy(at.x - 0.5f, at.y - WINDOW_MIDDLE));
    if (house->front == HOUSE_TIMBERED)
        texel = add_timbers(texel, at);
    return texel_shade(texel, 1 - 0.45f * ramp(COPING_BOTTOM - 0.07f, COPING_BOTTOM, at.y));
}

static Texel unweathered(const House *house, vec2s at) {
    const float footing = 0.16f;
    if (at.y < footing)
        return dressed_stone(house, course_block(house, at, 4, 0.35f, footing, 40), 0.012f);
    if (at.y < PLINTH_TOP)
        return dressed_stone(
            house, course_block(house, xy(at.x, at.y - footing), 3, 0.6f, PLINTH_TOP - footing, 41), 0.012f);
    if (at.y < COPING_BOTTOM)
        return storey(house, at);
    // The coping overlaps the top, so that no mortar shows against the sky.
    Block coping = course_block(house, xy(at.x, at.y - COPING_BOTTOM), 4, 0.5f,
                                WALL_HEIGHT - COPING_BOTTOM + 0.008f, 42);
    return texel_shade(dressed_stone(house, coping, 0.02f), 1.15f);
}

Texel house_texel(const void *house, vec2s at) {
    return masonry_weather(&((const House *)house)->face, unweathered(house, at), at);
}
