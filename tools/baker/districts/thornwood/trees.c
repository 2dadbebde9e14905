// The Thornwood's great trees, and what grows under them.
#include "monsters/thornwood/greenwood.h"
#include "picture.h"

enum { LANDMARK_SIZE = 640, TREE_SIZE = 512, UNDERGROWTH_SIZE = 320 };
enum { SPOKES = 10, BOARDS = 3, RING_TOADSTOOLS = 15, YEAR_RINGS = 3 };

static const Material CANVAS = {.colour = 0xc8b898, .stain = 0x78705c, .grime = 0.7f};

static void trunk(Sculpture *model, Path path) {
    Knot foot = path.knots[0];
    wood_roots(model, &WOOD_BARK, foot, 3.2f * foot.radius);
    wood_bough(model, &WOOD_BARK, path);
}

// Each mass of leaves is held up by a bough from the fork.
static void crown(Sculpture *model, const Leafage *leaves, Knot fork, const Knot *masses, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Knot mass = masses[i];
        wood_part(model, &WOOD_BARK, 0, xyz(0, 1, 0));
        SCULPT_LIMB(
            model, fork,
            {glm_lerp(fork.x, mass.x, 0.7f), glm_lerp(fork.y, mass.y, 0.4f), mass.z - 8, 0.55f * fork.radius},
            {mass.x, mass.y, mass.z - 8, 2});
        wood_foliage(model, leaves, mass, 1.45f);
    }
}

static void wheel(Sculpture *model, vec3s hub) {
    sculpt_push(model, (Placement){.at = hub});
    sculpt_part(model, &MONSTER_WOOD, 0);
    for (int i = 0; i < SPOKES; i++) {
        vec2s rim = polar(16, (float)i / SPOKES);
        SCULPT_LIMB(model, {0, 0, 0, 1.4f}, {rim.x, rim.y, 0, 1});
    }
    sculpt_part(model, &MONSTER_PLATE, 0);
    kit_ring(model, xy(0, 0), xy(17, 17), 3);
    sculpt_ball(model, xyz(0, 0, 1), 3.4f);
    sculpt_pop(model);
}

static void wagon(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    for (int i = 0; i < BOARDS; i++) {
        wood_part(model, &MONSTER_WOOD, 0, xyz(1, 0, 0));
        kit_box(model, xyz(0, 7.0f * i, 0), xyz(40 + 2.0f * i, 3.2f, 14));
    }
    wood_part(model, &CANVAS, 6, xyz(0, 1, 0));
    for (int i = -1; i <= 1; i++)
        sculpt_egg(model, xyz(25.0f * i, 30, 0), xyz(16, 22, 13));
    armour_paint_eye(model, &MATERIAL_RED_CLOTH, (Placement){.at = xyz(0, 36, 10), .scale = 1.2f});
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {-40, 0, 10, 2}, {-78, -22, 10, 1.5f});
    wheel(model, xyz(-25, -6, 18));
    wheel(model, xyz(26, -6, 18));
    sculpt_pop(model);
}

static Image *draw_wagon_oak(void) {
    static const Knot masses[] = {{-62, 226, -20, 32}, {0, 250, -24, 34},  {62, 228, -20, 32},
                                  {-92, 178, -14, 25}, {94, 182, -12, 26}, {28, 216, -16, 24}};
    g_autoptr(Sculpture) model = monster_create(3);
    trunk(model, PATH({0, 20, 0, 20}, {-6, 60, 0, 15}, {2, 112, 0, 16}));
    crown(model, &LEAVES_GOLD, (Knot){2, 108, -4, 12}, masses, G_N_ELEMENTS(masses));
    wagon(model, (Placement){.at = xyz(0, 146, 22), .roll = 13});
    for (int side = 0; sculpt_side(model, side); side++)
        wood_twig(model, &WOOD_BARK, &LEAVES_GOLD,
                  PATH({4, 104, 8, 9}, {34, 122, 26, 6}, {56, 150, 36, 3.6f}, {50, 180, 38, 1}));
    return monster_draw(model, LANDMARK_SIZE);
}

