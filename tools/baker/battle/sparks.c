// Each spark fills the square from -1 to 1, y down. One that points does so to the right or upward.
#include "sparks.h"

#include "noise.h"
#include "palette.h"
#include "polygon.h"

#include <glib.h>

enum { SPARK_SIZE = 256, SPARKS_ACROSS = 4, WHITE = 0xffffff };

static const float EDGE = 0.008f;

// Pale, to be tinted: a hard core in a halo.
static Pixel glowing(float distance, float halo) {
    float core = ramp(EDGE, -EDGE, distance);
    float glow = 0.5f * powf(ramp(halo, -0.3f * halo, distance), 2);
    return (Pixel){glms_vec3_broadcast(0.7f + 0.3f * core), glm_max(core, glow)};
}

static Pixel inked(float distance, vec3s colour) {
    return (Pixel){mix(rgb(COLOUR_INK), colour, ramp(EDGE, -EDGE, distance)), ramp(0.035f, 0.02f, distance)};
}

static float turns_of(vec2s at) {
    return atan2f(at.y, at.x) / (2 * GLM_PIf);
}

// A crescent from the left to the right, thickest toward its end.
static float crescent(vec2s at, float thickness) {
    float along = saturate((at.x + 0.88f) / 1.76f);
    float from_arc = length(at.x, at.y - 1.15f) - 1.3f;
    float half = thickness * sinf(GLM_PIf * along * along);
    return fabsf(from_arc + half) - half + 0.012f + glm_max(fabsf(at.x) - 0.85f, 0);
}

static Pixel slash(vec2s at) {
    float grain = noise_solid(xyz(at.x * 0.1f, length(at.x, at.y - 1.15f), 0), 34);
    Pixel wake = glowing(crescent(at, 0.17f) + 0.07f * grain, 0.03f);
    wake.alpha *= 0.35f * ramp(0.9f, 0.7f, fabsf(at.x));
    return pixel_over(glowing(crescent(at, 0.065f), 0.14f), wake);
}

static Pixel streak(vec2s at) {
    return glowing(
        polygon_distance(&POLYGON(xy(-0.9f, 0), xy(0.55f, -0.06f), xy(0.88f, 0), xy(0.55f, 0.06f)), at),
        0.14f);
}

static Pixel burst(vec2s at) {
    Polygon star = {0};
    for (int i = 0; i < 26; i++)
        polygon_add(&star, polar(i % 2 ? 0.2f + 0.08f * noise_hash(i, 1) : 0.45f + 0.45f * noise_hash(i, 2),
                                 i / 26.0f));
    return glowing(polygon_distance(&star, at), 0.16f);
}

static Pixel claw(vec2s at) {
    float distance = INFINITY;
    for (int i = -1; i <= 1; i++)
        distance = glm_min(distance, crescent(xy(at.x * (1 + 0.2f * i * i), at.y + 0.34f * i), 0.055f));
    return glowing(distance + 0.025f * noise_solid(xyz(at.x, at.y, 0), 14), 0.1f);
}

static Pixel arrow(vec2s at) {
    at.y = fabsf(at.y);
    float head =
        polygon_distance(&POLYGON(xy(0.92f, 0), xy(0.56f, 0.13f), xy(0.63f, 0), xy(0.56f, -0.13f)), at);
    float vane =
        polygon_distance(&POLYGON(xy(-0.45f, 0), xy(-0.62f, 0.13f), xy(-0.92f, 0.13f), xy(-0.8f, 0)), at);
    float shaft = polygon_path_distance(&POLYGON(xy(-0.85f, 0), xy(0.7f, 0)), at) - 0.022f;
    return pixel_over(inked(head, rgb(0xe0e8f0)),
                      pixel_over(inked(shaft, rgb(0xd0a060)), inked(vane, rgb(0xd8443c))));
}

