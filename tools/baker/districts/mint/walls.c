#include "walls.h"

#include "masonry.h"
#include "metal.h"
#include "openings.h"
#include "plating.h"

enum { BRICK_COURSES = 20, BRICKS_PER_COURSE = 6, MOUTH_BRICKS = 13, TRIM_STRIPS = 6, TRIM_SHAFTS = 4 };

static const Rock BASALT = {.cool = 0x3c465c,
                            .warm = 0x545460,
                            .mortar = 0x14121a,
                            .brightness = 1,
                            .roughness = 0.45f,
                            .chipping = 1.5f};
static const Rock FIREBRICK = {.cool = 0x6c3428,
                               .warm = 0xa06c44,
                               .mortar = 0x241c1c,
                               .brightness = 0.85f,
                               .roughness = 0.2f,
                               .chipping = 0.8f};

static const Masonry BLOCKS = {.rock = &BASALT,
                               .courses = 5,
                               .stones_per_course = 2,
                               .seed = 31,
                               .wear = {.cracks = 0.3f, .streaks = 0.4f}};
static const MasonryFace WALL = {&BLOCKS, .seed = 2, .wear = {.cracks = 0.6f, .streaks = 0.5f}};

static const float LOW_STRAP = 0.13f;
static const float HIGH_STRAP = 1.02f;
static const float MOUTH_RADIUS = 0.25f;
static const float MOUTH_SILL = 0.19f;
static const float MOUTH_SPRING = 0.5f;
static const float MOUTH_BRICK_LENGTH = 0.11f;

static Texel strapped(Texel wall, vec2s at) {
    return plating_strap(plating_strap(wall, at, LOW_STRAP, 0.11f), at, HIGH_STRAP, 0.085f);
}

// The fire behind the wall shows in some of its joints.
Texel mint_basalt_texel(G_GNUC_UNUSED const void *unused, vec2s at) {
    Texel texel = masonry_texel(&WALL, at);
    float warmth = noise_fractal(at, (Fractal){.across = 2, .up = 2, .octaves = 2, .seed = 12});
    float heat = ramp(-0.1f, 0.3f, warmth + 0.45f * (0.5f - at.y));
    float joint = ramp(0.004f, 0.0005f, texel.height);
    Texel ember = {.colour = plating_heat(0.62f * heat), .height = texel.height, .glow = 1};
    return strapped(texel_mix(texel, ember, joint * ramp(0, 0.3f, heat)), at);
}

Texel mint_firebrick_texel(G_GNUC_UNUSED const void *unused, vec2s at) {
    const vec2s size = xy(1.0f / BRICKS_PER_COURSE, WALL_HEIGHT / BRICK_COURSES);
    int course = (int)(at.y / size.y);
    float along = fract(at.x + (course % 2) * size.x / 2) / size.x;
    vec2s offset = xy((fract(along) - 0.5f) * size.x, (fract(at.y / size.y) - 0.5f) * size.y);
    Texel brick = block_small_texel(
        &FIREBRICK, block_oblong(course * BRICKS_PER_COURSE + (int)along, offset, size), 1.7f);
    float soot = noise_fractal(at, (Fractal){.across = 4, .up = 2, .octaves = 3, .seed = 6});
    return strapped(texel_shade(brick, 1 - 0.55f * ramp(-0.1f, 0.45f, soot)), at);
}

Texel mint_copper_texel(G_GNUC_UNUSED const void *unused, vec2s at) {
    return strapped(plating_courses(&PLATING_COPPER, at, xy(0.5f, WALL_HEIGHT / 4)), at);
}

static Texel firebox(vec2s at, float blast) {
    float rise = (at.y - MOUTH_SILL) / (MOUTH_SPRING + MOUTH_RADIUS - MOUTH_SILL);
    float tongues = noise_fractal(at, (Fractal){.across = 18, .up = 4, .octaves = 3, .seed = 4});
    float heat = 1.22f - 0.95f * rise + 0.55f * tongues - 1.1f * fabsf(at.x - 0.5f);
    Shard coal = noise_shard(at, 24);
    bool is_coal = rise < 0.2f + 0.12f * noise_hash(coal.id, 1) - 0.4f * fabsf(at.x - 0.5f);
    if (is_coal)
        heat = 0.95f - 0.85f * ramp(0, 0.011f, coal.edge);
    vec3s ash = glms_vec3_scale(rgb(0x8890a0), is_coal ? 0.15f + ramp(0, 0.015f, coal.edge) * 0.6f : 0.1f);
    return (Texel){.colour = mix(ash, plating_heat(heat), blast), .height = -0.02f, .glow = 1};
}