static Image *draw_standard(void) {
    static const Knot masses[] = {{0, 256, -10, 24}, {-50, 226, 4, 17}, {52, 230, 4, 18}};
    g_autoptr(Sculpture) model = monster_create(5);
    trunk(model, PATH({0, 16, -10, 14}, {3, 70, -10, 8}, {0, 220, -10, 6}));
    wood_coil(model, (Knot){2, 24, -10, 11}, (Knot){2, 100, -10, 8}, 1.6f);
    crown(model, &LEAVES_GOLD, (Knot){0, 212, -6, 6}, masses, G_N_ELEMENTS(masses));
    wood_bough(model, &WOOD_BARK, PATH({-54, 210, 6, 3}, {0, 208, 6, 4}, {54, 212, 6, 3}));
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .trim = &MONSTER_BRASS,
                               .folds = 4,
                               .tatter = 0.25f,
                               .holes = 5,
                               .rows = {PATH({-42, 207, 9, 0.4f}, {0, 205, 9, 0.4f}, {42, 208, 9, 0.4f}),
                                        PATH({-40, 150, 10, 1.4f}, {2, 150, 12, 1.4f}, {44, 150, 10, 1.4f}),
                                        PATH({-32, 92, 10, 3}, {10, 84, 12, 3}, {54, 96, 10, 3})}});
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(1, 172, 10), .scale = 2.3f});
    return monster_draw(model, TREE_SIZE);
}

static Image *draw_red_oak(void) {
    static const Knot masses[] = {{-40, 196, -16, 32}, {14, 220, -20, 32}, {56, 184, -12, 30},
                                  {-70, 150, -4, 26},  {-6, 172, 12, 28},  {72, 140, 4, 22}};
    g_autoptr(Sculpture) model = monster_create(8);
    trunk(model, PATH({0, 16, 0, 15}, {7, 56, 0, 11}, {-2, 104, 0, 11}));
    crown(model, &LEAVES_RED, (Knot){-2, 98, 0, 8}, masses, G_N_ELEMENTS(masses));
    return monster_draw(model, TREE_SIZE);
}

static Image *draw_stump(void) {
    g_autoptr(Sculpture) model = monster_create(2);
    sculpt_push(model, (Placement){.pitch = 10});
    wood_roots(model, &WOOD_BARK, (Knot){0, 14, 0, 14}, 40);
    sculpt_part(model, &WOOD_BARK, 0);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.4f, .grain = xyz(0, 1, 0)});
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 2), xy(22, 2), xy(17, 18), xy(17, 40), xy(0, 40))});
    for (int i = 0; i < YEAR_RINGS; i++) {
        sculpt_part(model, &WOOD_OAK, 0);
        sculpt_egg(model, xyz(0, 40.4f + 0.6f * i, 0), xyz(15 - 4.6f * i, 1, 15 - 4.6f * i));
    }
    wood_toadstool(model, (Placement){.at = xyz(-20, 6, 18), .roll = 14, .scale = 1.5f});
    wood_twig(model, &WOOD_BARK, &LEAVES_GOLD, PATH({14, 26, 4, 2}, {25, 36, 6, 1.4f}, {28, 52, 6, 0.4f}));
    return monster_draw(model, UNDERGROWTH_SIZE);
}

static Image *draw_toadstool_ring(void) {
    g_autoptr(Sculpture) model = monster_create(4);
    for (int i = 0; i < RING_TOADSTOOLS; i++) {
        vec2s place = polar(56, (float)i / RING_TOADSTOOLS);
        Placement toadstool = {.at = xyz(place.x, -0.2f * place.y, place.y),
                               .roll = sculpt_jitter(model, 14)};
        toadstool.scale = 1.5f + sculpt_jitter(model, 0.5f);
        wood_toadstool(model, toadstool);
    }
    return monster_draw(model, UNDERGROWTH_SIZE);
}

static Image *draw_toadstools(void) {
    g_autoptr(Sculpture) model = monster_create(7);
    wood_toadstool(model, (Placement){.at = xyz(0, 0, -2), .roll = -6, .scale = 2.4f});
    wood_toadstool(model, (Placement){.at = xyz(-9, 0, 8), .roll = 18, .scale = 1.4f});
    wood_toadstool(model, (Placement){.at = xyz(11, 0, 6), .roll = -20});
    for (int side = 0; sculpt_side(model, side); side++)
        wood_leaf(model, &LEAVES_GOLD, (Placement){.at = xyz(4, 1, 12), .roll = -72, .scale = 1.5f});
    return monster_draw(model, UNDERGROWTH_SIZE);
}

const Picture THORNWOOD_TREE_PICTURES[] = {
    {.name = "wagon-oak", .draw_sprite = draw_wagon_oak, .is_paletted = true},
    {.name = "rooted-standard", .draw_sprite = draw_standard, .is_paletted = true},
    {.name = "red-oak", .draw_sprite = draw_red_oak, .is_paletted = true},
    {.name = "stump", .draw_sprite = draw_stump, .is_paletted = true},
    {.name = "toadstool-ring", .draw_sprite = draw_toadstool_ring, .is_paletted = true},
    {.name = "toadstools", .draw_sprite = draw_toadstools, .is_paletted = true},
    {0},
};
