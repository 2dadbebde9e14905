#include "title.h"

#include "lettering.h"
#include "noise.h"
#include "palette.h"

#include <glib.h>

// Lengths are layout pixels from the middle of the baseline, with y up.
enum { WIDTH = 960, HEIGHT = 300, BASELINE = 196, PIXELS = 2, OVERSAMPLING = 2 };
static const float CHAIN_HEIGHT = -56;
static const float LINK_PITCH = 29;
enum { LINKS_EACH_WAY = 13, LETTER_COUNT = 7 };

typedef enum { GILT, IRON, SOUL } Stuff;

typedef struct {
    float distance; // to the outline; negative inside
    float height;
    Stuff stuff;
} Relief;

typedef struct {
    Letter letter;
    vec2s origin;
    float scale;
} SetLetter;

static void set_name(SetLetter *letters) {
    static const struct {
        char name;
        bool is_initial;
        float space_before;
    } name[LETTER_COUNT] = {{'C', true, 0},  {'A', false, 1},  {'D', false, 4}, {'A', true, 30},
                            {'N', false, 3}, {'A', false, -5}, {'M', false, 4}};
    float x = 0;
    for (int i = 0; i < LETTER_COUNT; i++) {
        float scale = name[i].is_initial ? 1.46f : 1.04f;
        x += name[i].space_before;
        letters[i] = (SetLetter){letter_of(name[i].name), xy(x, name[i].is_initial ? -12 : 0), scale};
        x += letters[i].letter.width * scale;
    }
    for (int i = 0; i < LETTER_COUNT; i++)
        letters[i].origin.x -= x / 2;
}

static Relief over(Relief a, Relief b) {
    if (a.distance < 0 && b.distance < 0)
        return a.height > b.height ? a : b;
    return a.distance < b.distance ? a : b;
}

static Relief name_relief(const SetLetter *letters, vec2s at) {
    float nearest = INFINITY;
    for (const SetLetter *set = letters; set < letters + LETTER_COUNT; set++) {
        vec2s local = glms_vec2_divs(glms_vec2_sub(at, set->origin), set->scale);
        if (local.x > -30 && local.x < set->letter.width + 30)
            nearest = fminf(nearest, letter_distance(&set->letter, local) * set->scale);
    }
    return (Relief){nearest, -0.75f * nearest, GILT};
}

static Relief rod(float from_axis, float radius, float lift) {
    return (Relief){from_axis - radius, lift + radius * dome(from_axis / radius), IRON};
}

// The chain hangs from both sides, and its two innermost links are burst open.
static Relief chain_relief(vec2s at) {
    Relief relief = {.distance = INFINITY};
    for (int link = 0; link < LINKS_EACH_WAY; link++) {
        float size = 1 - 0.028f * (float)link;
        float x = 52 + LINK_PITCH * (float)link * (1 + size) / 2 * 1.12f;
        vec2s centre = xy(x, CHAIN_HEIGHT + 22 * powf(x / 420, 2));
        vec2s local = glms_vec2_rotate(glms_vec2_sub(xy(fabsf(at.x), at.y), centre), -x / 4000);
        local = glms_vec2_divs(local, size);
        float along = fmaxf(fabsf(local.x) - (link % 2 ? 17.0f : 12.0f), 0);
        float from_axis = link % 2 ? length(along, local.y) : fabsf(length(along, local.y) - 8.5f);
        if (link == 0 && local.x < -10)
            from_axis = length(local.x + 10, fabsf(local.y) - 8.5f + 0.5f * (local.x + 10));
        relief = over(relief, rod(from_axis, 3.7f, link % 2 ? 3.0f : 0));
    }
    return relief;
}

static Relief gem_relief(vec2s at) {
    vec2s offset = xy(fabsf(at.x), fabsf(at.y - CHAIN_HEIGHT));
    float outside = 0.83f * offset.x + 0.55f * offset.y - 13;
    return outside < 0 ? (Relief){outside - 4, 4 - 0.6f * outside, SOUL}
                       : (Relief){outside - 4, 4 - 0.8f * fabsf(outside - 2), GILT};
}

