// Every wall is a bay of black marble between a green dado and a frieze of coins, so that any joins any
// other.
#include "counting.h"
#include "marble.h"
#include "noise.h"
#include "openings.h"
#include "shelves.h"

enum {
    FRIEZE_COINS = 10,
    DADO_PANELS = 3,
    TRIM_STRIPS = 6,
    SHAFT_STRIPS = 4,
    TRIM_BLOCKS = 10,
    EYE_RAYS = 28
};

static const float DADO = 0.19f, FRIEZE = 1.12f;
static const vec2s CASE_MIDDLE = {{0.5f, 0.655f}}, CASE_REACH = {{0.39f, 0.43f}};

static Texel bay(vec2s at) {
    Texel texel = marble_texel(MARBLE_BLACK, at, at.y < DADO ? 1 : at.y < FRIEZE ? 2 : 3);
    vec2s in_dado = xy((fract(at.x * DADO_PANELS) - 0.5f) / DADO_PANELS, at.y - 0.1f);
    float panel = marble_box_distance(in_dado, xy(0.135f, 0.05f));
    if (at.y < DADO)
        texel = marble_inlay(texel, marble_texel(MARBLE_GREEN, at, (int)(at.x * DADO_PANELS)), panel, 0.005f);
    if (at.y > FRIEZE)
        texel = marble_coin(marble_texel(MARBLE_OXBLOOD, at, 4),
                            xy((fract(at.x * FRIEZE_COINS) - 0.5f) / FRIEZE_COINS, at.y - 1.185f), 0.036f);
    texel = marble_wire(texel, at, at.y - DADO, 0.009f);
    return marble_wire(texel, at, at.y - FRIEZE, 0.009f);
}

// To a pointed arch that stands on the dado.
static float lancet_distance(float x, float y, float half_width, float spring) {
    float radius = 1.9f * half_width;
    float side = length(fabsf(x) + radius - half_width, glm_max(y - spring, 0)) - radius;
    return glm_max(side, DADO + 0.05f - y);
}

static Texel panelled_texel(const void *design G_GNUC_UNUSED, vec2s at) {
    // The two panels are book-matched: one slab, sawn and opened.
    vec2s matched = xy(fabsf(at.x - 0.5f), at.y);
    float x = matched.x - 0.205f;
    float arch = lancet_distance(x, at.y, 0.165f, 0.76f);
    Texel texel = marble_inlay(bay(at), marble_texel(MARBLE_OXBLOOD, matched, 7), arch, -0.008f);
    texel = marble_wire(texel, at, arch, 0.008f);
    texel = marble_wire(texel, at, arch + 0.035f, 0.0025f);
    return marble_coin(texel, xy(at.x - 0.5f, at.y - 1.02f), 0.055f);
}

typedef struct {
    Texel (*contents)(vec2s at, vec2s size);
} Case;

static Texel case_texel(const void *design, vec2s at) {
    const Case *shelves = design;
    vec2s from = glms_vec2_sub(at, CASE_MIDDLE);
    float edge = marble_box_distance(from, CASE_REACH);
    Texel texel = edge < 0
                      ? shelves->contents(glms_vec2_add(from, CASE_REACH), glms_vec2_scale(CASE_REACH, 2))
                      : bay(at);
    return marble_wire(texel, at, edge - 0.004f, 0.007f);
}

