#include "battle/flourish.h"

#include "battle/spark.h"
#include "ui/palette.h"

#include <cglm/struct.h>
#include <string.h>

static const float SIGHT_SECONDS = 0.8F;

// Some sparks of one kind. Times are seconds, and lengths are shares of the body's side, from its centre.
typedef struct {
    Spark spark;
    unsigned colour;
    bool is_solid;
    int count;
    float start, stagger, life; // `stagger` is from the first's start to the last's
    float size, growth;         // it ends `growth` larger
    float squash;               // its height is less than its width by this share
    vec2s from, drift, scatter;
    float burst; // each flies out this far, pointing the way that it goes
    float angle, spin, askew;
} Spray;

enum { MAX_SPRAYS = 4 };
enum {
    STEEL = 0xf0f4ff,
    EMBER = 0xff7a26,
    SPARKLE = 0xffd890,
    ICE = 0xa8dcff,
    VOLT = 0xc8c0ff,
    SUN = 0xffe8a0,
    MURK = 0x8048c8,
    BILE = 0x8cd840,
    BLOOD = 0xff5040
};

// clang-format off
#define CHIPS(tint) {SPARK_STREAK, tint, .count = 9, .start = 0.04F, .life = 0.3F, .size = 0.24F, .growth = -0.14F, .burst = 0.6F}

