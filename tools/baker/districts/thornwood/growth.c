#include "growth.h"

#include "noise.h"

const Tints TINTS_GOLD = {{0xe8b040, 0xd89430, 0xf0c860, 0xc8802c}};
const Tints TINTS_RUSSET = {{0xb85c28, 0x9c4024, 0xcc7830, 0x88382c}};
const Tints TINTS_OLIVE = {{0x788034, 0x5c6c30, 0x969038, 0x4c5c34}};
const Tints TINTS_SHADE = {{0x54382c, 0x44402c, 0x60402c, 0x403034}};

static const Tints SLABS = {{0x9c9484, 0x84848c, 0xb0a080, 0x787470}};

static const vec3s SUNLIT = {{1.2f, 1.1f, 0.88f}};
static const vec3s SHADED = {{0.72f, 0.68f, 0.9f}};

static float between(GRand *random, float low, float high) {
    return (float)g_rand_double_range(random, low, high);
}

static vec3s any_tint(GRand *random, const Tints *tints) {
    return rgb(tints->colours[g_rand_int_range(random, 0, TINTS)]);
}

static void lay_bunch(Collage *collage, const Strewing *strewing, vec2s place, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    float turns = strewing->turns + between(random, -1, 1) * strewing->spread;
    for (int i = 0; i < MAX(1, strewing->bunch); i++) {
        Scrap scrap = {
            .form = strewing->form, .id = g_rand_int_range(random, 0, 9999), .height = strewing->height};
        scrap.reach = glms_vec2_scale(strewing->reach, between(random, 0.75f, 1.15f));
        scrap.colour = any_tint(random, strewing->tints);
        int step = (i + 1) / 2 * (i % 2 ? 1 : -1);
        scrap.turns = turns + 0.14f * step;
        scrap.centre =
            glms_vec2_add(place, polar(strewing->bunch ? 1.15f * strewing->reach.x : 0, scrap.turns));
        collage_lay(collage, scrap);
    }
}

void growth_strew(Collage *collage, Strewing strewing) {
    g_autoptr(GRand) random = g_rand_new_with_seed(strewing.seed);
    float margin = (strewing.bunch ? 2.4f : 1.2f) * strewing.reach.x + 0.02f;
    for (int i = 0; i < strewing.count; i++) {
        // By the golden ratio, so that no part is left bare.
        vec2s place = xy(fract(0.618034f * i + between(random, 0, 0.08f)), 0);
        place.y = glm_lerp(strewing.bottom, strewing.top, (i + between(random, 0, 1)) / strewing.count);
        guint32 seed = g_rand_int(random);
        if (strewing.variant && fabsf(place.x - 0.5f) < 0.5f - margin) {
            place.x = 1 - place.x;
            seed += strewing.variant;
        }
        lay_bunch(collage, &strewing, place, seed);
    }
}

void growth_bough(Collage *collage, vec2s centre, float radius, const Tints *tints, int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int leaves = (int)(2400 * radius * radius);
    for (int i = leaves; i-- > 0;) {
        float turns = 0.381966f * i;
        vec2s offset = polar(radius * sqrtf((i + 0.5f) / leaves), turns);
        offset.y *= 0.72f;
        Scrap leaf = {
            .form = scrap_leaf, .centre = glms_vec2_add(centre, offset), .reach = xy(0.04f, 0.022f)};
        leaf.turns = turns + between(random, -0.12f, 0.12f);
        vec3s light = mix(glms_vec3_scale(SHADED, 0.75f), SUNLIT,
                          roundf(2 * ramp(-0.7f, 0.35f, offset.y / radius)) / 2);
        leaf.colour = glms_vec3_mul(any_tint(random, tints), light);
        collage_lay(collage, leaf);
    }
}

static void lay_course(Collage *collage, GRand *random, float bottom, float thickness) {
    float start = between(random, 0, 1);
    for (float x = 0; x < 0.999f;) {
        float width = between(random, 1.6f, 3.6f) * thickness;
        width = x + width > 0.9f ? 1 - x : width;
        Scrap slab = {
            .form = scrap_stone, .id = g_rand_int_range(random, 0, 9999), .colour = any_tint(random, &SLABS)};
        slab.centre = xy(start + x + width / 2, bottom + thickness * between(random, 0.4f, 0.6f));
        slab.reach = xy(0.51f * width, thickness * between(random, 0.5f, 0.6f));
        slab.turns = between(random, -0.011f, 0.011f);
        collage_lay(collage, slab);
        x += width;
    }
}

void growth_drystone(Collage *collage, float top, int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (float y = -0.01f; y < top;) {
        float thickness = between(random, 0.045f, 0.095f);
        lay_course(collage, random, y, thickness);
        y += thickness;
    }
}

Texel growth_moss(Texel texel, vec2s at) {
    float damp = noise_fractal(at, (Fractal){.across = 4, .up = 8, .octaves = 5, .seed = 41});
    float light = glm_min(1.9f * texel.colour.y, 1.1f) * (damp > 0.26f ? 1.15f : 0.85f);
    texel.colour = mix(texel.colour, glms_vec3_scale(rgb(0x687830), light), damp > 0.12f ? 0.9f : 0);
    return texel;
}

static Texel in_sun(Texel texel, float sun) {
    float bands = 0.5f * ramp(-0.1f, -0.05f, sun) + 0.5f * ramp(0.14f, 0.19f, sun);
    texel.colour = glms_vec3_clamp(glms_vec3_mul(texel.colour, mix(SHADED, SUNLIT, bands)), 0, 1);
    return texel;
}

Texel growth_sun_on_wall(Texel texel, vec2s at) {
    return in_sun(texel, 0.7f * noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 2, .seed = 7}) +
                             0.5f * (at.y - 0.5f));
}

// The shadows are long, and lie from west to east.
Texel growth_sun_on_ground(Texel texel, vec2s at) {
    return in_sun(texel,
                  0.1f + 0.7f * noise_fractal(at, (Fractal){.across = 2, .up = 4, .octaves = 3, .seed = 12}));
}