static Pixel flame(vec2s at) {
    float rise = saturate((0.5f - at.y) / 1.4f);
    float eddy =
        noise_solid(xyz(at.x, at.y * 0.5f, 3), 4) + 0.5f * noise_solid(xyz(at.x, at.y * 0.5f, 7), 10);
    float heat = 1 -
                 length((at.x + 0.35f * rise * eddy) / (0.55f - 0.35f * rise),
                        (at.y - 0.4f) / (at.y > 0.4f ? 0.5f : 1.25f)) +
                 0.35f * eddy * rise;
    vec3s colour = mix(rgb(0xd03c14), rgb(0xff8a28), ramp(0.12f, 0.22f, heat));
    colour =
        mix(mix(colour, rgb(0xffc850), ramp(0.36f, 0.44f, heat)), rgb(0xfff4c8), ramp(0.6f, 0.68f, heat));
    return (Pixel){colour, ramp(0, 0.06f, heat)};
}

static Pixel shard(vec2s at) {
    float distance =
        polygon_distance(&POLYGON(xy(0.02f, -0.92f), xy(0.22f, 0.2f), xy(0.03f, 0.9f), xy(-0.2f, 0.35f)), at);
    int facet = at.x < 0.03f ? (at.y < 0.3f - 0.3f * at.x ? 0xf0fcff : 0x9cd4f4)
                             : (at.y < 0.3f - 0.5f * at.x ? 0x84c4f0 : 0x4478b0);
    Pixel halo = glowing(distance, 0.14f);
    halo.colour = rgb(0x58b0d8);
    return pixel_over((Pixel){rgb(facet), ramp(EDGE, -EDGE, distance)}, halo);
}

static Pixel bolt(vec2s at) {
    Polygon trunk = {0};
    for (int i = 0; i <= 12; i++)
        polygon_add(&trunk, xy((noise_hash(i, 5) - 0.5f) * 0.36f * (i < 12), -0.9f + 0.15f * i));
    float distance = polygon_path_distance(&trunk, at) - 0.018f;
    for (int fork = 2; fork < 10; fork += 2) {
        Polygon branch = POLYGON(trunk.corners[fork]);
        for (int i = 1; i < 5; i++)
            polygon_add(&branch, glms_vec2_add(branch.corners[i - 1],
                                               xy((fork % 4 ? 0.2f : -0.2f) * noise_hash(i, fork),
                                                  0.04f + 0.12f * noise_hash(fork, i))));
        distance = glm_min(distance, polygon_path_distance(&branch, at) - 0.005f);
    }
    return glowing(distance, 0.13f);
}

static Pixel glint(vec2s at) {
    float star = powf(fabsf(at.x), 0.45f) + powf(fabsf(at.y), 0.45f);
    float halo = 0.6f * powf(ramp(0.7f, 0, glms_vec2_norm(at)), 2);
    return (Pixel){rgb(WHITE), glm_max(ramp(0.98f, 0.86f, star), halo)};
}

static Pixel smoke(vec2s at) {
    vec2s swirled = glms_vec2_rotate(at, 2.2f * glms_vec2_norm(at));
    float cloud =
        noise_solid(xyz(swirled.x, swirled.y, 1), 3) + 0.5f * noise_solid(xyz(swirled.x, swirled.y, 5), 8);
    float body = 0.72f - glms_vec2_norm(at) + 0.4f * cloud;
    return (Pixel){glms_vec3_broadcast(1 - 0.8f * ramp(0.05f, 0.45f, body)), ramp(0, 0.25f, body)};
}

static Pixel bubble(vec2s at) {
    float radius = glms_vec2_norm(at);
    float shine = ramp(0.2f, 0.14f, length(at.x + 0.3f, at.y + 0.34f));
    return (Pixel){glms_vec3_broadcast(0.75f + 0.25f * shine),
                   glm_max(shine, ramp(0.84f, 0.8f, radius) * (0.3f + 0.7f * ramp(0.5f, 0.78f, radius)))};
}

static Pixel ring(vec2s at) {
    float radius = glms_vec2_norm(at);
    Pixel pixel = glowing(fabsf(radius - 0.84f) - 0.012f, 0.1f);
    pixel.alpha = glm_max(pixel.alpha, radius < 0.84f ? 0.35f * powf(ramp(0.45f, 0.84f, radius), 2) : 0);
    return pixel;
}

