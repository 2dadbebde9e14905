// The mine's surfaces: bare salt, and the timber and iron that were brought down to it.
#include "metal.h"
#include "noise.h"
#include "openings.h"
#include "picture.h"
#include "rock.h"
#include "sleepers.h"
#include "wood.h"

enum { TRIM_STRIPS = 6, SLEEPERS = 4, TALLY_COLUMNS = 11, TALLY_ROWS = 9, DOOR_PLANKS = 6 };

static const float HALF_GAUGE = 0.17f;

// Timber that has stood in the mine is bleached, and furred with salt.
static Texel salted(Texel timber, vec2s at, float amount) {
    float bloom = noise_fractal(at, (Fractal){.across = 16, .up = 8, .octaves = 4, .seed = 31});
    timber.colour = mix(glms_vec3_scale(timber.colour, 1.1f), rgb(0x807470), 0.12f);
    Texel crust = {.colour = rgb(0xc0b8b8), .height = timber.height + 0.003f, .gloss = 0.4f};
    return texel_mix(timber, crust, 0.75f * ramp(0.45f, 0.85f, bloom + amount));
}

static Texel plain_wall(const void *design, vec2s at) {
    return salt_rock_wall(at, *(const int *)design);
}

static Texel crystal_wall(const void *design, vec2s at) {
    return salt_rock_add_pocket(plain_wall(design, at), at, xy(0.5f, 0.56f), xy(0.27f, 0.15f));
}

static Texel add_tally(Texel board, vec2s at, vec2s grid) {
    int id = (int)grid.y * TALLY_COLUMNS + (int)grid.x;
    vec2s offset = xy(fract(grid.x) - 0.44f - 0.12f * noise_hash(id, 1), fract(grid.y) - 0.48f);
    float out = glms_vec2_norm(offset), from_hook = length(offset.x, offset.y - 0.24f);
    if (from_hook < 0.07f)
        return metal_iron(at, 0.045f);
    if (out > 0.38f)
        return texel_shade(board, 0.4f + 0.6f * ramp(0.34f, 0.5f, length(offset.x, offset.y + 0.08f)));
    int stroke = (int)floorf(offset.x * 9);
    bool is_stamped = fabsf(offset.y + 0.05f) < 0.12f && fabsf(offset.x) < 0.22f &&
                      fract(offset.x * 9) < 0.45f && noise_hash(id + 99 * stroke, 2) < 0.8f;
    return texel_shade(metal_brass(at, 0.04f - 0.002f * is_stamped, 0.25f * noise_hash(id, 3)),
                       is_stamped ? 0.4f : 1.15f);
}

static Texel tally_wall(const void *design, vec2s at) {
    float inside = glm_min(0.41f - fabsf(at.x - 0.5f), 0.345f - fabsf(at.y - 0.61f));
    if (inside < 0)
        return texel_shade(plain_wall(design, at), 0.5f + 0.5f * ramp(0, -0.03f, inside));
    vec2s grid = xy((at.x - 0.115f) / 0.07f, (at.y - 0.295f) / 0.07f);
    Texel board = wood_beam((int)(at.y * 7), xy(at.y, at.x), inside, 0.03f);
    if (grid.x < 0 || grid.x >= TALLY_COLUMNS || grid.y < 0 || grid.y >= TALLY_ROWS)
        return salted(board, at, 0.2f);
    return add_tally(board, at, grid);
}

static Texel bed(G_GNUC_UNUSED const void *design, vec2s at) {
    return salt_rock_bed(at);
}

// `track` is `at`, turned so that the rails run up y.
static Texel lay_rails(vec2s at, vec2s track) {
    int sleeper = (int)(track.y * SLEEPERS);
    float along = (fract(track.y * SLEEPERS) - 0.5f) / SLEEPERS, across = fabsf(track.x - 0.5f);
    float from_rail = fabsf(across - HALF_GAUGE);
    if (from_rail < 0.013f)
        return (Texel){.colour =
                           mix(metal_iron(at, 0).colour, rgb(0xb8bcc8), 0.8f * dome(from_rail / 0.011f)),
                       .height = 0.025f + 0.006f * dome(from_rail / 0.013f),
                       .gloss = 0.8f};
    if (from_rail < 0.022f || (from_rail < 0.042f && fabsf(along) < 0.018f))
        return texel_shade(metal_iron(at, 0.018f), 0.6f);
    float inside = glm_min(0.045f - fabsf(along), 0.26f + 0.04f * noise_hash(sleeper, 4) - across);
    if (inside > 0)
        return salted(wood_beam(sleeper, xy(track.y, track.x), inside, 0.014f), at, 0.1f);
    return texel_shade(salt_rock_bed(at), 0.7f + 0.3f * ramp(0.15f, 0.35f, across));
}

