// The night over the ruined city. Lengths are degrees: x along the horizon, and y up from it.
#include "noise.h"
#include "picture.h"

enum { SKY_WIDTH = 2048, SKY_HEIGHT = 512, OVERSAMPLING = 2, SPAN = 180 };
enum {
    COLOUR_FOG = 0x1c2a3c,
    COLOUR_LOW_SKY = 0x3c5f80,
    COLOUR_MIDDLE_SKY = 0x172c4e,
    COLOUR_HIGH_SKY = 0x0b142a,
    COLOUR_CLOUD = 0x1b2a44,
    COLOUR_LIT_CLOUD = 0x7c9fba,
    COLOUR_STAR = 0xdce8f4,
    COLOUR_LIT_STONE = 0x41627e,
};
enum { TRAIT_KIND = 1, TRAIT_HEIGHT, TRAIT_WIDTH, TRAIT_X, TRAIT_Y, TRAIT_LEAN };

static const float TOP = (float)SPAN * SKY_HEIGHT / SKY_WIDTH;

// One rank of buildings, each on a plot of its own, behind a curtain wall.
typedef struct {
    int plots;
    float wall, roofs, towers; // heights
    float tower_share;
    int colour;
    int seed;
} Rank;

static const Rank RANKS_FROM_AFAR[] = {
    {.plots = 46,
     .wall = 10,
     .roofs = 12.6f,
     .towers = 16,
     .tower_share = 0.3f,
     .colour = 0x263d58,
     .seed = 300},
    {.plots = 27,
     .wall = 9.6f,
     .roofs = 12,
     .towers = 18,
     .tower_share = 0.45f,
     .colour = 0x101a2a,
     .seed = 520},
};

static float sky_noise(vec2s at, Fractal fractal) {
    return noise_fractal(glms_vec2_divs(at, SPAN), fractal);
}

static float starlight(vec2s at) {
    const float pitch = 1.5f;
    int id = (int)(at.y / pitch) * 1009 + (int)(at.x / pitch);
    // The hash is taken twice, because neighbours' first values fall into rows.
    id = (int)(noise_hash(id, TRAIT_KIND) * 65535);
    float magnitude = powf(noise_hash(id, TRAIT_HEIGHT), 7);
    float distance = pitch * length(fract(at.x / pitch) - 0.15f - 0.7f * noise_hash(id, TRAIT_X),
                                    fract(at.y / pitch) - 0.15f - 0.7f * noise_hash(id, TRAIT_Y));
    return saturate(1.6f * magnitude) * ramp(0.08f + 0.08f * magnitude, 0.03f, distance);
}

static float cloud_depth(vec2s at) {
    at.y += 2.2f * sky_noise(at, (Fractal){.across = 8, .up = 8, .octaves = 1, .seed = 3});
    float banks = sky_noise(at, (Fractal){.across = 4, .up = 30, .octaves = 3, .seed = 11});
    float billows = sky_noise(at, (Fractal){.across = 32, .up = 90, .octaves = 4, .seed = 6});
    return banks + 0.22f * billows - 0.06f - 1.1f * ramp(26, TOP, at.y);
}

static vec3s sky_colour(vec2s at) {
    vec3s colour = mix(rgb(COLOUR_LOW_SKY), rgb(COLOUR_MIDDLE_SKY), ramp(6, 27, at.y));
    colour = mix(colour, rgb(COLOUR_HIGH_SKY), ramp(20, TOP, at.y));
    colour = mix(colour, rgb(COLOUR_STAR), starlight(at) * ramp(11, 24, at.y) * ramp(TOP, TOP - 3, at.y));
    float depth = cloud_depth(at);
    if (depth < -0.15f)
        return colour;
    // The moon is overhead, so a cloud is bright where it thins upward. Its light is banded, like the props'.
    float light = 2.2f * (depth - cloud_depth(xy(at.x - 0.4f, at.y + 0.8f))) - 0.5f * depth + 0.2f;
    float bands =
        0.22f * ramp(0, 0.14f, light) + 0.25f * ramp(0.28f, 0.38f, light) + 0.3f * ramp(0.52f, 0.62f, light);
    vec3s cloud = mix(rgb(COLOUR_CLOUD), rgb(COLOUR_LIT_CLOUD), glm_lerp(bands, saturate(light), 0.3f));
    float cover = 0.2f * ramp(-0.15f, 0.05f, depth) + 0.75f * ramp(0, 0.1f, depth);
    return mix(colour, cloud, cover * (0.3f + 0.7f * ramp(11, 21, at.y)));
}