static float wear_at(vec2s at, float frequency) {
    return noise_solid(xyz(at.x, at.y, frequency * 50), frequency);
}

static Relief relief_at(const SetLetter *letters, vec2s at) {
    Relief relief = over(name_relief(letters, at), over(chain_relief(at), gem_relief(at)));
    if (relief.stuff == SOUL)
        return relief;
    Shard shard = noise_shard(at, 0.035f);
    float crack = noise_hash(shard.id, 1) < 0.3f ? ramp(0.035f, 0, shard.edge) : 0;
    relief.height += 0.5f * wear_at(at, 0.11f) + 0.13f * wear_at(at, 0.6f) - 0.7f * crack;
    return relief;
}

static vec3s shade(Relief relief, vec3s normal, vec2s at) {
    static const int tones[][3] = {[GILT] = {0x3a2210, 0xc08e38, 0xfff0b8},
                                   [IRON] = {0x14161c, 0x5c646e, 0xc0bcb0},
                                   [SOUL] = {0x0c4a48, 0x35c8b0, 0xe0fff8}};
    const int *tone = tones[relief.stuff];
    float light =
        saturate(0.12f + 0.92f * glms_vec3_dot(normal, glms_vec3_normalize(xyz(-0.62f, 0.6f, 0.5f))));
    if (relief.stuff == GILT)
        light *= 0.8f + 0.25f * ramp(-20, 110, at.y);
    vec3s colour = light < 0.55f ? mix(rgb(tone[0]), rgb(tone[1]), light / 0.55f)
                                 : mix(rgb(tone[1]), rgb(tone[2]), saturate((light - 0.55f) / 0.45f));
    float stain = ramp(0.05f, 0.5f, wear_at(at, 0.045f) + 0.5f * wear_at(at, 0.35f));
    if (relief.stuff != SOUL)
        colour = mix(colour, rgb(COLOUR_RUST), 0.5f * stain);
    float rim = ramp(0.35f, 0.8f, 0.8f * normal.x - 0.45f * normal.y) * ramp(-2.6f, -0.6f, relief.distance);
    return mix(colour, rgb(COLOUR_COLD_RIM), 0.5f * rim);
}

static Pixel pixel_at(const SetLetter *letters, vec2s at) {
    const float step = 0.3f;
    const float outline = 2.2f;
    Relief relief = relief_at(letters, at);
    if (relief.distance > outline) {
        Pixel glow = {rgb(COLOUR_SOUL), 0.5f * powf(ramp(46, 0, length(at.x, at.y - CHAIN_HEIGHT)), 1.5f)};
        float shadow = ramp(11, -3, name_relief(letters, xy(at.x - 2, at.y + 4)).distance);
        return pixel_over(glow, (Pixel){rgb(COLOUR_INK), 0.8f * shadow});
    }
    if (relief.distance > 0)
        return (Pixel){rgb(COLOUR_INK), 1};
    vec3s normal =
        glms_vec3_normalize(xyz(relief.height - relief_at(letters, xy(at.x + step, at.y)).height,
                                relief.height - relief_at(letters, xy(at.x, at.y + step)).height, step));
    return (Pixel){shade(relief, normal, at), 1};
}

Image *title_draw(void) {
    const float scale = PIXELS * OVERSAMPLING;
    SetLetter letters[LETTER_COUNT];
    set_name(letters);
    g_autofree Image *image =
        image_create_oblong(WIDTH * PIXELS * OVERSAMPLING, HEIGHT * PIXELS * OVERSAMPLING, rgb(COLOUR_INK));
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image->pixels[y * image->width + x] =
                pixel_at(letters, xy(x / scale - WIDTH / 2.0f, BASELINE - y / scale));
    return image_shrink(image, OVERSAMPLING);
}
