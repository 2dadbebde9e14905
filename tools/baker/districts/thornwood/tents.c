// The army's tents, six years pitched: a wall, its flap, the peak that stands on either, and the cloth
// overhead.
#include "growth.h"
#include "noise.h"
#include "openings.h"
#include "palette.h"
#include "picture.h"

enum { PANELS = 4, SCALLOPS = 6, CANVAS_CREAM = 0xc4b490, CANVAS_RED = 0x943834 };

static const float VALANCE_Y = 1.03f;
static const float PEAK_HEIGHT = 0.62f;

static float weathering(vec2s at) {
    float blotch = noise_fractal(at, (Fractal){.across = 16, .up = 8, .octaves = 4, .seed = 3});
    float thread = noise_fractal(at, (Fractal){.across = 128, .up = 16, .octaves = 1, .seed = 4});
    return (blotch > 0.18f ? 0.84f : 1) * (blotch < -0.25f ? 1.07f : 1) * (thread > 0.15f ? 0.93f : 1);
}

// Cloth that bellies between its seams. `panel` counts them across.
static Texel cloth(float panel, vec2s at, bool is_red) {
    float across = 2 * fract(panel) - 1, belly = dome(across);
    bool is_stitch = fabsf(fabsf(across) - 0.88f) < 0.015f && fract(at.y / 0.025f) < 0.55f;
    float shade = (belly > 0.7f ? 1 : 0.86f) * (across > 0.4f ? 0.9f : 1) * weathering(at);
    vec3s colour = glms_vec3_scale(rgb(is_red ? CANVAS_RED : CANVAS_CREAM), shade);
    return (Texel){.colour = mix(colour, rgb(COLOUR_INK), fabsf(across) > 0.97f || is_stitch ? 0.55f : 0),
                   .height = 0.014f * belly,
                   .glow = 1};
}

static Texel wall_texel(G_GNUC_UNUSED Texel under, vec2s at) {
    float scallop = VALANCE_Y - 0.07f * dome(2 * fract(SCALLOPS * at.x) - 1);
    if (at.y > scallop) {
        int colour = at.y < scallop + 0.005f  ? COLOUR_INK
                     : at.y < scallop + 0.02f ? COLOUR_BRASS
                                              : CANVAS_RED;
        Texel valance = {.colour = rgb(colour), .height = 0.018f, .glow = 1};
        return texel_shade(valance, weathering(at));
    }
    Texel texel = texel_shade(cloth(PANELS * at.x, at, false), at.y > scallop - 0.025f ? 0.68f : 1);
    float damp = at.y + 0.3f * noise_fractal(at, (Fractal){.across = 8, .up = 4, .octaves = 3, .seed = 9});
    texel.colour = mix(texel.colour, rgb(0x586038), damp < 0.12f ? 0.7f : damp < 0.24f ? 0.35f : 0);
    return texel;
}

static Texel flap_texel(Texel under, vec2s at) {
    float aside = fabsf(at.x - 0.5f), beyond = length(aside, glm_max(at.y - DOOR_SPRING, 0)) - DOOR_RADIUS;
    if (beyond > 0.035f)
        return wall_texel(under, at);
    if (beyond > 0) {
        bool is_inked = beyond > 0.03f || beyond < 0.005f;
        return (Texel){.colour = rgb(is_inked ? COLOUR_INK : COLOUR_BRASS), .height = 0.02f, .glow = 1};
    }
    float parting = 0.07f * (1 - at.y / (DOOR_SPRING + DOOR_RADIUS));
    if (aside < parting)
        return (Texel){.colour = rgb(0x1c1218), .glow = 1};
    return cloth(3 * (aside - parting) / (DOOR_RADIUS - parting), at, true);
}

static Collage *pitched(Texel (*canvas)(Texel under, vec2s at)) {
    Collage *collage = collage_create(SURFACE_UPRIGHT, (Texel){0});
    collage_wash(collage, canvas);
    growth_strew(collage,
                 (Strewing){scrap_leaf, &TINTS_GOLD, 7, .bunch = 5, .reach = xy(0.038f, 0.021f),
                            .bottom = 1.08f, .top = 1.25f, .turns = -0.25f, .spread = 0.2f, .seed = 4});
    return collage;
}

static void finish(Collage *collage, Surface *surface) {
    growth_strew(collage, (Strewing){scrap_oak_leaf, &TINTS_RUSSET, 22, .reach = xy(0.052f, 0.03f),
                                     .top = 0.03f, .spread = 0.5f, .seed = 8});
    collage_wash(collage, growth_sun_on_wall);
    collage_press(collage, surface);
}

static void draw_wall(Surface *surface) {
    g_autofree Collage *collage = pitched(wall_texel);
    for (int i = 0; i < 3; i++)
        collage_lay(collage, (Scrap){scrap_briar, i, xy(0.2f + 0.24f * i, 0.16f + 0.06f * (i % 2)),
                                     xy(0.34f, 0.09f), 0.32f - 0.1f * i, rgb(0x6c3c38), 0.02f});
    growth_strew(collage, (Strewing){scrap_leaf, &TINTS_OLIVE, 9, .bunch = 4, .reach = xy(0.038f, 0.021f),
                                     .top = 0.3f, .spread = 0.5f, .height = 0.02f, .seed = 2});
    finish(collage, surface);
}

static void draw_flap(Surface *surface) {
    g_autofree Collage *collage = pitched(flap_texel);
    finish(collage, surface);
}

static Texel ceiling_texel(G_GNUC_UNUSED const void *design, vec2s at) {
    return cloth(PANELS * at.x, at, (int)(PANELS * at.x) % 2);
}

// It is as dark at its foot as the game makes the top of a wall.
static Texel peak_texel(G_GNUC_UNUSED const void *design, vec2s at) {
    float aside = at.x - 0.5f, fall = saturate(1 - at.y / PEAK_HEIGHT);
    float half_width = 0.012f + 0.488f * powf(fall, 1.4f);
    bool is_pennant = aside > 0 && fabsf(at.y - 0.8f + 0.012f * sinf(40 * aside)) < 0.055f - 0.24f * aside;
    Texel texel = {.colour = rgb(COLOUR_INK), .gap = 1};
    if (at.y < PEAK_HEIGHT && fabsf(aside) < half_width) {
        float panel = SCALLOPS * (0.5f + 0.5f * aside / half_width);
        texel = cloth(panel, at, (int)panel % 2);
    } else if (fabsf(aside) < 0.01f && at.y < 0.88f) {
        texel = (Texel){.colour = rgb(COLOUR_RUST)};
    } else if (is_pennant) {
        texel = (Texel){.colour = rgb(CANVAS_RED)};
    }
    texel.glow = 0;
    return texel_shade(texel, 0.85f + 0.3f * ramp(0, 0.4f, at.y));
}

const Picture THORNWOOD_TENT_PICTURES[] = {
    {.name = "tent-wall", .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL}, .decorate = draw_wall},
    {.name = "tent-flap", .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL}, .decorate = draw_flap},
    {.name = "tent-ceiling", .surface = {SURFACE_LEVEL, ceiling_texel, NULL}},
    {0},
};

const Picture THORNWOOD_TENT_ROOF_PICTURES[] = {
    {.name = "tent-peak", .surface = {SURFACE_UPRIGHT, peak_texel, NULL}, .is_cutout = true},
    {0},
};
