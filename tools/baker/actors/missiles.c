// Things that fly or hover, each centred in its picture, and the brazier that spits one of them.
#include "actor.h"

enum { BRAZIER_PRONGS = 10, BRAZIER_COALS = 16, FIREBALL_TONGUES = 11, MOTE_WISPS = 3, MOTE_SPARKS = 9 };

static const Material CAST_IRON = {.colour = 0x747880, .stain = COLOUR_RUST, .grime = 0.8f, .gloss = 0.7f};
static const Material FURNACE = {.colour = 0xc83c14, .glow = 0.15f};
static const Material COALS = {.colour = COLOUR_EMBER, .glow = 0.32f};
// Darker than the soul colour, to which their own halo brings them.
static const Material SOUL_HEART = {.colour = 0x34b490, .glow = 0.6f};
static const Material SOUL_WISP = {.colour = 0x34b490, .glow = 0.28f};
static const Material YEW = {.colour = 0xc8945c, .stain = 0x80502c, .grime = 0.5f, .gloss = 0.3f};
static const Material SOUL_INLAY = {.colour = 0x48c0ac, .glow = 0.2f};

static void brazier_legs(Sculpture *model) {
    const float yaws[] = {-52, 52, 180};
    for (size_t i = 0; i < G_N_ELEMENTS(yaws); i++) {
        sculpt_push(model, (Placement){.yaw = yaws[i]});
        sculpt_part(model, &CAST_IRON, 1);
        SCULPT_LIMB(model, {0, 36, 12, 4.5f}, {0, 28, 26, 4}, {0, 15, 22, 2.4f}, {0, 6, 25, 2.6f});
        beast_paw(model, &CAST_IRON, 2, (Placement){.at = xyz(0, 0, 25), .scale = 0.8f});
        sculpt_pop(model);
    }
}

static void brazier_face(Sculpture *model) {
    sculpt_part(model, &CAST_IRON, 2);
    sculpt_egg(model, xyz(0, 52, 0), xyz(26, 25, 23));
    SCULPT_LIMB(model, {0, 66, 20, 2}, {0, 59.5f, 24, 3.4f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2, 65, 21, 2.4f}, {10, 69, 17.5f, 2.8f}, {19, 70, 10, 1.6f});
    sculpt_cut(model, &FURNACE, 0.5f);
    sculpt_egg(model, xyz(0, 44, 18), xyz(16, 11.5f, 16));
    sculpt_cut(model, &COALS, 0.3f);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {5.5f, 62, 20.5f, 1.4f}, {10.5f, 63.6f, 18.5f, 2.8f}, {16, 66, 14, 1});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_BRASS, 0);
        SCULPT_LIMB(model, {0, 55.5f, 23, 1.8f}, {11, 53, 21, 1.8f}, {17, 44, 16.5f, 1.8f},
                    {10, 34.5f, 16, 1.8f}, {0, 32.5f, 17, 1.8f});
        sculpt_part(model, &CAST_IRON, 0);
        SCULPT_LIMB(model, {3.2f, 55, 22, 2}, {3, 49.5f, 22, 0.2f});
        SCULPT_LIMB(model, {9.5f, 53, 20, 2.4f}, {9, 44, 21, 0.2f});
        SCULPT_LIMB(model, {5, 33, 18, 2.2f}, {5.4f, 41, 21, 0.2f});
        SCULPT_LIMB(model, {21, 64, 0, 5}, {32, 68, 2, 3.6f}, {37, 78, 2, 2.2f}, {33, 89, 2, 0.2f});
    }
}

static void heap_coals(Sculpture *model, vec3s centre, float spread) {
    for (int i = 0; i < BRAZIER_COALS; i++) {
        float out = sqrtf((i + 0.5f) / BRAZIER_COALS);
        vec2s around = polar(spread * out, 0.382f * i);
        sculpt_part(model, i % 3 == 1 ? &MONSTER_THROAT : &COALS, 0);
        sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.4f});
        sculpt_ball(model, glms_vec3_add(centre, xyz(around.x, 4 * (1 - out), 0.6f * around.y)), 3.4f);
    }
}

static Image *draw_brazier(void) {
    g_autoptr(Sculpture) model = monster_create(4);
    brazier_legs(model);
    brazier_face(model);
    heap_coals(model, xyz(0, 38, 10), 11);
    heap_coals(model, xyz(0, 79, 0), 13);
    sculpt_push(model, (Placement){.at = xyz(0, 75, 0)});
    irons_cuff(model, &MONSTER_BRASS, 16, 3.5f);
    irons_spikes(model, &CAST_IRON, PATH({0, 1, 15, 1.8f}, {0, 6, 17, 1.3f}, {0, 11, 20, 0.2f}),
                 BRAZIER_PRONGS);
    sculpt_pop(model);
    fire_blaze(model, (Placement){.at = xyz(0, 80, -4), .scale = 0.85f});
    return monster_draw(model, ACTOR_SIZE);
}

