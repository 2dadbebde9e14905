// What stands above the Thornwood's hedges. Each joins the others, left to right.
#include "growth.h"
#include "picture.h"

typedef struct {
    float x, y, radius;
} Bough;

static const Texel SKY = {.colour = {{0.2f, 0.12f, 0.1f}}, .gap = 1};

static void limb(Collage *collage, vec2s from, vec2s to, float girth, int id) {
    vec2s run = glms_vec2_sub(to, from);
    collage_lay(collage,
                (Scrap){scrap_root, id, glms_vec2_lerp(from, to, 0.5f), xy(glms_vec2_norm(run) / 2, girth),
                        atan2f(run.y, run.x) / (2 * GLM_PIf), .colour = rgb(0x74584c)});
}

// The game darkens the top of a wall, and not the foot of a roof.
static Texel match_wall(Texel texel, vec2s at) {
    return texel_shade(texel, 0.56f + 0.3f * ramp(0, 0.4f, at.y));
}

static void finish(Collage *collage, Surface *surface) {
    static const Bough hedge_top[] = {{0.1f, 0.08f, 0.17f},
                                      {0.52f, 0.12f, 0.19f},
                                      {0.3f, 0.02f, 0.16f},
                                      {0.9f, 0.05f, 0.15f},
                                      {0.72f, 0, 0.17f}};
    for (size_t i = 0; i < G_N_ELEMENTS(hedge_top); i++)
        growth_bough(collage, xy(hedge_top[i].x, hedge_top[i].y), hedge_top[i].radius,
                     i % 2 ? &TINTS_RUSSET : &TINTS_GOLD, (int)i);
    collage_wash(collage, match_wall);
    collage_press(collage, surface);
}

static void tree(Surface *surface, const Bough *boughs, int count, const Tints *tints) {
    g_autofree Collage *collage = collage_create(SURFACE_UPRIGHT, SKY);
    for (int i = 0; i < count; i++)
        limb(collage, xy(0.5f, -0.1f), xy(boughs[i].x, boughs[i].y), 0.06f, i);
    for (int i = 0; i < count; i++)
        growth_bough(collage, xy(boughs[i].x, boughs[i].y), boughs[i].radius, tints, i);
    finish(collage, surface);
}

static void draw_hedge_top(Surface *surface) {
    g_autofree Collage *collage = collage_create(SURFACE_UPRIGHT, SKY);
    for (int i = 0; i < 4; i++)
        collage_lay(collage, (Scrap){scrap_briar, i, xy(0.26f + 0.16f * i, 0.18f + 0.07f * (i % 2)),
                                     xy(0.3f, 0.08f), 0.33f - 0.055f * i, .colour = rgb(0x6c3c38)});
    finish(collage, surface);
}

static void draw_gold_crown(Surface *surface) {
    static const Bough boughs[] = {{0.5f, 1.04f, 0.2f},  {0.28f, 0.86f, 0.2f},  {0.73f, 0.84f, 0.2f},
                                   {0.5f, 0.74f, 0.22f}, {0.22f, 0.58f, 0.17f}, {0.77f, 0.54f, 0.18f},
                                   {0.42f, 0.48f, 0.14f}};
    tree(surface, boughs, G_N_ELEMENTS(boughs), &TINTS_GOLD);
}

static void draw_russet_crown(Surface *surface) {
    static const Bough boughs[] = {{0.6f, 0.7f, 0.2f},
                                   {0.32f, 0.58f, 0.21f},
                                   {0.77f, 0.46f, 0.18f},
                                   {0.52f, 0.42f, 0.19f},
                                   {0.2f, 0.33f, 0.15f}};
    tree(surface, boughs, G_N_ELEMENTS(boughs), &TINTS_RUSSET);
}

const Picture THORNWOOD_CROWN_PICTURES[] = {
    {.name = "hedge-top",
     .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL},
     .is_cutout = true,
     .decorate = draw_hedge_top},
    {.name = "gold-crown",
     .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL},
     .is_cutout = true,
     .decorate = draw_gold_crown},
    {.name = "russet-crown",
     .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL},
     .is_cutout = true,
     .decorate = draw_russet_crown},
    {0},
};