static float battlements(float x) {
    return fract(x + 0.3f) < 0.6f ? 0 : -0.5f;
}

// How far a top has fallen in: to one side, course by course.
static float ruin(int id, float x, float half_width) {
    float side = noise_hash(id, TRAIT_LEAN) < 0.5f ? 1 : -1;
    float step = floorf(x / 0.3f);
    return glm_max(1.3f * (side * 0.3f * step + 0.5f * half_width), 0) + 0.7f * noise_hash((int)step, id);
}

// Here and below, x is measured from the middle of the building.
static bool is_in_tower(int id, vec2s at, float half_width, float height) {
    float x = fabsf(at.x);
    float from_sill = at.y - (height - 4.6f);
    if (from_sill > 0 && length(x, glm_max(from_sill - 0.8f, 0)) < 0.16f * half_width)
        return false;
    float kind = noise_hash(id, TRAIT_Y);
    if (kind < 0.5f)
        return x < half_width * (1 + 0.02f * (height - at.y)) && at.y < height - ruin(id, at.x, half_width);
    if (kind < 0.75f)
        return x < half_width * (0.85f + 0.25f * ramp(height - 2, height - 1.4f, at.y)) &&
               at.y < height + battlements(at.x);
    float down_spire = (height + 0.5f - at.y) / 3.6f;
    return x < half_width * (down_spire < 1 ? powf(saturate(down_spire), 1.4f) : 0.78f);
}

static bool is_in_house(int id, vec2s at, float half_width, float height) {
    float under_roof = height - 1.05f * glm_max(fabsf(at.x) - 0.4f * half_width * (id % 2), 0) - at.y;
    bool is_chimney = fabsf(at.x - 0.55f * half_width) < 0.22f && at.y < height - 0.1f;
    bool is_bare = noise_hash(id, TRAIT_Y) < 0.5f && at.x < 0.1f && under_roof < 1.3f;
    bool is_rafter = under_roof < 0.16f || fract(at.x / 0.5f) < 0.3f;
    return is_chimney || (fabsf(at.x) < half_width && under_roof > 0 && (!is_bare || is_rafter));
}

static bool is_in_rank(const Rank *rank, vec2s at) {
    if (at.y < rank->wall + battlements(at.x))
        return true;
    float plot_width = (float)SPAN / rank->plots;
    float along = fract(at.x / SPAN) * rank->plots;
    int id = rank->seed + (int)along;
    at.x = (fract(along) - 0.5f) * plot_width;
    float shortfall = noise_hash(id, TRAIT_HEIGHT);
    if (noise_hash(id, TRAIT_KIND) > rank->tower_share)
        return is_in_house(id, at, 0.48f * plot_width, rank->roofs + 1 - 2 * shortfall);
    at.x += 0.25f * plot_width * (noise_hash(id, TRAIT_X) - 0.5f);
    return is_in_tower(id, at, plot_width * (0.19f + 0.1f * noise_hash(id, TRAIT_WIDTH)),
                       rank->towers - 3 * shortfall);
}

static vec3s night_colour(vec2s at) {
    for (int i = G_N_ELEMENTS(RANKS_FROM_AFAR) - 1; i >= 0; i--) {
        const Rank *rank = &RANKS_FROM_AFAR[i];
        if (!is_in_rank(rank, at))
            continue;
        bool is_lit = !is_in_rank(rank, xy(at.x - 0.2f, at.y + 0.1f));
        vec3s stone = mix(rgb(rank->colour), rgb(COLOUR_LIT_STONE), is_lit ? 0.5f : 0);
        return mix(stone, rgb(COLOUR_FOG), ramp(12, 3, at.y));
    }
    return sky_colour(at);
}

static Image *draw_night(void) {
    g_autofree Image *sky =
        image_create_oblong(SKY_WIDTH * OVERSAMPLING, SKY_HEIGHT * OVERSAMPLING, rgb(COLOUR_FOG));
    float pixel = (float)SPAN / sky->width;
    for (int y = 0; y < sky->height; y++)
        for (int x = 0; x < sky->width; x++)
            sky->pixels[y * sky->width + x] =
                (Pixel){.colour = night_colour(xy((x + 0.5f) * pixel, TOP - (y + 0.5f) * pixel)), .alpha = 1};
    return image_shrink(sky, OVERSAMPLING);
}

const Picture SKY_PICTURES[] = {
    {.name = "night", .draw_sprite = draw_night, .is_paletted = true},
    {0},
};