// A tongue that leaves the middle at `turns`, and trails round it to end `reach` away.
static void swirl(Sculpture *model, float turns, float reach, float radius) {
    const Knot along[] = {{0.3f, 0, 0, 1},
                          {0.52f, 0.05f, 0, 0.8f},
                          {0.72f, 0.12f, 0, 0.42f},
                          {0.86f, 0.17f, 0, 0.2f},
                          {1, 0.19f, 0, 0.01f}};
    Path path = {.count = G_N_ELEMENTS(along)};
    for (int i = 0; i < path.count; i++) {
        vec2s at = polar(reach * along[i].x, turns + along[i].y);
        path.knots[i] = knot_at(xyz(at.x, at.y, 0), radius * along[i].radius);
    }
    path_limb(model, path);
}

static Image *draw_fireball(void) {
    static const Material layers[] = {{.colour = 0xb83410, .glow = 0.2f},
                                      {.colour = 0xe86c1c, .glow = 0.2f},
                                      {.colour = 0xf8c050, .glow = 0.2f},
                                      {.colour = 0xfff0b8, .glow = 0.2f}};
    g_autoptr(Sculpture) model = sculpture_create(5);
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++) {
        sculpt_push(model, (Placement){.at = xyz(0, 0, 20.0f * layer), .scale = 1 - 0.21f * layer});
        sculpt_part(model, &layers[layer], 1.5f);
        sculpt_ball(model, xyz(0, 0, 0), 23);
        for (int i = 0; i < FIREBALL_TONGUES; i++)
            swirl(model, (i + 0.3f * layer) / FIREBALL_TONGUES, 39 + sculpt_jitter(model, 6), 7.5f);
        sculpt_pop(model);
    }
    return ink_draw(model, (Framing){.size = ACTOR_SIZE, .span = 100});
}

static Image *draw_soul_mote(void) {
    g_autoptr(Sculpture) model = sculpture_create(6);
    sculpt_part(model, &SOUL_WISP, 0);
    for (int i = 0; i < MOTE_WISPS; i++) {
        Path wisp = {.count = LIMB_MAX_KNOTS};
        for (int j = 0; j < wisp.count; j++) {
            vec2s at = polar(31 - 1.9f * j, (float)i / MOTE_WISPS + 0.06f * j);
            wisp.knots[j] = knot_at(xyz(at.x, at.y, 0), 3.8f * powf(0.66f, j));
        }
        path_limb(model, wisp);
    }
    sculpt_part(model, &SOUL_HEART, 0);
    sculpt_ball(model, xyz(0, 0, 8), 15);
    for (int i = 0; i < MOTE_SPARKS; i++) {
        vec2s at = polar(39 + sculpt_jitter(model, 4), (i + 0.2f) / MOTE_SPARKS);
        sculpt_ball(model, xyz(at.x, at.y, 8), 0.7f + 0.4f * (i % 3));
    }
    return ink_draw(model, (Framing){.size = ACTOR_SIZE, .span = 100});
}

static void boomerang_wing(Sculpture *model, float half_thickness) {
    sculpt_plate(model, (Plate){.half_thickness = half_thickness,
                                .bevel = 4,
                                .outline = POLYGON(xy(-5, 24), xy(0, 25), xy(7, 23), xy(14, 17), xy(27, 0),
                                                   xy(38, -13), xy(40, -20), xy(36, -24), xy(29, -21),
                                                   xy(17, -7), xy(7, 3), xy(0, 6), xy(-5, 7))});
}

static Image *draw_boomerang(void) {
    g_autoptr(Sculpture) model = sculpture_create(7);
    sculpt_push(model, (Placement){.at = xyz(0, 3, 0)});
    sculpt_part(model, &YEW, 0);
    sculpt_lumps(model, (Lumps){.height = 0.2f, .frequency = 0.8f, .grain = xyz(1, 0, 0)});
    for (int side = 0; sculpt_side(model, side); side++)
        boomerang_wing(model, 2.6f);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_paint(model, &MONSTER_BLADE, 0);
        sculpt_ball(model, xyz(41, -25, 0), 15);
        sculpt_paint(model, &SOUL_INLAY, 0);
        SCULPT_LIMB(model, {8, 13, 2.6f, 0.6f}, {14, 10, 2.6f, 1.1f}, {15, 3, 2.6f, 1.1f},
                    {22, -2, 2.6f, 0.6f});
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int turn = 0; turn < 3; turn++) {
            float x = 1.5f * turn;
            float y = -1.8f * turn;
            sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
            SCULPT_LIMB(model, {19.5f + x, -10 + y, 0, 1.2f}, {24.5f + x, -6 + y, 2.6f, 1.2f},
                        {29 + x, -2 + y, 0, 1.2f});
        }
    }
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_egg(model, xyz(0, 15, 2), xyz(5.5f, 7, 2.5f));
    sculpt_part(model, &SOUL_HEART, 0);
    sculpt_ball(model, xyz(0, 15, 4), 2.8f);
    return ink_draw(model, (Framing){.size = ACTOR_SIZE, .span = 92});
}

const Picture MISSILE_PICTURES[] = {
    {.name = "brazier", .draw_sprite = draw_brazier, .is_paletted = true},
    {.name = "fireball", .draw_sprite = draw_fireball, .is_paletted = true},
    {.name = "soul-mote", .draw_sprite = draw_soul_mote, .is_paletted = true},
    {.name = "boomerang", .draw_sprite = draw_boomerang, .is_paletted = true},
    {0},
};
