#include "shelves.h"

#include "marble.h"
#include "noise.h"

enum { SHELVES = 4, LEDGERS_TO_A_SHELF = 14, HOLES_ACROSS = 6, HOLES_UP = 7, SCROLLS_TO_A_HOLE = 3 };

static const float BOARD = 0.02f;
static const Texel RECESS = {.colour = {{0.09f, 0.06f, 0.05f}}, .height = -0.025f};

static Texel walnut(vec2s at) {
    float grain = noise_fractal(at, (Fractal){.across = 6, .up = 90, .octaves = 2, .seed = 3});
    return (Texel){.colour = mix(rgb(0x4c3020), rgb(0x80583a), 0.5f + grain), .gloss = 0.25f};
}

// `on` runs from -1 to 1 across the spine, and from 0 to 1 up it.
static Texel spine(vec2s at, vec2s on, int book) {
    static const int LEATHERS[] = {0x8c302c, 0x8c302c, 0x3c6450, 0x6c482c, 0xb8a478, 0x44404c, 0x70282c};
    const size_t kinds = G_N_ELEMENTS(LEATHERS);
    float scuffs = noise_fractal(at, (Fractal){.across = 50, .up = 24, .octaves = 3, .seed = book});
    Texel texel = {.colour = rgb(LEATHERS[(size_t)(noise_hash(book / 3, 5) * 99) % kinds]), .gloss = 0.2f};
    float band = glm_min(fabsf(fabsf(on.y - 0.5f) - 0.38f), fabsf(on.y - 0.3f));
    if (band < 0.016f)
        texel = marble_gold(at);
    if (fabsf(on.y - 0.64f) < 0.11f && fabsf(on.x) < 0.62f) {
        bool is_ink =
            fabsf(on.x) < 0.42f && fabsf(on.y - 0.64f) < 0.07f && fract(on.y * 17) < 0.4f && scuffs > -0.15f;
        texel = (Texel){.colour = rgb(is_ink ? 0x40302c : 0xd4c8a4)};
    }
    texel.height =
        -0.016f + 0.012f * dome(on.x) + 0.002f * ramp(0.03f, 0, band) - 0.005f * noise_hash(book, 2);
    return texel_shade(texel,
                       (0.8f + 0.3f * noise_hash(book, 3) + 0.4f * scuffs) * (0.55f + 0.45f * dome(on.x)));
}

Texel shelves_ledgers(vec2s at, vec2s size) {
    float pitch = size.y / SHELVES;
    int shelf = (int)(at.y / pitch);
    float up = at.y - shelf * pitch - BOARD;
    if (up < 0)
        return marble_wire(walnut(at), at, up + BOARD / 2, 0.0025f);
    float along = at.x / size.x * LEDGERS_TO_A_SHELF;
    along += 0.3f * sinf(1.9f * along + 2.3f * shelf) + 1;
    int book = 31 * shelf + (int)along;
    float height = (pitch - BOARD) * (0.72f + 0.2f * noise_hash(book / 3, 1) + 0.05f * noise_hash(book, 1));
    if (up > height || noise_hash(book, 7) < 0.07f)
        return RECESS;
    return spine(at, xy(2 * fract(along) - 1, up / height), book);
}

// Seen end on. Some are sealed.
static Texel scroll(Texel behind, vec2s from, float radius, int id) {
    float out = length(from.x, from.y) / radius;
    if (out > 1)
        return behind;
    float coil = fract(3.2f * out + atan2f(from.y, from.x) / (2 * GLM_PIf) + noise_hash(id, 1));
    Texel paper = {.colour = mix(rgb(0xdcd0ac), rgb(0xa88c5c), noise_hash(id, 2)), .height = -0.006f};
    if (noise_hash(id, 3) < 0.2f && out < 0.7f)
        return (Texel){.colour = rgb(0xb0302c), .height = -0.006f + 0.005f * dome(out / 0.7f), .gloss = 0.5f};
    return texel_shade(paper, out < 0.2f ? 0.25f : 0.5f + 0.5f * ramp(0.1f, 0.35f, coil));
}

Texel shelves_pigeonholes(vec2s at, vec2s size) {
    static const vec2 HEAP[SCROLLS_TO_A_HOLE] = {{-0.026f, -0.027f}, {0.027f, -0.027f}, {0.001f, 0.018f}};
    vec2s pitch = xy(size.x / HOLES_ACROSS, size.y / HOLES_UP);
    vec2s place = glms_vec2_div(at, pitch);
    int hole = (int)place.x + HOLES_ACROSS * (int)place.y;
    vec2s from = glms_vec2_mul(xy(fract(place.x) - 0.5f, fract(place.y) - 0.5f), pitch);
    float edge = marble_box_distance(from, glms_vec2_subs(glms_vec2_scale(pitch, 0.5f), BOARD / 2));
    if (edge > 0)
        return walnut(at);
    float use = noise_hash(hole, 11);
    if (use < 0.22f)
        return marble_coin(texel_shade(walnut(at), 0.7f + 0.5f * ramp(0, -0.008f, edge)), from, 0.018f);
    Texel texel = RECESS;
    for (int i = 0; i < SCROLLS_TO_A_HOLE && use > 0.3f + 0.13f * i; i++)
        texel = scroll(texel, xy(from.x - HEAP[i][0], from.y - HEAP[i][1]),
                       0.023f + 0.004f * noise_hash(hole, i), SCROLLS_TO_A_HOLE * hole + i);
    return texel;
}