static Texel rails_north(G_GNUC_UNUSED const void *design, vec2s at) {
    return lay_rails(at, at);
}

static Texel rails_east(G_GNUC_UNUSED const void *design, vec2s at) {
    return lay_rails(at, xy(at.y, at.x));
}

static Texel door_leaves(vec2s at) {
    float across = (at.x - 0.5f + DOOR_RADIUS) / (2 * DOOR_RADIUS) * DOOR_PLANKS;
    float inside = (0.5f - fabsf(fract(across) - 0.5f)) * 2 * DOOR_RADIUS / DOOR_PLANKS;
    Texel leaves = wood_beam((int)across, at, inside, -0.01f);
    static const vec2s braces[][2] = {{{{0.27f, 0.16f}}, {{0.47f, 0.56f}}},
                                      {{{0.23f, 0.14f}}, {{0.495f, 0.14f}}},
                                      {{{0.23f, 0.58f}}, {{0.495f, 0.58f}}}};
    vec2s left = xy(0.5f - fabsf(at.x - 0.5f), at.y);
    if (fabsf(length(left.x - 0.45f, left.y - 0.36f) - 0.024f) < 0.006f)
        return metal_brass(at, 0.04f, 0.2f);
    return salted(wood_add_beams(leaves, left, braces, G_N_ELEMENTS(braces)), at,
                  0.45f * ramp(0.3f, 0, at.y));
}

// The doorway is cut from a boarded frame of two legs and a collar.
static Texel door(const void *design, vec2s at) {
    float across = fabsf(at.x - 0.5f);
    float out = length(across, glm_max(at.y - DOOR_SPRING, 0)) - DOOR_RADIUS;
    if (out < 0)
        return texel_shade(door_leaves(at), 0.4f + 0.6f * ramp(0, -0.025f, out));
    float in_collar = glm_min(0.05f - fabsf(at.y - 0.91f), 0.42f - across);
    if (in_collar > 0)
        return salted(wood_beam(7, xy(at.y, at.x), in_collar, 0.04f), at, 0.15f);
    float in_leg = 0.045f - fabsf(across - DOOR_RADIUS - 0.045f);
    if (at.y < 0.9f && in_leg > 0)
        return salted(wood_beam(8, at, in_leg, 0.03f), at, 0.6f * ramp(0.35f, 0, at.y));
    if (at.y < 0.9f && across < DOOR_RADIUS)
        return wood_beam(9, xy(at.y, at.x), out, 0.015f);
    return plain_wall(design, at);
}

// Four strips are posts, hooped with iron, and two are plain baulks.
static Texel trim(G_GNUC_UNUSED const void *design, vec2s at) {
    int strip = (int)(at.x * TRIM_STRIPS);
    float across = (fract(at.x * TRIM_STRIPS) - 0.5f) / TRIM_STRIPS;
    float from_hoop = fabsf(fabsf(at.y - 0.55f) - 0.27f);
    if (strip < 4 && from_hoop < 0.018f)
        return metal_iron(at, 0.006f + 0.008f * dome(length(across, from_hoop) / 0.011f));
    Texel timber = wood_beam(strip, glms_vec2_scale(at, 0.55f), 0.5f / TRIM_STRIPS - fabsf(across), 0);
    return salted(timber, at, strip < 4 ? 0.8f * ramp(0.3f, -0.05f, at.y) : 0.05f);
}

static const int SEEDS[] = {1, 2, 6};

const Picture SALT_THEME_PICTURES[] = {
    {.name = "salt-wall", .surface = {SURFACE_UPRIGHT, plain_wall, &SEEDS[0]}},
    {.name = "salt-wall-crystals", .surface = {SURFACE_UPRIGHT, crystal_wall, &SEEDS[1]}},
    {.name = "salt-wall-tallies", .surface = {SURFACE_UPRIGHT, tally_wall, &SEEDS[2]}},
    {.name = "salt-wall-sleepers",
     .surface = {SURFACE_UPRIGHT, plain_wall, &SEEDS[2]},
     .decorate = salt_sleepers_bury},
    {.name = "salt-bed", .surface = {SURFACE_LEVEL, bed, NULL}},
    {.name = "salt-rails-north", .surface = {SURFACE_LEVEL, rails_north, NULL}},
    {.name = "salt-rails-east", .surface = {SURFACE_LEVEL, rails_east, NULL}},
    {.name = "salt-door", .surface = {SURFACE_UPRIGHT, door, &SEEDS[0]}},
    {.name = "salt-trim", .surface = {SURFACE_UPRIGHT, trim, NULL}},
    {0},
};
