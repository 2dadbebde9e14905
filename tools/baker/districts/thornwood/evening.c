// The evening that Corrach stopped: the whole horizon, with the sun in the west and Cad Anam far off in the
// east. x is degrees clockwise from north. y is up, in lengths that look the same.
#include "noise.h"
#include "picture.h"

enum { SKY_WIDTH = 4096, SKY_HEIGHT = 512, SPAN = 360, EAST = 90, WEST = 270 };
enum { COLOUR_MIST = 0x8a6888, COLOUR_SUN = 0xfffae0, COLOUR_GLARE = 0xffe898 };

static const float TOP = 57.3f;
static const float SUN_HEIGHT = 12.5f;
static const float SUN_RADIUS = 2.7f;

// A colour as it is toward the sun, and away from it.
typedef struct {
    int west, east;
} Hue;

// A line of treetops, each a dome.
typedef struct {
    int trees;
    float height;
    Hue hue;
    int seed;
} Ridge;

static const Ridge RIDGES_FROM_NEAR[] = {
    {.trees = 90, .height = 6, .hue = {0x9c6878, 0x7c5c80}, .seed = 100},
    {.trees = 190, .height = 8, .hue = {0xd08c70, 0x9c7090}, .seed = 400},
    {.trees = 420, .height = 9.6f, .hue = {0xf0b070, 0xb888a0}, .seed = 900},
};

static float sky_noise(vec2s at, Fractal fractal) {
    return noise_fractal(glms_vec2_divs(at, SPAN), fractal);
}

static float degrees_from(float x, float bearing) {
    return remainderf(x - bearing, SPAN);
}

static vec3s hue_at(Hue hue, vec2s at) {
    return mix(rgb(hue.east), rgb(hue.west), ramp(150, 0, fabsf(degrees_from(at.x, WEST))));
}

static vec3s clear_sky(vec2s at) {
    vec3s colour =
        mix(hue_at((Hue){0xffd070, 0xf0b8a0}, at), hue_at((Hue){0xf4a868, 0xb898c0}, at), ramp(8, 19, at.y));
    colour = mix(colour, hue_at((Hue){0xa888b0, 0x7078b8}, at), ramp(15, 30, at.y));
    return mix(colour, rgb(0x5c64a8), ramp(26, TOP, at.y));
}

static float cloud_depth(vec2s at) {
    at.y += 2.5f * sky_noise(at, (Fractal){.across = 16, .up = 16, .octaves = 1, .seed = 3});
    float banks = sky_noise(at, (Fractal){.across = 16, .up = 110, .octaves = 2, .seed = 17});
    float billows = sky_noise(at, (Fractal){.across = 64, .up = 220, .octaves = 3, .seed = 6});
    float clearing = ramp(9, 3, length(0.6f * degrees_from(at.x, WEST), at.y - SUN_HEIGHT));
    return banks + 0.24f * billows - 0.08f - ramp(26, 48, at.y) - 0.4f * clearing;
}

// The sun is low, so a cloud is lit where it thins downward.
static vec3s add_clouds(vec3s colour, vec2s at) {
    float depth = cloud_depth(at);
    if (depth < 0)
        return colour;
    float light = 2.4f * (depth - cloud_depth(xy(at.x, at.y - 0.6f))) - 0.9f * depth + 0.3f;
    vec3s cloud = mix(hue_at((Hue){0xb87888, 0x9880b0}, at), hue_at((Hue){0xf89860, 0xe0a0a8}, at),
                      ramp(0, 0.06f, light));
    cloud = mix(cloud, hue_at((Hue){0xfff0b0, 0xffd8b8}, at), ramp(0.38f, 0.44f, light));
    return mix(colour, cloud, ramp(0, 0.03f, depth) * (0.35f + 0.6f * ramp(9, 17, at.y)));
}

static vec3s add_glare(vec3s colour, vec2s at) {
    vec2s offset = xy(degrees_from(at.x, WEST), at.y - SUN_HEIGHT);
    float distance = glms_vec2_norm(offset);
    float rays = ramp(0, 0.25f, noise_solid(xyz(offset.x / distance, offset.y / distance, 0), 4.5f));
    return mix(colour, rgb(COLOUR_GLARE),
               saturate(expf((SUN_RADIUS - distance) / 5) + 0.2f * rays * ramp(34, 4, distance)));
}

static bool is_in_ridge(const Ridge *ridge, vec2s at) {
    float width = (float)SPAN / ridge->trees;
    float valleys = 2.6f * ramp(22, 0, fabsf(degrees_from(at.x, WEST))) +
                    2 * ramp(30, 10, fabsf(degrees_from(at.x, EAST)));
    float hills =
        2.4f * sky_noise(xy(at.x, 0), (Fractal){.across = 16, .up = 1, .octaves = 1, .seed = ridge->seed});
    float leaves =
        0.16f * width * sky_noise(at, (Fractal){.across = 256, .up = 256, .octaves = 1, .seed = 2});
    for (int i = -1; i <= 1; i++) {
        int tree = (int)floorf(at.x / width) + i;
        float rise = 0.5f * width * noise_hash(ridge->seed + (tree + ridge->trees) % ridge->trees, 1);
        float across = (at.x / width - tree - 0.5f) / 0.75f;
        if (fabsf(across) < 1 &&
            at.y < ridge->height - valleys + hills + leaves + rise + 0.6f * width * (dome(across) - 0.6f))
            return true;
    }
    return false;
}

static bool is_in_city(vec2s at) {
    float x = degrees_from(at.x, EAST);
    int plot = (int)floorf(x / 1.1f);
    float spire = 1 - 2 * fabsf(fract(x / 1.1f) - 0.5f);
    float tower = plot % 3 == 0 ? (1.2f + 2.6f * noise_hash(plot, 5)) * ramp(12, 0, fabsf(x)) + spire : 0;
    return fabsf(x) < 9 && at.y < 10.6f + tower + (fract(x / 0.55f) < 0.5f ? 0.25f : 0);
}

static vec3s evening_colour(vec2s at) {
    for (size_t i = 0; i < G_N_ELEMENTS(RIDGES_FROM_NEAR) && at.y < 15; i++)
        if (is_in_ridge(&RIDGES_FROM_NEAR[i], at))
            return mix(hue_at(RIDGES_FROM_NEAR[i].hue, at), rgb(COLOUR_MIST), ramp(6, 1, at.y));
    if (is_in_city(at))
        return rgb(0xffd8a0);
    float from_sun = length(degrees_from(at.x, WEST), at.y - SUN_HEIGHT);
    return mix(add_glare(add_clouds(clear_sky(at), at), at), rgb(COLOUR_SUN),
               ramp(SUN_RADIUS + 0.15f, SUN_RADIUS, from_sun));
}

static Image *draw_evening(void) {
    g_autofree Image *sky = image_create_oblong(2 * SKY_WIDTH, 2 * SKY_HEIGHT, rgb(COLOUR_MIST));
    for (int y = 0; y < sky->height; y++) {
        for (int x = 0; x < sky->width; x++) {
            vec2s at = xy((x + 0.5f) * SPAN / sky->width, TOP * (1 - (y + 0.5f) / sky->height));
            sky->pixels[y * sky->width + x] = (Pixel){.colour = evening_colour(at), .alpha = 1};
        }
    }
    return image_shrink(sky, 2);
}

const Picture THORNWOOD_SKY_PICTURES[] = {
    {.name = "evening", .draw_sprite = draw_evening, .is_paletted = true},
    {0},
};
