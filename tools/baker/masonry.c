#include "masonry.h"

enum { TRIM_STRIPS = 6, TRIM_SHAFTS = 4, TRIM_EQUAL_BLOCKS = 10 };

// No stone of a face's own comes nearer to the border than this, which is beyond the reach of baked wear.
static const float LEAST_OVERHANG = 0.07f;

// A line cut into pieces. Each cut strays from its even place by up to `jitter` of a piece.
typedef struct {
    float from, to;
    int pieces;
    float jitter;
    int seed;
} Division;

typedef struct {
    int index;
    float middle, size;
} Piece;

static float cut_position(Division division, int cut) {
    bool is_end = cut == 0 || cut == division.pieces;
    float stray = is_end ? 0 : division.jitter * (2 * noise_hash(cut, division.seed) - 1);
    return glm_lerp(division.from, division.to, (cut + stray) / division.pieces);
}

static Piece piece_at(Division division, float position) {
    int index = 0;
    while (index + 1 < division.pieces && position > cut_position(division, index + 1))
        index++;
    float start = cut_position(division, index);
    float end = cut_position(division, index + 1);
    return (Piece){.index = index, .middle = (start + end) / 2, .size = end - start};
}

static int derive_seed(int seed, int index) {
    return (int)(noise_hash(index, seed) * 65535);
}

// Bends the joints, except along the top and bottom, where a neighbour's stones would show.
static vec2s warp(vec2s at, float height) {
    float freedom = ramp(0, 0.08f, glm_min(at.y, height - at.y));
    float x = noise_fractal(at, (Fractal){.across = 8, .up = 8, .octaves = 2, .seed = 1});
    float y = noise_fractal(at, (Fractal){.across = 4, .up = 8, .octaves = 2, .seed = 5});
    return xy(at.x + 0.006f * x, at.y + 0.007f * y * freedom);
}

// The part of a course between its two border stones. Odd and even courses lean opposite ways, so that the
// joints of one fall on the stones of the next.
static Division course_interior(const MasonryFace *face, int course) {
    const Masonry *masonry = face->masonry;
    int shared_seed = derive_seed(masonry->seed, course);
    float spare = glm_max(
        (0.9f + 0.25f * noise_hash(shared_seed, 1)) / masonry->stones_per_course - 2 * LEAST_OVERHANG, 0);
    float lean = 0.25f * noise_hash(shared_seed, 2) + (course % 2 ? 0.75f : 0);
    int own_seed = derive_seed(shared_seed, face->seed);
    return (Division){.from = LEAST_OVERHANG + spare * lean,
                      .to = 1 - LEAST_OVERHANG - spare * (1 - lean),
                      .pieces = masonry->stones_per_course - (noise_hash(own_seed, 3) < 0.6f),
                      .jitter = 0.22f,
                      .seed = own_seed};
}

static Block block_in_courses(const MasonryFace *face, vec2s at) {
    const Masonry *masonry = face->masonry;
    float height = surface_height(masonry->kind);
    at = warp(at, height);
    Piece course = piece_at(
        (Division){.to = height, .pieces = masonry->courses, .jitter = 0.22f, .seed = masonry->seed}, at.y);
    Division interior = course_interior(face, course.index);
    bool is_shared = at.x < interior.from || at.x > interior.to;
    Piece stone = piece_at(interior, at.x);
    int id = derive_seed(interior.seed, stone.index);
    if (is_shared) {
        stone.size = interior.from + 1 - interior.to;
        stone.middle = (at.x < interior.from ? 0 : 1) + interior.from - stone.size / 2;
        id = derive_seed(masonry->seed, course.index);
    }
    Block block =
        block_oblong(id, xy(at.x - stone.middle, at.y - course.middle), xy(stone.size, course.size));
    block.cracks = is_shared ? masonry->wear.cracks : face->wear.cracks;
    return block;
}

// How much of the weather at a point is the face's own and not that of the borders.
static float own_share(SurfaceKind kind, vec2s at) {
    float share = ramp(0.03f, 0.2f, glm_min(at.x, 1 - at.x));
    return kind == SURFACE_LEVEL ? share * ramp(0.02f, 0.15f, glm_min(at.y, 1 - at.y)) : share;
}

