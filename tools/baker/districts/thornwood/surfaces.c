// The Thornwood's hedges, walls and ground.
#include "growth.h"
#include "noise.h"
#include "openings.h"
#include "palette.h"
#include "picture.h"
#include "wood.h"

enum { TRIM_STRIPS = 6, ROAD_COURSES = 4, ROAD_SLABS = 3 };

static const Texel GLOOM = {.colour = {{0.13f, 0.09f, 0.13f}}, .glow = 1};
static const Texel LOAM = {.colour = {{0.3f, 0.23f, 0.17f}}, .glow = 1};

static const Tints ROOTS = {{0x80644c, 0x6c5444, 0x907458, 0x786050}};
static const Tints BRIARS = {{0x6c3c38, 0x583c40, 0x7c5038, 0x60482c}};
static const Tints HIPS = {{0xd02c24, 0xb82028, 0xe04828, 0xc02420}};
static const Tints FLAGS = {{0xb4a488, 0xa09888, 0xbcac8c, 0x98907c}};

static const vec2s LEAF = {{0.038f, 0.021f}};
static const vec2s OAK_LEAF = {{0.052f, 0.03f}};

static void hang_leaves(Collage *collage, const Tints *tints, int count, float bottom, int seed,
                        int variant) {
    growth_strew(collage, (Strewing){scrap_leaf, tints, count, .bunch = 5, .reach = LEAF, .bottom = bottom,
                                     .top = 1.34f, .turns = -0.25f, .spread = 0.2f, .height = 0.004f,
                                     .seed = seed, .variant = variant});
}

static void grip_with_roots(Collage *collage, int count, float y, int seed) {
    growth_strew(collage, (Strewing){scrap_root, &ROOTS, count, .reach = xy(0.42f, 0.065f), .bottom = y,
                                     .top = y + 0.05f, .turns = -0.25f, .spread = 0.05f, .height = 0.004f,
                                     .seed = seed});
}

static void weave_briars(Collage *collage, int count, int seed) {
    growth_strew(collage, (Strewing){scrap_briar, &BRIARS, count, .reach = xy(0.46f, 0.1f), .bottom = 0.5f,
                                     .top = 1.1f, .spread = 0.16f, .height = 0.004f, .seed = seed});
}

// A hedge that has climbed over a field wall.
static Collage *hedge(int variant) {
    Collage *collage = collage_create(SURFACE_UPRIGHT, GLOOM);
    growth_drystone(collage, 0.36f, 3);
    collage_wash(collage, growth_moss);
    hang_leaves(collage, &TINTS_SHADE, 70, 0.48f, 1, variant);
    grip_with_roots(collage, 3, 0.3f, 14);
    weave_briars(collage, 7, 5);
    hang_leaves(collage, &TINTS_OLIVE, 44, 0.5f, 2, variant);
    weave_briars(collage, 4, 9);
    hang_leaves(collage, &TINTS_RUSSET, 26, 0.66f, 3, variant);
    hang_leaves(collage, &TINTS_GOLD, 15, 1, 4, variant);
    growth_strew(collage,
                 (Strewing){scrap_berry, &HIPS, 6, .bunch = 4, .reach = xy(0.012f, 0.012f), .bottom = 0.45f,
                            .top = 1, .spread = 0.5f, .seed = 6, .variant = variant});
    return collage;
}

static void finish_wall(Collage *collage, Surface *surface) {
    growth_strew(collage, (Strewing){scrap_oak_leaf, &TINTS_RUSSET, 26, .reach = OAK_LEAF, .top = 0.04f,
                                     .spread = 0.5f, .seed = 8});
    collage_wash(collage, growth_sun_on_wall);
    collage_press(collage, surface);
}

static void draw_hedge(Surface *surface) {
    g_autofree Collage *collage = hedge(0);
    finish_wall(collage, surface);
}

