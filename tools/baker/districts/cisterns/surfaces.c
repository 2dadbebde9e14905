// The surfaces of the Cisterns.
#include "glaze.h"
#include "metal.h"
#include "noise.h"
#include "openings.h"
#include "picture.h"
#include "wood.h"

enum { FLOOR_TILES = 4, STRAKES = 8, TRIM_STRIPS = 6, SHAFT_STRIPS = 4, VOUSSOIRS = 15, WHEEL_SPOKES = 6 };

static const float SOUND = 0;
static const float FOUL = 1;

static Texel wall_texel(const void *foulness, vec2s at) {
    return glaze_wall(at, *(const float *)foulness);
}

static Texel bronze(vec2s at, float height) {
    float patina = noise_fractal(at, (Fractal){.across = 16, .up = 4, .octaves = 5, .seed = 5});
    return metal_brass(at, height, saturate(0.35f + 0.7f * patina));
}

// A bolted flange round a hole or a window, `inner` to `outer` from its middle.
static Texel flange(vec2s offset, float inner, float outer) {
    float middle = (inner + outer) / 2;
    float across = (glms_vec2_norm(offset) - middle) / (outer - middle);
    float along = (fract(atan2f(offset.y, offset.x) / GLM_PIf * 5) - 0.5f) * GLM_PIf / 5 * middle;
    float bolt = dome(length(along / (outer - middle), across) / 0.45f);
    return bronze(offset, 0.016f + 0.012f * sqrtf(dome(across)) + 0.01f * bolt);
}

static Texel spout_texel(const void *unused, vec2s at) {
    (void)unused;
    vec2s offset = xy(at.x - 0.5f, at.y - 0.74f);
    float radius = glms_vec2_norm(offset);
    float streaks = noise_fractal(at, (Fractal){.across = 64, .up = 2, .octaves = 3, .seed = 8});
    Texel texel = texel_shade(glaze_wall(at, SOUND), 1 - 0.5f * ramp(0.26f, 0.18f, radius));
    float below = ramp(0, -0.1f, offset.y);
    texel.colour =
        mix(texel.colour, rgb(0x2c4428), 0.8f * below * ramp(0.2f, 0.06f, fabsf(offset.x) + 0.12f * streaks));
    if (radius < 0.135f) {
        float bar = dome((fract(offset.x / 0.055f + 0.5f) - 0.5f) / 0.16f);
        texel = bar > 0 ? metal_iron(at, 0.01f * bar) : (Texel){.colour = rgb(0x060c0c)};
    } else if (radius < 0.195f) {
        texel = flange(offset, 0.135f, 0.195f);
    }
    Texel water = {.colour = mix(rgb(0x387c8c), rgb(0xc8ece8), ramp(-0.2f, 0.5f, streaks)),
                   .height = 0.02f + 0.006f * streaks,
                   .gloss = 1};
    float fall = ramp(0.075f, 0.055f, fabsf(offset.x) + 0.05f * streaks - 0.025f * offset.y);
    return texel_mix(texel, water, 0.85f * fall * ramp(-0.075f, -0.095f, offset.y));
}

// White octagons, with a green dot where four meet.
static Texel floor_texel(const void *unused, vec2s at) {
    (void)unused;
    vec2s grid = glms_vec2_scale(at, FLOOR_TILES);
    vec2s corner = xy(0.5f - fabsf(fract(grid.x) - 0.5f), 0.5f - fabsf(fract(grid.y) - 0.5f));
    float past_dot = (corner.x + corner.y - 0.29f) * GLM_SQRT1_2f;
    GlazedTile tile = {.id = (int)grid.x + 7 * (int)grid.y,
                       .colour = 0x949c8c,
                       .joint = glm_min(past_dot, glm_min(corner.x, corner.y)) / FLOOR_TILES};
    if (past_dot < 0)
        tile = (GlazedTile){.id = 40, .colour = GLAZE_DEEP, .joint = -past_dot / FLOOR_TILES};
    Texel texel = glaze_texel(tile, at);
    float silt = noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 5, .seed = 31});
    texel.colour =
        mix(texel.colour, rgb(0x3c442c), 0.75f * ramp(-0.2f, 0.6f, silt + 0.3f * ramp(0.02f, 0, tile.joint)));
    float wet = ramp(0, 0.1f, noise_fractal(at, (Fractal){.across = 2, .up = 2, .octaves = 4, .seed = 37}));
    Texel puddle = {.colour = mix(texel.colour, rgb(0x1c4048), 0.35f), .height = 0.005f, .gloss = 1};
    return texel_mix(texel, puddle, 0.85f * wet);
}

