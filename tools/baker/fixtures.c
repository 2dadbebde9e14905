// Surfaces for the things that the game builds into a cell: bars, stairs, spinners, traps and plaques.
#include "metal.h"
#include "palette.h"
#include "picture.h"
#include "script.h"
#include "stairway.h"
#include "stone_theme.h"
#include "wood.h"

enum { COLOUR_OLD_BLOOD = 0x30201a, COLOUR_BARE_WOOD = 0xd8c8a0, COLOUR_FORGE_SCALE = 0x3a3a3e };
enum { SPIRAL_ARMS = 3, RIM_STONES = 16, TRAP_HOLES_ACROSS = 4, PLAQUE_LINES = 3, PLAQUE_LETTERS = 11 };

static const float MOSAIC_RADIUS = 0.4f;
static const float SPIRAL_TWIST = 5.2f;
static const float TILE_WIDTH = 0.04f;
static const float PLAQUE_HEIGHT = 0.26f / 0.44f;

static const Rock PALE_TILE = {.cool = 0x98988c,
                               .warm = 0xb8a888,
                               .mortar = 0x2b2824,
                               .brightness = 1,
                               .roughness = 0.6f,
                               .chipping = 0.6f};
static const Rock DARK_TILE = {.cool = 0x344858,
                               .warm = 0x486468,
                               .mortar = 0x1c1c1c,
                               .brightness = 1,
                               .roughness = 0.6f,
                               .chipping = 0.6f};

static const Stairway STAIR_UP = {&GAOL_PLAIN_WALL, &GAOL_FLAG_ROCK, .eye_height = 0.2f,
                                  .rise = 0.085f,   .tread = 0.125f, .far_light = 1.15f};
static const Stairway STAIR_DOWN = {&GAOL_PLAIN_WALL, &GAOL_FLAG_ROCK, .eye_height = 0.8f, .rise = -0.06f,
                                    .tread = 0.24f};

static Texel iron_texel(G_GNUC_UNUSED const void *design, vec2s at) {
    Shard dent = noise_shard(at, 26);
    Texel iron = metal_iron(glms_vec2_scale(at, 2), 0.003f * (glms_vec2_norm2(dent.offset) - 0.2f));
    iron.colour = mix(iron.colour, rgb(COLOUR_FORGE_SCALE), 0.45f);
    iron.gloss *= 1.4f;
    return iron;
}

// From 0 to 1 across each arm of the spiral and the gap beside it.
static float across_spiral(float radius, float turns) {
    return fract(SPIRAL_ARMS * turns + SPIRAL_TWIST * radius);
}

static Block ring_block(float turns, float radius, float inner, float width, int stones) {
    float middle = inner + width / 2;
    return masonry_band_block((Band){.along = turns * stones,
                                     .across = radius - middle,
                                     .stone_size = xy(2 * GLM_PIf * middle / stones, width),
                                     .seed = stones});
}

static Texel mosaic(float radius, float turns) {
    int ring = (int)(radius / TILE_WIDTH);
    Block tile = ring_block(turns, radius, ring * TILE_WIDTH, TILE_WIDTH, 3 + 5 * ring);
    // Its corners would otherwise be as round as a flagstone's.
    tile.joint =
        glm_lerp(tile.joint, glm_min(tile.joint + 0.004f, TILE_WIDTH / 2 - fabsf(tile.offset.y)), 0.4f);
    return block_small_texel(across_spiral(radius, turns) < 0.5f ? &PALE_TILE : &DARK_TILE, tile, 2.2f);
}

static Texel spinner_texel(G_GNUC_UNUSED const void *design, vec2s at) {
    vec2s offset = glms_vec2_subs(at, 0.5f);
    float radius = glms_vec2_norm(offset);
    float turns = fract(atan2f(offset.y, offset.x) / (2 * GLM_PIf));
    Texel texel = radius < MOSAIC_RADIUS
                      ? mosaic(radius, turns)
                      : block_texel(&GAOL_FLAG_ROCK, ring_block(turns, radius, MOSAIC_RADIUS,
                                                                0.5f - MOSAIC_RADIUS, RIM_STONES));
    float steepness = length(SPIRAL_TWIST, SPIRAL_ARMS / (2 * GLM_PIf * radius));
    float from_arm = (0.5f - fabsf(fract(2 * across_spiral(radius, turns)) - 0.5f)) / (2 * steepness);
    float brass = glm_max(dome((radius - MOSAIC_RADIUS) / 0.016f), 1.8f * dome(radius / 0.06f));
    if (radius < MOSAIC_RADIUS)
        brass = glm_max(brass, 0.8f * dome(from_arm / 0.011f));
    if (brass <= 0)
        return texel;
    float tarnish =
        ramp(0.1f, 0.7f, noise_fractal(at, (Fractal){.across = 8, .up = 8, .octaves = 4, .seed = 6}));
    return texel_shade(metal_brass(at, 0.012f + 0.01f * brass, 0.55f * tarnish), 0.88f);
}