float masonry_noise(const MasonryFace *face, vec2s at, Fractal fractal) {
    float share = own_share(face->masonry->kind, at);
    float shared = share < 1 ? noise_fractal(at, fractal) : 0;
    fractal.seed += 7 * face->seed;
    return glm_lerp(shared, noise_fractal(at, fractal), share);
}

static Texel add_streaks(const MasonryFace *face, Texel texel, vec2s at, float strength) {
    // Water runs down a wall, but only stains a floor.
    Fractal runs = {.across = 16, .up = 2, .octaves = 4, .seed = 20};
    Fractal stains = {.across = 4, .up = 4, .octaves = 5, .seed = 20};
    float soaked =
        ramp(0, 0.6f, masonry_noise(face, at, face->masonry->kind == SURFACE_UPRIGHT ? runs : stains));
    texel.colour = glms_vec3_scale(texel.colour, 1 - 0.6f * strength * soaked);
    texel.gloss += 0.6f * glm_max(strength - 0.6f, 0) * soaked;
    return texel;
}

static Texel add_moss(const MasonryFace *face, Texel texel, vec2s at, float amount) {
    bool is_upright = face->masonry->kind == SURFACE_UPRIGHT;
    float reach = is_upright ? ramp(0.25f + 0.45f * amount, 0, at.y) : 1;
    if (reach <= 0 || amount <= 0)
        return texel;
    float patches = masonry_noise(face, at, (Fractal){.across = 4, .up = 4, .octaves = 4, .seed = 30});
    float damp = (0.7f * patches + 0.5f * amount * reach) * ramp(0, 0.3f, reach);
    return block_add_moss(face->masonry->rock, texel, at, damp);
}

static Texel add_puddles(const MasonryFace *face, Texel texel, vec2s at, float amount) {
    if (amount <= 0)
        return texel;
    float level = masonry_noise(face, at, (Fractal){.across = 4, .up = 4, .octaves = 4, .seed = 44});
    float wet = ramp(0.35f, 0.6f, level + 0.45f * amount);
    texel.colour = glms_vec3_scale(texel.colour, 1 - 0.28f * wet);
    texel.gloss = glm_lerp(texel.gloss, 0.75f, wet);
    return texel;
}

Texel masonry_weather(const MasonryFace *face, Texel texel, vec2s at) {
    Wear border = face->masonry->wear;
    float share = own_share(face->masonry->kind, at);
    texel = add_streaks(face, texel, at, glm_lerp(border.streaks, face->wear.streaks, share));
    texel = add_moss(face, texel, at, glm_lerp(border.moss, face->wear.moss, share));
    return add_puddles(face, texel, at, glm_lerp(border.puddles, face->wear.puddles, share));
}

Texel masonry_texel(const void *masonry_face, vec2s at) {
    const MasonryFace *face = masonry_face;
    return masonry_weather(face, block_texel(face->masonry->rock, block_in_courses(face, at)), at);
}

Texel masonry_trim_texel(const void *masonry_face, vec2s at) {
    const MasonryFace *face = masonry_face;
    Piece strip = piece_at((Division){.to = 1, .pieces = TRIM_STRIPS}, at.x);
    bool is_shaft = strip.index < TRIM_SHAFTS;
    Division stack = {.to = WALL_HEIGHT,
                      .pieces = is_shaft ? face->masonry->courses : TRIM_EQUAL_BLOCKS,
                      .jitter = is_shaft ? 0.25f : 0,
                      .seed = derive_seed(face->masonry->seed, strip.index)};
    Piece stone = piece_at(stack, at.y);
    // A block overlaps the sides of its strip, which puts the mortar there all but out of sight.
    Block block =
        block_oblong(derive_seed(stack.seed, stone.index), xy(at.x - strip.middle, at.y - stone.middle),
                     xy(strip.size + 0.009f, stone.size));
    block.cracks = face->wear.cracks;
    Texel texel = add_streaks(face, block_texel(face->masonry->rock, block), at, face->wear.streaks);
    return is_shaft ? add_moss(face, texel, at, face->wear.moss) : texel;
}

Block masonry_band_block(Band band) {
    vec2s offset = xy((fract(band.along) - 0.5f) * band.stone_size.x, band.across);
    return block_oblong(derive_seed(band.seed, (int)floorf(band.along)), offset, band.stone_size);
}