static Texel water_texel(const void *unused, vec2s at) {
    (void)unused;
    float swell = noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 2, .seed = 41});
    float ripple = noise_fractal(xy(at.x + 0.08f * swell, at.y - 0.06f * swell),
                                 (Fractal){.across = 4, .up = 8, .octaves = 2, .seed = 47});
    vec3s colour = mix(rgb(0x123c4c), rgb(0x286c74), ramp(-0.5f, 0.6f, swell + ripple));
    colour = mix(colour, rgb(0x88ccc8), 0.5f * ramp(0.055f, 0, fabsf(ripple)) * ramp(-0.4f, 0.4f, swell));
    return (Texel){.colour = colour, .height = 0.012f * ripple + 0.01f * swell, .gloss = 1, .glow = 1};
}

// Each bay of the vault has a thick glass light.
static Texel ceiling_texel(const void *unused, vec2s at) {
    (void)unused;
    vec2s offset = glms_vec2_subs(at, 0.5f);
    float radius = glms_vec2_norm(offset);
    if (radius < 0.075f)
        return (Texel){.colour =
                           mix(rgb(0x90c8e8), rgb(0x2c5c88), radius / 0.075f + 0.2f * sinf(260 * radius)),
                       .gloss = 1,
                       .glow = 1};
    if (radius < 0.11f)
        return flange(offset, 0.075f, 0.11f);
    GlazedTile tile = glaze_bond(at, xy(0.125f, 0.0625f));
    tile.colour = noise_hash(tile.id, 6) < 0.12f ? GLAZE_DEEP : 0x8c9484;
    Texel texel = glaze_texel(tile, at);
    float mould = noise_fractal(at, (Fractal){.across = 2, .up = 2, .octaves = 6, .seed = 53});
    texel.colour = mix(texel.colour, rgb(0x283428), 0.8f * ramp(-0.2f, 0.6f, mould));
    return texel;
}

// They serve for a deck and for a hull.
static Texel planks_texel(const void *unused, vec2s at) {
    (void)unused;
    int strake = (int)(at.y * STRAKES);
    float across = fract(at.y * STRAKES);
    float along = fract(at.x + noise_hash(strake, 5));
    float inside = glm_min((0.5f - fabsf(across - 0.5f)) / STRAKES, 0.5f - fabsf(along - 0.5f));
    Texel texel = texel_shade(wood_beam(strake, xy(at.y, along), inside, 0.012f - 0.006f * across), 1.4f);
    float weed = noise_fractal(at, (Fractal){.across = 4, .up = 2, .octaves = 5, .seed = 59});
    texel.colour = mix(texel.colour, rgb(0x34482c), 0.7f * ramp(0, 0.5f, weed));
    texel.gloss = 0.35f;
    float nail = dome(length((fract(4 * along + 0.4f) - 0.5f) / 4, (across - 0.3f) / STRAKES) / 0.009f);
    return nail > 0 ? bronze(at, 0.012f + 0.006f * nail) : texel;
}