static Texel trap_texel(G_GNUC_UNUSED const void *design, vec2s at) {
    const float pitch = 0.2f;
    vec2s offset = glms_vec2_subs(at, 0.5f);
    Block flag = block_oblong(14, offset, xy(0.99f, 0.99f));
    Texel texel = block_texel(&GAOL_FLAG_ROCK, flag);
    float last = pitch * (TRAP_HOLES_ACROSS - 1) / 2;
    vec2s hole = glms_vec2_clamp(
        xy(pitch * (floorf(offset.x / pitch) + 0.5f), pitch * (floorf(offset.y / pitch) + 0.5f)), -last,
        last);
    float chips = noise_fractal(at, (Fractal){.across = 32, .up = 32, .octaves = 3, .seed = 12});
    float from_hole = glms_vec2_distance(offset, hole) + 0.005f * chips;
    float spill = noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 5, .seed = 52});
    float stain =
        ramp(0.05f, 0.5f, spill + 0.3f * ramp(0.11f, 0.03f, from_hole) - 0.5f * ramp(0.12f, 0, flag.joint));
    texel.colour = mix(texel.colour, rgb(COLOUR_OLD_BLOOD), 0.5f * stain * (1 + 0.6f * chips));
    texel.height -= 0.012f * ramp(0.045f, 0.026f, from_hole);
    Texel dark = {.colour = rgb(COLOUR_INK), .height = texel.height};
    return texel_mix(texel, dark, ramp(0.029f, 0.022f, from_hole));
}

// `offset` is from the middle of the board, in board widths.
static float distance_to_script(vec2s offset) {
    const vec2s pitch = {{0.066f, 0.135f}};
    vec2s place = xy(offset.x / pitch.x + PLAQUE_LETTERS / 2.0f, PLAQUE_LINES / 2.0f - offset.y / pitch.y);
    int line = (int)floorf(place.y);
    int indent = line == PLAQUE_LINES - 1 ? 2 : 0;
    if (line < 0 || line >= PLAQUE_LINES || place.x < indent || place.x >= PLAQUE_LETTERS - indent)
        return INFINITY;
    Polygon letter = script_letter((line + 1) * PLAQUE_LETTERS + (int)place.x);
    for (int i = 0; i < letter.count; i++)
        letter.corners[i] = glms_vec2_mul(letter.corners[i], xy(0.018f, 0.04f));
    return polygon_path_distance(&letter,
                                 xy((fract(place.x) - 0.5f) * pitch.x, (0.5f - fract(place.y)) * pitch.y));
}

static Texel plaque_texel(G_GNUC_UNUSED const void *design, vec2s at) {
    const float border = 0.042f;
    vec2s offset = xy(at.x - 0.5f, (at.y - 0.5f) * PLAQUE_HEIGHT);
    vec2s inset = xy(0.5f - fabsf(offset.x), PLAQUE_HEIGHT / 2 - fabsf(offset.y));
    float inside = glm_min(inset.x, inset.y);
    float stud = dome(length(inset.x - 0.085f, inset.y - 0.085f) / 0.024f);
    float brass = glm_max(dome(2 * inside / border - 1), 1.3f * stud);
    if (brass > 0) {
        float tarnish = noise_fractal(offset, (Fractal){.across = 12, .up = 12, .octaves = 4, .seed = 6});
        return metal_brass(offset, 0.016f * brass, 0.7f * ramp(0.6f, 1.5f, 1.3f - 0.8f * brass + tarnish));
    }
    Texel board = texel_shade(wood_beam(4, xy(0.6f * offset.y, offset.x), inside - border, 0), 0.7f);
    float cut = distance_to_script(offset);
    Texel letter = {.colour = rgb(COLOUR_BARE_WOOD), .height = -0.004f * ramp(0.009f, 0, cut), .glow = 0.6f};
    return texel_mix(board, letter, 0.85f * ramp(0.0085f, 0.0055f, cut));
}

const Picture FIXTURE_PICTURES[] = {
    {.name = "iron", .surface = {.kind = SURFACE_LEVEL, .texel_at = iron_texel}},
    {.name = "stairway-up", .surface = {SURFACE_UPRIGHT, stairway_texel, &STAIR_UP}},
    {.name = "stairway-down", .surface = {SURFACE_UPRIGHT, stairway_texel, &STAIR_DOWN}},
    {.name = "spinner", .surface = {.kind = SURFACE_LEVEL, .texel_at = spinner_texel}},
    {.name = "trap", .surface = {.kind = SURFACE_LEVEL, .texel_at = trap_texel}},
    {.name = "plaque", .surface = {.kind = SURFACE_LEVEL, .texel_at = plaque_texel}},
    {0},
};