// Three strokes between the points of a small grid.
static float rune_distance(int rune, vec2s at) {
    Polygon strokes = {0};
    for (int i = 0; i < 4; i++)
        polygon_add(&strokes, xy(0.04f * (floorf(3 * noise_hash(rune, i)) - 1),
                                 i % 2 ? 0.05f : 0.05f * (floorf(2 * noise_hash(rune, i + 9)) - 1)));
    return polygon_path_distance(&strokes, at);
}

static Pixel seal(vec2s at) {
    enum { RUNES = 24, POINTS = 7 };
    float radius = glms_vec2_norm(at);
    float place = (turns_of(at) + 0.5f) * RUNES;
    float distance = glm_min(fabsf(radius - 0.9f), fabsf(radius - 0.7f));
    distance = glm_min(distance, rune_distance((int)place, xy((fract(place) - 0.5f) * 0.21f, radius - 0.8f)));
    Polygon star = {0};
    for (int i = 0; i <= POINTS; i++)
        polygon_add(&star, polar(0.7f, 3.0f * i / POINTS - 0.25f));
    return glowing(glm_min(distance, polygon_path_distance(&star, at)) - 0.006f, 0.07f);
}

static Pixel ward(vec2s at) {
    Polygon shield =
        POLYGON(xy(0, -0.86f), xy(0.3f, -0.7f), xy(0.68f, -0.66f), xy(0.66f, 0.1f), xy(0.42f, 0.56f),
                xy(0, 0.86f), xy(-0.42f, 0.56f), xy(-0.66f, 0.1f), xy(-0.68f, -0.66f), xy(-0.3f, -0.7f));
    float distance = polygon_distance(&shield, at);
    Pixel pixel = glowing(glm_min(fabsf(distance) - 0.018f, fabsf(distance + 0.1f) - 0.003f), 0.12f);
    float lattice = ramp(0.1f, 0, noise_shard(at, 4).edge);
    pixel.alpha = glm_max(pixel.alpha, distance < 0 ? 0.2f + 0.25f * lattice : 0);
    return pixel;
}

static Pixel chevron(vec2s at) {
    return glowing(
        polygon_distance(&POLYGON(xy(0, -0.55f), xy(0.7f, 0.5f), xy(0, -0.05f), xy(-0.7f, 0.5f)), at), 0.28f);
}

static Pixel beam(vec2s at) {
    float rays = 0.75f + 0.6f * noise_solid(xyz(at.x, 0.04f * at.y, 2), 9);
    float across = powf(ramp(0.95f, 0, fabsf(at.x)), 1.5f);
    return (Pixel){rgb(WHITE), saturate(rays * across * ramp(-1, 0.2f, at.y) * ramp(0.98f, 0.7f, at.y))};
}

Image *sparks_draw(void) {
    // The game finds a spark by its place in this list.
    static Pixel (*const sparks[])(vec2s) = {slash, streak, burst,  claw, arrow, flame, shard,   bolt,
                                             glint, smoke,  bubble, ring, seal,  ward,  chevron, beam};
    Image *sheet = image_create(SPARK_SIZE * SPARKS_ACROSS, rgb(WHITE));
    g_autofree Image *cell = image_create(SPARK_SIZE, rgb(WHITE));
    for (size_t i = 0; i < G_N_ELEMENTS(sparks); i++) {
        for (int y = 0; y < SPARK_SIZE; y++) {
            for (int x = 0; x < SPARK_SIZE; x++) {
                vec2s at = glms_vec2_subs(glms_vec2_scale(xy(x + 0.5f, y + 0.5f), 2.0f / SPARK_SIZE), 1);
                Pixel pixel = sparks[i](at);
                pixel.alpha *= ramp(0.99f, 0.95f, glm_max(fabsf(at.x), fabsf(at.y)));
                cell->pixels[y * SPARK_SIZE + x] = pixel;
            }
        }
        image_paste_cell(sheet, (int)i, cell);
    }
    return sheet;
}