// A bulkhead of riveted plates, with a wheel. `x` is from the middle.
static Texel door_leaves(float x, float y, float from_frame) {
    vec2s hub = xy(x, y - 0.43f);
    float radius = glms_vec2_norm(hub);
    float from_spoke = fabsf(fract(atan2f(hub.y, hub.x) / (2 * GLM_PIf) * WHEEL_SPOKES) - 0.5f) * radius;
    float wheel = glm_max(glm_max(dome((radius - 0.115f) / 0.016f), dome(radius / 0.032f)),
                          radius < 0.115f ? 0.7f * dome(from_spoke / 0.01f) : 0);
    if (wheel > 0)
        return metal_brass(hub, 0.014f * wheel, 0.1f);
    float from_seam = glm_min(glm_min(from_frame, fabsf(x)), glm_min(fabsf(y - 0.2f), fabsf(y - 0.66f)));
    float along = from_seam == from_frame || from_seam == fabsf(x) ? y : x;
    float rivet = dome(length(from_seam - 0.019f, (fract(along / 0.05f) - 0.5f) * 0.05f) / 0.009f);
    Texel plate = bronze(xy(x, y), -0.02f + 0.005f * ramp(0.038f, 0.034f, from_seam) + 0.008f * rivet);
    return texel_shade(plate,
                       (0.2f + 0.6f * ramp(0, 0.005f, from_seam)) * (1 - 0.45f * ramp(0.16f, 0.11f, radius)));
}

static Texel door_texel(const void *unused, vec2s at) {
    (void)unused;
    const float width = 0.1f;
    float x = at.x - 0.5f;
    float rise = at.y - DOOR_SPRING;
    float outside = length(x, glm_max(rise, 0)) - DOOR_RADIUS;
    if (outside < 0)
        return door_leaves(x, at.y, -outside);
    if (outside > width)
        return texel_shade(glaze_wall(at, SOUND), 1 - 0.4f * ramp(0.05f, 0, outside - width));
    float pitch = GLM_PIf * (DOOR_RADIUS + width / 2) / VOUSSOIRS;
    float along = rise > 0 ? atan2f(rise, fabsf(x)) / GLM_PIf * VOUSSOIRS : rise / pitch;
    int block = (int)floorf(along) + 20;
    float joint = glm_min((0.5f - fabsf(fract(along) - 0.5f)) * pitch, glm_min(outside, width - outside));
    Texel texel = glaze_texel(
        (GlazedTile){.id = block, .colour = block % 2 ? GLAZE_DEEP : GLAZE_WHITE, .joint = joint}, at);
    texel.height += 0.012f;
    return glaze_weather(texel, at, SOUND);
}

// Shafts are banded as the walls are, and arches striped.
static Texel trim_texel(const void *unused, vec2s at) {
    (void)unused;
    int strip = (int)(at.x * TRIM_STRIPS);
    bool is_shaft = strip < SHAFT_STRIPS;
    float pitch = WALL_HEIGHT / 20;
    int course = (int)(at.y / pitch);
    GlazedTile tile = {.id = 32 * strip + course,
                       .joint = (0.5f - fabsf(fract(at.y / pitch) - 0.5f)) * pitch};
    bool is_green = is_shaft ? course < 7 || course % 4 == 2 : course / 2 % 2;
    tile.colour = is_green ? GLAZE_GREEN : GLAZE_WHITE;
    Texel texel = glaze_texel(tile, at);
    return glaze_weather(texel, is_shaft ? at : xy(at.x, 0.9f + 0.1f * at.y), 0.2f);
}

const Picture CISTERN_SURFACE_PICTURES[] = {
    {.name = "glazed-wall-1", .surface = {SURFACE_UPRIGHT, wall_texel, &SOUND}},
    {.name = "glazed-wall-2", .surface = {SURFACE_UPRIGHT, wall_texel, &FOUL}},
    {.name = "glazed-wall-spout", .surface = {SURFACE_UPRIGHT, spout_texel, NULL}},
    {.name = "glazed-trim", .surface = {SURFACE_UPRIGHT, trim_texel, NULL}},
    {.name = "bulkhead-door", .surface = {SURFACE_UPRIGHT, door_texel, NULL}},
    {.name = "cistern-floor", .surface = {SURFACE_LEVEL, floor_texel, NULL}},
    {.name = "cistern-water", .surface = {SURFACE_LEVEL, water_texel, NULL}},
    {.name = "cistern-ceiling", .surface = {SURFACE_LEVEL, ceiling_texel, NULL}},
    {.name = "tarred-planks", .surface = {SURFACE_LEVEL, planks_texel, NULL}},
    {0},
};