static Texel barred(Texel behind, float position, float pitch) {
    float bar = dome((fract(position / pitch) - 0.5f) * pitch / 0.0105f);
    Texel iron = {.colour = rgb(0x303444), .height = 0.012f * bar, .gloss = 0.5f};
    return bar > 0 ? iron : behind;
}

static Texel mouth_bricks(float x, float y, float radius) {
    float middle = MOUTH_RADIUS + MOUTH_BRICK_LENGTH / 2;
    float thickness = GLM_PIf * middle / MOUTH_BRICKS;
    float along = y > 0 ? atan2f(y, fabsf(x)) * middle : y;
    Band band = {.along = along / thickness + 20,
                 .across = radius - middle,
                 .stone_size = xy(thickness, MOUTH_BRICK_LENGTH),
                 .seed = x < 0 ? 3 : 4};
    Texel brick = block_small_texel(&FIREBRICK, masonry_band_block(band), 1.5f);
    brick.height += 0.02f;
    return brick;
}

Texel mint_furnace_texel(const void *blast, vec2s at) {
    float fire = *(const float *)blast;
    float x = at.x - 0.5f;
    float radius = length(x, glm_max(at.y - MOUTH_SPRING, 0));
    if (at.y > MOUTH_SILL && radius < MOUTH_RADIUS)
        return barred(firebox(at, fire), x, 0.083f);
    bool is_brick = at.y > MOUTH_SILL && radius < MOUTH_RADIUS + MOUTH_BRICK_LENGTH;
    Texel texel =
        is_brick ? mouth_bricks(x, at.y - MOUTH_SPRING, radius) : strapped(masonry_texel(&WALL, at), at);
    float spill =
        fire * ramp(0.47f, MOUTH_RADIUS - 0.04f, length(x, glm_max(fabsf(at.y - 0.42f) - 0.08f, 0)));
    texel.colour = glms_vec3_mul(texel.colour, mix(glms_vec3_one(), xyz(2.3f, 1.35f, 0.7f), spill));
    return texel;
}

static Texel door_leaves(float x, float y) {
    vec2s from_seal = xy(x, y - 0.36f);
    if (metal_seal_distance(from_seal) < 0)
        return metal_seal(from_seal);
    if (fabsf(x) > 0.05f && fabsf(x) < 0.2f && fabsf(y - 0.62f) < 0.045f) {
        Texel glare = {.colour = plating_heat(0.7f - 5 * (y - 0.62f)), .height = -0.01f, .glow = 1};
        return barred(glare, fabsf(x) + 0.025f, 0.05f);
    }
    return texel_shade(plating_courses(&PLATING_STEEL, xy(x + 2 * DOOR_RADIUS, y), xy(DOOR_RADIUS, 0.25f)),
                       1.2f);
}

Texel mint_door_texel(G_GNUC_UNUSED const void *unused, vec2s at) {
    const float frame_width = 0.1f;
    const float sheet_length = 0.25f;
    float x = at.x - 0.5f;
    float radius = length(x, glm_max(at.y - DOOR_SPRING, 0));
    if (radius < DOOR_RADIUS)
        return texel_shade(door_leaves(x, at.y), 0.5f + 0.5f * ramp(0, 0.035f, DOOR_RADIUS - radius));
    if (radius > DOOR_RADIUS + frame_width)
        return strapped(masonry_texel(&WALL, at), at);
    float middle = DOOR_RADIUS + frame_width / 2;
    float rise = at.y - DOOR_SPRING;
    float along = (rise > 0 ? atan2f(rise, fabsf(x)) * middle : rise) / sheet_length + 4;
    Texel frame =
        plating_sheet(&PLATING_COPPER, (int)along, xy(radius - middle, (fract(along) - 0.5f) * sheet_length),
                      xy(frame_width, sheet_length));
    frame.height += 0.02f;
    return frame;
}

// Steel shafts, and blocks of copper and steel by turns.
Texel mint_trim_texel(G_GNUC_UNUSED const void *unused, vec2s at) {
    int strip = (int)(at.x * TRIM_STRIPS);
    bool is_shaft = strip < TRIM_SHAFTS;
    vec2s size = xy(1.0f / TRIM_STRIPS, WALL_HEIGHT / (is_shaft ? 3 : 10));
    int piece = (int)(at.y / size.y);
    vec2s offset = xy((fract(at.x / size.x) - 0.5f) * size.x, (fract(at.y / size.y) - 0.5f) * size.y);
    return plating_sheet(is_shaft || piece % 2 ? &PLATING_STEEL : &PLATING_COPPER, 10 * strip + piece, offset,
                         size);
}