// A shield of the army, with Bal's eye on it.
static float scrap_shield(const Scrap *scrap, vec2s at, Texel *look) {
    float taper = saturate(-at.y / scrap->reach.y);
    float inside = glm_min(scrap->reach.x * (1 - taper * taper) - fabsf(at.x),
                           scrap->reach.y * 0.8f - at.y - 0.2f * fabsf(at.x));
    float eye = 0.045f * (1 - at.x * at.x / 0.009f) - fabsf(at.y - 0.04f);
    bool is_pupil = length(at.x, 0.6f * (at.y - 0.04f)) < 0.02f;
    bool is_tear = at.y < -0.02f &&
                   fabsf(fract(at.x / 0.04f + 0.5f) - 0.5f) < 2.2f * (at.y + 0.12f - fabsf(at.x)) &&
                   fabsf(at.x) < 0.06f;
    int colour = inside < 0.018f      ? 0x8c8c90
                 : is_pupil           ? COLOUR_INK
                 : eye > 0 || is_tear ? 0xd8cba6
                                      : COLOUR_BAL_RED;
    bool is_flaked = noise_fractal(at, (Fractal){.across = 14, .up = 9, .octaves = 3, .seed = 2}) > 0.28f;
    *look = (Texel){.colour = rgb(is_flaked ? 0x6c4c34 : colour), .height = 0.012f * ramp(0, 0.1f, inside)};
    return inside;
}

static void draw_hedge_with_shield(Surface *surface) {
    g_autofree Collage *collage = hedge(2);
    collage_lay(collage,
                (Scrap){scrap_shield, .centre = xy(0.5f, 0.62f), .reach = xy(0.15f, 0.22f), .turns = 0.04f});
    collage_lay(collage, (Scrap){scrap_briar, 3, xy(0.5f, 0.52f), xy(0.32f, 0.09f), .turns = 0.07f,
                                 rgb(0x7c5038), 0.012f});
    collage_lay(collage, (Scrap){scrap_briar, 8, xy(0.52f, 0.79f), xy(0.3f, 0.08f), .turns = -0.03f,
                                 rgb(0x6c3c38), 0.012f});
    finish_wall(collage, surface);
}

static void draw_hedge_with_stump(Surface *surface) {
    g_autofree Collage *collage = hedge(1);
    for (int i = -1; i <= 1; i++)
        collage_lay(collage, (Scrap){scrap_root, 7 + i, xy(0.5f + 0.07f * i, 0.5f), xy(0.62f, 0.11f),
                                     .turns = 0.25f + 0.035f * i, rgb(ROOTS.colours[i + 1]), 0.006f});
    growth_bough(collage, xy(0.38f, 1.04f), 0.17f, &TINTS_GOLD, 1);
    growth_bough(collage, xy(0.64f, 0.92f), 0.14f, &TINTS_GOLD, 2);
    finish_wall(collage, surface);
}

static Collage *drystone(void) {
    Collage *collage = collage_create(SURFACE_UPRIGHT, GLOOM);
    growth_drystone(collage, WALL_HEIGHT, 5);
    collage_wash(collage, growth_moss);
    hang_leaves(collage, &TINTS_RUSSET, 14, 1.12f, 7, 0);
    return collage;
}

static void draw_drystone(Surface *surface) {
    g_autofree Collage *collage = drystone();
    grip_with_roots(collage, 2, 0.9f, 4);
    finish_wall(collage, surface);
}

// Hazel rods woven between stakes, in a frame of two bent boughs. `at` is from the middle of the threshold.
static float scrap_wicket(const Scrap *scrap, vec2s at, Texel *look) {
    float radius = length(at.x, glm_max(at.y - DOOR_SPRING, 0));
    float stake = at.x / 0.09f, rod = at.y / 0.036f;
    float weave = cosf(GLM_PIf * (stake + floorf(rod))), round = dome(2 * fract(rod) - 1);
    float shade =
        (0.45f + 0.55f * round) * (0.85f + 0.25f * weave) * (0.85f + 0.3f * noise_hash((int)rod, at.x > 0));
    *look =
        (Texel){.colour = glms_vec3_scale(scrap->colour, shade), .height = 0.005f * (round + weave) - 0.012f};
    if (fabsf(at.x) < 0.028f)
        *look = texel_shade(wood_beam(at.x > 0, at, 0.014f - fabsf(fabsf(at.x) - 0.014f), 0), 1.4f);
    if (radius > DOOR_RADIUS) {
        float across = (radius - DOOR_RADIUS) / 0.05f - 1;
        float twist = fract(0.6f * across + 7 * at.y - 5 * fabsf(at.x));
        *look = (Texel){.colour = glms_vec3_scale(rgb(0x907458),
                                                  (0.45f + 0.6f * dome(across)) * (twist < 0.14f ? 0.5f : 1)),
                        .height = 0.025f * dome(across)};
    }
    return DOOR_RADIUS + 0.1f - radius;
}

