// Lengths are pixels from the base of the flame, with y up. Time runs from 0 to 1 over the loop.
#include "flame.h"

#include "noise.h"

#include <glib.h>

enum { FRAME_WIDTH = 128, FRAME_HEIGHT = 256, COLUMNS = 4, ROWS = 2, BASE_MARGIN = 16 };
enum { COLOUR_OUTER = 0xe85a1c, COLOUR_TIP = 0xd03c14, COLOUR_MIDDLE = 0xffb040, COLOUR_CORE = 0xfff4c8 };

// A bulb that tapers upward to a point.
typedef struct {
    vec2s bulb;
    float radius, height;
    float lean; // how far the point lies to the right
} Tongue;

static float wave(float turns) {
    return sinf(2 * GLM_PIf * turns);
}

static float tongue_distance(Tongue tongue, vec2s at) {
    vec2s offset = glms_vec2_sub(at, tongue.bulb);
    if (offset.y < 0)
        return glms_vec2_norm(offset) - tongue.radius;
    float t = saturate(offset.y / tongue.height);
    float half_width = tongue.radius * powf(1 - t, 1.5f) * (1 + 1.5f * t);
    float from_axis = offset.x - tongue.lean * t * (2 - t);
    // A soft edge would draw the point out as a hair, so the last stretch is eaten away.
    return length(from_axis, glm_max(offset.y - tongue.height, 0)) - half_width + 2 * t * t;
}

// Side tongues grow out of the body, climb it and burn away, each in its turn.
static Tongue side_tongue(int index, float time) {
    static const float births[] = {0, 0.3f, 0.55f, 0.8f};
    float age = fract(time + births[index]);
    float side = index % 2 ? -1 : 1;
    float vigour = sqrtf(saturate(wave(age / 2))) * (1 - 0.55f * age);
    return (Tongue){.bulb = xy(side * (14 + 15 * wave(age * 0.42f)), 30 + 115 * age * age),
                    .radius = 19 * vigour - 2,
                    .height = 25 + (60 + 12 * index) * vigour,
                    .lean = side * 17 * (1 - 0.9f * age)};
}

// Waves and eddies travel up the flame, and loosen as they leave the fuel.
static vec2s flutter(vec2s at, float time) {
    float freedom = saturate(at.y / 190);
    vec2s rising = xy(at.x / 256, at.y / 256 - time);
    float eddy = noise_fractal(rising, (Fractal){.across = 8, .up = 4, .octaves = 2, .seed = 6});
    float sway = wave(at.y / 150 - time);
    return xy(at.x + freedom * 9 * sway + (2 + 7 * freedom) * eddy, at.y);
}

// Each layer of colour is the same flame, smaller and a little later.
static float layer_cover(vec2s at, float time, float scale, float softness) {
    vec2s point = glms_vec2_divs(flutter(xy(at.x, at.y - 16 * (1 - scale)), time), scale);
    Tongue body = {.bulb = xy(0, 36), .radius = 36, .height = 172 + 16 * wave(time) + 8 * wave(3 * time)};
    float distance = tongue_distance(body, point);
    for (int i = 0; i < 4; i++)
        distance = glm_min(distance, tongue_distance(side_tongue(i, time + 1 - scale), point));
    return ramp(softness, -softness, distance * scale);
}

static Pixel flame_pixel(vec2s at, float time) {
    vec3s colour = mix(rgb(COLOUR_OUTER), rgb(COLOUR_TIP), ramp(80, 210, at.y));
    colour = mix(colour, rgb(COLOUR_MIDDLE), layer_cover(at, time, 0.73f, 3));
    colour = mix(colour, rgb(COLOUR_CORE), layer_cover(at, time, 0.48f, 3));
    return (Pixel){.colour = colour, .alpha = layer_cover(at, time, 1, 1.6f)};
}

Image *flame_draw(void) {
    G_STATIC_ASSERT(COLUMNS * FRAME_WIDTH == ROWS * FRAME_HEIGHT);
    Image *sheet = image_create(COLUMNS * FRAME_WIDTH, rgb(COLOUR_OUTER));
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            int frame = y / FRAME_HEIGHT * COLUMNS + x / FRAME_WIDTH;
            vec2s at = xy(x % FRAME_WIDTH + 0.5f - FRAME_WIDTH / 2.0f,
                          FRAME_HEIGHT - BASE_MARGIN - y % FRAME_HEIGHT - 0.5f);
            sheet->pixels[y * sheet->width + x] = flame_pixel(at, (float)frame / (COLUMNS * ROWS));
        }
    }
    return sheet;
}