static const Spray sprays[FLOURISH_COUNT][MAX_SPRAYS] = {
    [FLOURISH_SLASH] = {
        {SPARK_SLASH, STEEL, .count = 1, .life = 0.3F, .size = 1.1F, .growth = 0.55F, .from = {{-0.2F, -0.16F}}, .drift = {{0.3F, 0.3F}}, .angle = 28, .spin = 26, .askew = 24},
        CHIPS(SPARKLE)},
    [FLOURISH_THRUST] = {
        {SPARK_STREAK, STEEL, .count = 1, .life = 0.28F, .size = 1.4F, .from = {{-0.85F, 0.6F}}, .drift = {{0.85F, -0.6F}}, .angle = -35},
        {SPARK_RING, STEEL, .count = 2, .start = 0.04F, .stagger = 0.07F, .life = 0.26F, .size = 0.15F, .growth = 0.6F, .squash = 0.55F, .angle = 55},
        {SPARK_GLINT, SPARKLE, .count = 1, .start = 0.04F, .life = 0.22F, .size = 0.8F, .growth = -0.4F}},
    [FLOURISH_CRUSH] = {
        {SPARK_SMOKE, 0xb0a088, .count = 4, .life = 0.5F, .size = 0.35F, .growth = 0.35F, .burst = 0.4F, .spin = 60},
        {SPARK_BURST, SPARKLE, .count = 1, .life = 0.26F, .size = 0.6F, .growth = 0.6F, .askew = 180},
        {SPARK_RING, SPARKLE, .count = 1, .life = 0.36F, .size = 0.3F, .growth = 1.3F, .squash = 0.4F},
        CHIPS(EMBER)},
    [FLOURISH_CLAW] = {
        {SPARK_CLAW, BLOOD, true, .count = 1, .life = 0.4F, .size = 0.95F, .growth = 0.35F, .from = {{0.14F, -0.2F}}, .drift = {{-0.2F, 0.3F}}, .angle = 122, .askew = 16},
        {SPARK_BUBBLE, COLOUR_HP, true, .count = 9, .start = 0.05F, .life = 0.4F, .size = 0.06F, .drift = {{0, 0.2F}}, .burst = 0.5F}},
    [FLOURISH_ARROW] = {
        {SPARK_STREAK, STEEL, .count = 1, .life = 0.2F, .size = 1.3F, .squash = 0.5F, .from = {{1.7F, 0.8F}}, .drift = {{-1.2F, -0.56F}}, .angle = 205},
        {SPARK_ARROW, COLOUR_WHITE, true, .count = 1, .life = 0.36F, .size = 1, .growth = -0.3F, .from = {{1.3F, 0.6F}}, .drift = {{-1.04F, -0.48F}}, .angle = 205},
        {SPARK_BURST, SPARKLE, .count = 1, .start = 0.08F, .life = 0.2F, .size = 0.25F, .growth = 0.3F}},
    [FLOURISH_FIRE] = {
        {SPARK_GLINT, EMBER, .count = 1, .life = 0.45F, .size = 1.2F, .growth = 0.8F, .angle = 45},
        {SPARK_FLAME, COLOUR_WHITE, .count = 9, .stagger = 0.26F, .life = 0.42F, .size = 0.4F, .growth = 0.35F, .from = {{0, 0.28F}}, .drift = {{0, -0.45F}}, .scatter = {{0.34F, 0.12F}}, .askew = 14},
        {SPARK_GLINT, SPARKLE, .count = 10, .stagger = 0.3F, .life = 0.5F, .size = 0.1F, .drift = {{0, -0.7F}}, .scatter = {{0.45F, 0.3F}}}},
    [FLOURISH_FROST] = {
        {SPARK_RING, ICE, .count = 1, .life = 0.45F, .size = 0.5F, .growth = 0.9F, .squash = 0.7F, .from = {{0, 0.42F}}},
        {SPARK_SHARD, COLOUR_WHITE, true, .count = 7, .stagger = 0.14F, .life = 0.5F, .size = 0.25F, .growth = 0.55F, .from = {{0, 0.4F}}, .drift = {{0, -0.28F}}, .scatter = {{0.34F, 0.08F}}, .askew = 26},
        {SPARK_GLINT, ICE, .count = 10, .start = 0.1F, .stagger = 0.25F, .life = 0.4F, .size = 0.2F, .growth = -0.1F, .drift = {{0, 0.12F}}, .scatter = {{0.5F, 0.45F}}}},
    [FLOURISH_STORM] = {
        {SPARK_BOLT, VOLT, .count = 3, .stagger = 0.2F, .life = 0.2F, .size = 1.7F, .from = {{0, -0.62F}}, .scatter = {{0.14F, 0.03F}}, .askew = 12},
        {SPARK_BURST, VOLT, .count = 2, .stagger = 0.16F, .life = 0.2F, .size = 0.4F, .growth = 0.4F, .from = {{0, 0.12F}}, .askew = 180},
        CHIPS(SUN)},
    [FLOURISH_HOLY] = {
        {SPARK_BEAM, SUN, .count = 1, .life = 0.6F, .size = 1, .growth = 0.15F, .squash = -1.2F, .from = {{0, -0.62F}}},
        {SPARK_RING, SUN, .count = 2, .stagger = 0.16F, .life = 0.45F, .size = 0.3F, .growth = 1, .squash = 0.72F, .from = {{0, 0.42F}}},
        {SPARK_GLINT, COLOUR_WHITE, .count = 1, .life = 0.45F, .size = 0.4F, .growth = 0.6F}},
    [FLOURISH_SHADOW] = {
        {SPARK_SMOKE, MURK, true, .count = 3, .stagger = 0.12F, .life = 0.55F, .size = 1.5F, .growth = -0.8F, .spin = -260, .askew = 180},
        {SPARK_RING, MURK, .count = 2, .stagger = 0.15F, .life = 0.4F, .size = 1.4F, .growth = -1.2F},
        {SPARK_GLINT, 0xe0b0ff, .count = 1, .start = 0.3F, .life = 0.25F, .size = 0.3F, .growth = 0.6F, .angle = 45}},
    [FLOURISH_VENOM] = {
        {SPARK_SMOKE, BILE, .count = 4, .stagger = 0.15F, .life = 0.6F, .size = 0.5F, .growth = 0.4F, .from = {{0, 0.15F}}, .drift = {{0, -0.15F}}, .scatter = {{0.25F, 0.15F}}, .spin = 70, .askew = 180},
        {SPARK_BUBBLE, BILE, true, .count = 12, .stagger = 0.35F, .life = 0.42F, .size = 0.05F, .growth = 0.13F, .from = {{0, 0.2F}}, .drift = {{0, -0.4F}}, .scatter = {{0.38F, 0.22F}}}},
    [FLOURISH_HEAL] = {
        {SPARK_BEAM, COLOUR_BOON, .count = 1, .life = 0.65F, .size = 1.1F, .squash = -0.1F, .from = {{0, -0.1F}}},
        {SPARK_GLINT, 0xe0ffd0, .count = 12, .stagger = 0.35F, .life = 0.42F, .size = 0.24F, .growth = -0.1F, .from = {{0, 0.2F}}, .drift = {{0, -0.5F}}, .scatter = {{0.45F, 0.2F}}}},
    [FLOURISH_SHIELD] = {
        {SPARK_WARD, COLOUR_BARRIER, .count = 1, .life = 0.6F, .size = 1.3F, .growth = -0.4F},
        {SPARK_WARD, COLOUR_MP, .count = 1, .start = 0.22F, .life = 0.4F, .size = 0.9F, .growth = 0.5F}},
    [FLOURISH_BOON] = {
        {SPARK_RING, COLOUR_GOLD, .count = 2, .stagger = 0.16F, .life = 0.5F, .size = 1.1F, .squash = 0.75F, .from = {{0, 0.4F}}, .drift = {{0, -0.75F}}},
        {SPARK_CHEVRON, COLOUR_GOLD, .count = 6, .stagger = 0.3F, .life = 0.4F, .size = 0.24F, .from = {{0, 0.25F}}, .drift = {{0, -0.6F}}, .scatter = {{0.42F, 0.1F}}}},
    [FLOURISH_HEX] = {
        {SPARK_SEAL, 0xe870d0, .count = 1, .life = 0.7F, .size = 1.4F, .growth = -0.45F, .spin = 80},
        {SPARK_CHEVRON, MURK, true, .count = 5, .start = 0.1F, .stagger = 0.25F, .life = 0.4F, .size = 0.22F, .from = {{0, -0.25F}}, .drift = {{0, 0.55F}}, .scatter = {{0.4F, 0.1F}}, .angle = 180}},
};