static Texel weeping_eye(Texel texel, vec2s at, vec2s from) {
    for (int tear = -1; tear <= 1; tear++) {
        float fall = (-from.y - 0.1f) / (tear ? 0.2f : 0.32f);
        float distance = glm_max(fabsf(from.x - 0.1f * tear) - 0.024f * (1 - fall), -0.1f * fall);
        texel = marble_inlay(texel, marble_gold(at), distance, 0.008f);
    }
    float eye = marble_eye_distance(from, xy(0.25f, 0.115f));
    float iris = length(from.x, from.y) - 0.095f;
    texel = marble_inlay(texel, marble_texel(MARBLE_IVORY, at, 5), eye, 0.006f);
    Texel jewel = {
        .colour = mix(rgb(0x2c9c84), rgb(0x9cffe4), saturate(-iris * 14)), .gloss = 0.8f, .glow = 1};
    texel = marble_inlay(texel, jewel, glm_max(iris, eye), 0.004f);
    texel = marble_inlay(texel, (Texel){.gloss = 0.8f},
                         marble_eye_distance(xy(from.y, from.x), xy(0.085f, 0.028f)), 0);
    return marble_wire(texel, at, eye, 0.012f);
}

static Texel eye_texel(const void *design G_GNUC_UNUSED, vec2s at) {
    vec2s from = xy(at.x - 0.5f, at.y - 0.7f);
    float arch = lancet_distance(from.x, at.y, 0.36f, 0.5f);
    Texel field = marble_texel(MARBLE_OXBLOOD, at, 12);
    float out = length(from.x, from.y);
    float ray = fabsf(fract(atan2f(from.y, from.x) / (2 * GLM_PIf) * EYE_RAYS) - 0.5f) * out * 0.22f;
    if (from.y > 0)
        field = marble_inlay(field, marble_gold(at), ray - 0.06f * (0.33f - out), 0.004f);
    Texel texel = marble_wire(marble_inlay(bay(at), field, arch, -0.006f), at, arch, 0.01f);
    return weeping_eye(texel, at, from);
}

// A clerk's window: a counter, a gilt grille, and two eyes in the dark behind it.
static Texel window_texel(const void *design G_GNUC_UNUSED, vec2s at) {
    vec2s from = xy(at.x - 0.5f, at.y - 0.6f);
    float arch = glm_max(lancet_distance(from.x, at.y, 0.26f, 0.6f), 0.36f - at.y);
    float eye = marble_eye_distance(xy(fabsf(from.x) - 0.065f, from.y), xy(0.04f, 0.016f));
    Texel behind = {.colour = mix(rgb(0x040808), rgb(0x1c6858), expf(-14 * glm_max(eye, 0))),
                    .height = -0.03f};
    behind = marble_inlay(behind, (Texel){.colour = rgb(0xb0ffe8), .glow = 1}, eye, -0.03f);
    if (at.y > 0.47f)
        behind = marble_wire(behind, at, (fract(from.x / 0.13f + 0.5f) - 0.5f) * 0.13f, 0.008f);
    behind = marble_wire(marble_wire(behind, at, at.y - 0.47f, 0.009f), at, at.y - 0.76f, 0.007f);
    float surround = lancet_distance(from.x, at.y, 0.33f, 0.56f);
    Texel texel = marble_inlay(bay(at), marble_texel(MARBLE_OXBLOOD, at, 9), surround, 0.004f);
    texel = marble_wire(marble_wire(arch < 0 ? behind : texel, at, arch, 0.013f), at, surround, 0.006f);
    float counter = marble_box_distance(xy(from.x, at.y - 0.335f), xy(0.38f, 0.028f));
    texel = marble_inlay(texel, marble_texel(MARBLE_GREEN, at, 3), counter, 0.03f);
    texel = marble_wire(texel, at, counter, 0.005f);
    vec2s ticket = glms_vec2_rotate(xy(from.x, at.y - 0.385f), 0.2f);
    texel = marble_inlay(texel, marble_texel(MARBLE_IVORY, at, 2),
                         marble_box_distance(ticket, xy(0.04f, 0.058f)), 0.04f);
    return marble_coin(texel, ticket, 0.022f);
}