static void draw_wicket(Surface *surface) {
    g_autofree Collage *collage = drystone();
    collage_lay(collage,
                (Scrap){scrap_wicket, .centre = xy(0.5f, 0), .reach = xy(0.4f, 1), .colour = rgb(0xd0a468)});
    collage_wash(collage, growth_sun_on_wall);
    collage_press(collage, surface);
}

static void drop_leaves(Collage *collage, ScrapForm *form, const Tints *tints, int count, int seed) {
    growth_strew(collage, (Strewing){form, tints, count, .reach = form == scrap_leaf ? LEAF : OAK_LEAF,
                                     .top = 1, .spread = 0.5f, .height = 0.002f, .seed = seed});
}

static void draw_litter(Surface *surface) {
    g_autofree Collage *collage = collage_create(SURFACE_LEVEL, LOAM);
    collage_wash(collage, growth_moss);
    drop_leaves(collage, scrap_oak_leaf, &TINTS_SHADE, 130, 1);
    growth_strew(collage, (Strewing){scrap_root, &ROOTS, 4, .reach = xy(0.36f, 0.05f), .top = 1,
                                     .spread = 0.5f, .seed = 2});
    drop_leaves(collage, scrap_leaf, &TINTS_OLIVE, 60, 3);
    drop_leaves(collage, scrap_oak_leaf, &TINTS_RUSSET, 130, 4);
    drop_leaves(collage, scrap_leaf, &TINTS_GOLD, 90, 5);
    collage_wash(collage, growth_sun_on_ground);
    collage_press(collage, surface);
}

static void draw_road(Surface *surface) {
    g_autofree Collage *collage = collage_create(SURFACE_LEVEL, LOAM);
    drop_leaves(collage, scrap_leaf, &TINTS_OLIVE, 160, 6);
    for (int i = 0; i < ROAD_COURSES * ROAD_SLABS; i++) {
        int course = i / ROAD_SLABS;
        vec2s centre = xy((i + 0.5f * course + 0.2f * noise_hash(course, 1)) / ROAD_SLABS,
                          (course + 0.5f) / ROAD_COURSES);
        collage_lay(collage, (Scrap){scrap_stone, i, centre, xy(0.48f / ROAD_SLABS, 0.47f / ROAD_COURSES),
                                     0.03f * (noise_hash(i, 2) - 0.5f),
                                     .colour = rgb(FLAGS.colours[(i + course) % TINTS])});
    }
    drop_leaves(collage, scrap_oak_leaf, &TINTS_RUSSET, 17, 7);
    drop_leaves(collage, scrap_leaf, &TINTS_GOLD, 23, 8);
    collage_wash(collage, growth_sun_on_ground);
    collage_press(collage, surface);
}

// Every strip is furrowed bark, so any will do for a trunk or a bough.
static Texel bark_texel(G_GNUC_UNUSED const void *design, vec2s at) {
    float sway = noise_fractal(at, (Fractal){.across = 8, .up = 6, .octaves = 2, .seed = 5});
    Shard ridge = noise_shard(xy(at.x + 0.014f * sway, 0.14f * at.y), 6 * TRIM_STRIPS);
    float proud = ramp(0.002f, 0.005f, ridge.edge);
    float shade = (0.4f + 0.6f * proud) * (0.85f + 0.3f * noise_hash(ridge.id, 3));
    Texel bark = {.colour = glms_vec3_scale(rgb(0x544850), shade), .height = 0.003f * proud, .glow = 1};
    return growth_sun_on_wall(at.y + 0.6f * sway < 0.4f ? growth_moss(bark, at) : bark, at);
}

const Picture THORNWOOD_SURFACE_PICTURES[] = {
    {.name = "thorn-hedge-1",
     .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL},
     .decorate = draw_hedge},
    {.name = "thorn-hedge-2",
     .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL},
     .decorate = draw_hedge_with_stump},
    {.name = "thorn-hedge-shield",
     .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL},
     .decorate = draw_hedge_with_shield},
    {.name = "drystone-wall",
     .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL},
     .decorate = draw_drystone},
    {.name = "wicket-door", .surface = {SURFACE_UPRIGHT, collage_blank_texel, NULL}, .decorate = draw_wicket},
    {.name = "leaf-litter", .surface = {SURFACE_LEVEL, collage_blank_texel, NULL}, .decorate = draw_litter},
    {.name = "leafy-road", .surface = {SURFACE_LEVEL, collage_blank_texel, NULL}, .decorate = draw_road},
    {.name = "bark-trim", .surface = {SURFACE_UPRIGHT, bark_texel, NULL}},
    {0},
};