static const Spray soul_light[MAX_SPRAYS] = {
    {SPARK_RING, COLOUR_SOUL, .count = 1, .life = 0.5F, .size = 0.3F, .growth = 1.2F},
    {SPARK_GLINT, COLOUR_SOUL, .count = 12, .life = 0.65F, .size = 0.2F, .growth = -0.12F, .burst = 0.8F},
};
// clang-format on

void sights_add(Sights *sights, Flourish flourish, FighterId on, bool is_grand) {
    if (sights->count == MAX_SIGHTS)
        memmove(sights->items, sights->items + 1, --sights->count * sizeof(Sight));
    sights->items[sights->count++] =
        (Sight){.flourish = flourish, .on = on, .is_grand = is_grand, .seed = ++sights->begun};
}

void sights_advance(Sights *sights, float seconds) {
    int kept = 0;
    for (int i = 0; i < sights->count; i++) {
        sights->items[i].age += seconds;
        if (sights->items[i].age < SIGHT_SECONDS)
            sights->items[kept++] = sights->items[i];
    }
    sights->count = kept;
}

static float either_way(unsigned seed, unsigned trait) {
    return 2 * spark_chance(seed, trait) - 1;
}

static void draw_spark(Canvas *canvas, const Spray *spray, const Sight *sight, int index, Rect body) {
    float order = (float)index / (float)MAX(spray->count - 1, 1);
    float t = (sight->age - spray->start - spray->stagger * order) / spray->life;
    if (t < 0 || t >= 1)
        return;
    unsigned seed = (sight->seed * 16 + spray->spark) * 16 + (unsigned)index;
    float gone = 1 - (1 - t) * (1 - t) * (1 - t);
    float heading = 2 * GLM_PIf * ((float)index + spark_chance(seed, 0)) / (float)spray->count;
    float flight = spray->burst * gone * (0.6F + 0.4F * spark_chance(seed, 1));
    vec2s at = glms_vec2_add(spray->from, glms_vec2_scale(spray->drift, gone));
    at.x += spray->scatter.x * either_way(seed, 2) + flight * cosf(heading);
    at.y += spray->scatter.y * either_way(seed, 3) + flight * sinf(heading);
    at = glms_vec2_add(rect_centre(body), glms_vec2_scale(at, body.width));
    float width = (spray->size + spray->growth * gone) * body.width;
    float angle = spray->angle + spray->spin * gone + spray->askew * either_way(seed, 4) +
                  (spray->burst > 0 ? glm_deg(heading) : 0);
    float strength = glm_clamp_zo(MIN(0.4F + 8 * t, 2.2F * (1 - t)));
    spark_draw(canvas, spray->spark, rect_around(at.x, at.y, width, width * (1 - spray->squash)), angle,
               (spray->is_solid ? paint : spark_light)(spray->colour, strength));
}

static void draw_sprays(Canvas *canvas, const Spray list[MAX_SPRAYS], const Sight *sight, Rect body) {
    for (const Spray *spray = list; spray < list + MAX_SPRAYS; spray++)
        for (int i = 0; i < spray->count; i++)
            draw_spark(canvas, spray, sight, i, body);
}

void sights_draw(const Sights *sights, Canvas *canvas, const Rect *bodies) {
    for (const Sight *sight = sights->items; sight < sights->items + sights->count; sight++) {
        Rect body = bodies[sight->on];
        if (sight->is_grand) {
            body = rect_grown(body, 0.12F * body.width);
            draw_sprays(canvas, soul_light, sight, body);
        }
        draw_sprays(canvas, sprays[sight->flourish], sight, body);
    }
}