// Quilted green leather, with a gold stud at each crossing.
static Texel door_leaf(vec2s at) {
    float x = fabsf(at.x - 0.5f);
    vec2s quilt = xy(fract(x * 9 + at.y * 7) - 0.5f, fract(x * 9 - at.y * 7) - 0.5f);
    float scuffs = noise_fractal(at, (Fractal){.across = 14, .up = 14, .octaves = 4, .seed = 2});
    Texel texel = {.colour = mix(rgb(0x2c5c48), rgb(0x589070), 0.5f + scuffs),
                   .height = -0.02f + 0.007f * dome(2 * quilt.x) * dome(2 * quilt.y),
                   .gloss = 0.3f};
    texel = marble_wire(texel, at, length(0.5f - fabsf(quilt.x), 0.5f - fabsf(quilt.y)) / 11, 0.009f);
    texel = marble_wire(texel, at, at.y - 0.03f, 0.03f);
    texel = marble_wire(texel, at, x, 0.014f);
    texel = marble_coin(texel, xy(at.x - 0.5f, at.y - 0.48f), 0.115f);
    return texel_shade(texel, ramp(0, 0.004f, x));
}

static Texel door_texel(const void *design G_GNUC_UNUSED, vec2s at) {
    float x = at.x - 0.5f;
    float doorway = length(x, glm_max(at.y - DOOR_SPRING, 0)) - DOOR_RADIUS;
    float hood = lancet_distance(x, glm_max(at.y, 0.5f), 0.36f, 0.5f);
    Texel texel = hood < 0 ? marble_texel(MARBLE_IVORY, at, 8) : bay(at);
    texel = marble_wire(texel, at, hood, 0.009f);
    texel = marble_coin(texel, xy(x, at.y - 0.96f), 0.06f);
    return marble_wire(doorway < 0 ? door_leaf(at) : texel, at, doorway - 0.012f, 0.012f);
}

// Shafts of one oxblood stone, ringed with gold; blocks of black, edged with it.
static Texel trim_texel(const void *design G_GNUC_UNUSED, vec2s at) {
    int strip = (int)(at.x * TRIM_STRIPS);
    if (strip < SHAFT_STRIPS) {
        Texel shaft = marble_texel(MARBLE_OXBLOOD, at, 20 + strip);
        return marble_wire(shaft, at, fabsf(fabsf(at.y - 0.625f) - 0.52f) - 0.025f, 0.011f);
    }
    float up = at.y / WALL_HEIGHT * TRIM_BLOCKS;
    vec2s from =
        xy((fract(at.x * TRIM_STRIPS) - 0.5f) / TRIM_STRIPS, (fract(up) - 0.5f) * WALL_HEIGHT / TRIM_BLOCKS);
    Texel block = marble_texel(MARBLE_BLACK, at, (int)up + 10 * strip);
    block = marble_wire(block, at, fabsf(from.x) - 0.068f, 0.014f);
    block = marble_wire(block, at, fabsf(from.y) - 0.0625f, 0.005f);
    return marble_inlay(block, marble_gold(at), fabsf(from.x) + fabsf(from.y) - 0.026f, 0.005f);
}

static const Case LEDGERS = {shelves_ledgers}, PIGEONHOLES = {shelves_pigeonholes};

const Picture COUNTING_WALL_PICTURES[] = {
    {.name = "counting-marble", .surface = {SURFACE_UPRIGHT, panelled_texel, NULL}},
    {.name = "counting-ledgers", .surface = {SURFACE_UPRIGHT, case_texel, &LEDGERS}},
    {.name = "counting-pigeonholes", .surface = {SURFACE_UPRIGHT, case_texel, &PIGEONHOLES}},
    {.name = "counting-eye", .surface = {SURFACE_UPRIGHT, eye_texel, NULL}},
    {.name = "counting-window", .surface = {SURFACE_UPRIGHT, window_texel, NULL}},
    {.name = "counting-door", .surface = {SURFACE_UPRIGHT, door_texel, NULL}},
    {.name = "counting-trim", .surface = {SURFACE_UPRIGHT, trim_texel, NULL}},
    {0},
};
