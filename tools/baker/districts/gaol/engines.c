// The Gaol's machinery: the debtors' treadwheel, the Great Key, and the bells and fires of the watch.
#include "actors/actor.h"
#include "stonework.h"
#include "woodwork.h"

enum { TREADS = 20, SPOKES = 10, CAGE_BARS = 10, BOW_LOBES = 3, PLINTH_STONES = 9 };

static const float WHEEL_RADIUS = 92, WHEEL_DEPTH = 22;

static const Material OLD_OAK = {.colour = 0x94744c, .stain = 0x4c4030, .grime = 0.8f};
static const Material BRONZE = {.colour = 0xc89c50, .stain = 0x4c7864, .grime = 0.7f, .gloss = 0.8f};

static vec3s on_wheel(float radius, float turns, float z) {
    vec2s at = polar(radius, turns);
    return xyz(at.x, at.y, z);
}

static void wheel(Sculpture *model) {
    for (int side = -1; side <= 1; side += 2) {
        float z = WHEEL_DEPTH * side;
        for (int i = 0; i < SPOKES; i++)
            woodwork_timber(model, &OLD_OAK, xyz(0, 0, z), on_wheel(WHEEL_RADIUS, (i + 0.3f) / SPOKES, z),
                            2.8f);
        for (int i = 0; i < TREADS; i++)
            woodwork_timber(model, &MONSTER_WOOD, on_wheel(WHEEL_RADIUS, (i - 0.06f) / TREADS, z),
                            on_wheel(WHEEL_RADIUS, (i + 1.06f) / TREADS, z), 5);
    }
    for (int i = 0; i < TREADS; i++) {
        sculpt_push(model, (Placement){.roll = 360.0f * i / TREADS});
        sculpt_part(model, &OLD_OAK, 0);
        kit_box(model, xyz(WHEEL_RADIUS + 5, 0, 0), xyz(9, 1.8f, WHEEL_DEPTH - 2));
        sculpt_part(model, &MATERIAL_IRON, 0);
        kit_box(model, xyz(WHEEL_RADIUS, 0, WHEEL_DEPTH + 5), xyz(5.5f, 3.4f, 1));
        sculpt_pop(model);
    }
    sculpt_push(model, (Placement){.pitch = 90});
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, -42), xy(6, -42), xy(6, -29), xy(17, -27),
                                                   xy(17, 27), xy(6, 29), xy(6, 42), xy(0, 42))});
    sculpt_pop(model);
}

static void gibbet_cage(Sculpture *model, vec3s hook) {
    irons_chain(model, &MATERIAL_IRON, PATH(knot_at(hook, 2.6f), {hook.x, hook.y - 30, hook.z, 2.6f}));
    sculpt_push(model, (Placement){.at = xyz(hook.x, hook.y - 26, hook.z), .roll = 3});
    irons_spikes(model, &MATERIAL_IRON,
                 PATH({0, 0, 0, 1.1f}, {0, -8, 13, 1.1f}, {0, -28, 17, 1.1f}, {0, -58, 15, 1.1f}), CAGE_BARS);
    for (int hoop = 0; hoop < 2; hoop++) {
        sculpt_push(model, (Placement){.at = xyz(0, -16 - 42.0f * hoop, 0)});
        irons_cuff(model, &MATERIAL_IRON, 16.5f, 4);
        sculpt_pop(model);
    }
    kit_bone(model, xyz(4, -54, 12), xyz(9, -82, 20), 1.8f);
    sculpt_push(model, (Placement){.at = xyz(0, -44, 4), .roll = 18, .scale = 1.1f});
    kit_skull(model, 12);
    sculpt_pop(model);
    sculpt_pop(model);
}

static Image *draw_treadwheel(void) {
    g_autoptr(Sculpture) model = monster_create(14);
    sculpt_push(model, (Placement){.yaw = 26});
    for (int side = -1; side <= 1; side += 2) {
        float z = 35.0f * side;
        for (int foot = -1; foot <= 1; foot += 2) {
            woodwork_timber(model, &MONSTER_WOOD, xyz(62.0f * foot, 8, z), xyz(-4.0f * foot, 132, z), 5.5f);
            stonework_ashlar(model, &MATERIAL_MOSSY_STONE, (Placement){.at = xyz(62.0f * foot, 8, z)},
                             xyz(18, 9, 12));
        }
        woodwork_timber(model, &MONSTER_WOOD, xyz(-52, 44, z + 4), xyz(52, 44, z + 4), 4);
    }
    woodwork_timber(model, &MONSTER_WOOD, xyz(-96, 0, -42), xyz(-96, 246, -42), 5.5f);
    woodwork_timber(model, &MONSTER_WOOD, xyz(-140, 236, -36), xyz(-40, 240, -36), 4.5f);
    gibbet_cage(model, xyz(-130, 234, -32));
    sculpt_push(model, (Placement){.at = xyz(0, 118, 0)});
    wheel(model);
    return monster_draw(model, BOSS_SIZE);
}

static void key_bow(Sculpture *model) {
    for (int i = 0; i < BOW_LOBES; i++) {
        vec2s centre = polar(30, 0.25f * i);
        sculpt_part(model, &BRONZE, 2);
        kit_ring(model, centre, xy(20, 20), 10);
        vec2s out = polar(1, 0.25f * i);
        SCULPT_LIMB(model, {52 * out.x, 52 * out.y, 0, 6}, {70 * out.x, 70 * out.y, 0, 0.4f});
    }
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_egg(model, xyz(0, -3, 2), xyz(23, 24, 9));
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(0, 2, 0), .scale = 1.3f});
    sculpt_part(model, &MONSTER_EMBER, 0);
    sculpt_egg(model, xyz(0, 2, 10), xyz(2.4f, 4.6f, 2));
}

static Image *draw_great_key(void) {
    g_autoptr(Sculpture) model = monster_create(15);
    for (int i = 0; i < PLINTH_STONES; i++) {
        sculpt_push(model, (Placement){.yaw = 360.0f * i / PLINTH_STONES});
        stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(0, 9, 46)}, xyz(19, 9, 11));
        sculpt_pop(model);
    }
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 4), xy(44, 4), xy(42, 24), xy(22, 30), xy(0, 30))});
    sculpt_part(model, &BRONZE, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 1,
                         .outline = POLYGON(xy(0, 20), xy(8, 20), xy(7, 128), xy(13, 132), xy(13, 137),
                                            xy(7, 141), xy(7, 148), xy(16, 154), xy(9, 166), xy(0, 166))});
    sculpt_push(model, (Placement){.yaw = -18});
    sculpt_part(model, &BRONZE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 4.5f,
                                .bevel = 2,
                                .outline = POLYGON(xy(4, 36), xy(50, 36), xy(50, 49), xy(36, 49), xy(36, 57),
                                                   xy(44, 57), xy(44, 66), xy(28, 66), xy(28, 75), xy(50, 75),
                                                   xy(50, 90), xy(4, 90))});
    irons_chain(model, &MATERIAL_IRON,
                PATH({-44, 176, 4, 5}, {-50, 110, 10, 5}, {-62, 50, 16, 5}, {-84, 4, 24, 5}));
    irons_chain(model, &MATERIAL_IRON,
                PATH({44, 176, -4, 5}, {56, 112, -10, 5}, {70, 50, -12, 5}, {88, 0, -8, 5}));
    sculpt_push(model, (Placement){.at = xyz(0, 188, 0)});
    key_bow(model);
    return monster_draw(model, BOSS_SIZE);
}

static Image *draw_watch_bell(void) {
    g_autoptr(Sculpture) model = monster_create(16);
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(-24, 7, 0)}, xyz(17, 7, 14));
    woodwork_timber(model, &MONSTER_WOOD, xyz(-24, 10, 0), xyz(-24, 150, 0), 5);
    woodwork_timber(model, &MONSTER_WOOD, xyz(-36, 138, 3), xyz(34, 138, 3), 4);
    woodwork_timber(model, &OLD_OAK, xyz(-24, 108, 0), xyz(-2, 136, 0), 2.6f);
    sculpt_push(model, (Placement){.at = xyz(18, 133, 4), .roll = 7, .pitch = -14});
    sculpt_part(model, &BRONZE, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.8f,
                                .outline = POLYGON(xy(0, 0), xy(3, 0), xy(3, -5), xy(9, -7), xy(12, -14),
                                                   xy(13.5f, -28), xy(20, -39), xy(17, -39), xy(0, -28))});
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_ball(model, xyz(-2, -41, 0), 4);
    sculpt_pop(model);
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    SCULPT_LIMB(model, {21, 90, 14, 1.2f}, {19, 66, 14, 1.3f}, {20, 56, 14, 3}, {21, 42, 14, 2});
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_fire_basket(void) {
    g_autoptr(Sculpture) model = monster_create(19);
    sculpt_push(model, (Placement){.yaw = 20});
    irons_spikes(model, &MATERIAL_IRON,
                 PATH({0, 0, 22, 2}, {0, 9, 14, 1.6f}, {0, 26, 3, 1.6f}, {0, 62, 2, 1.6f}), 3);
    irons_spikes(model, &MATERIAL_IRON,
                 PATH({0, 60, 2, 1.3f}, {0, 66, 13, 1.3f}, {0, 80, 17, 1.2f}, {0, 90, 22, 0.3f}), CAGE_BARS);
    sculpt_push(model, (Placement){.at = xyz(0, 78, 0)});
    irons_cuff(model, &MATERIAL_IRON, 17.5f, 3.5f);
    sculpt_pop(model);
    sculpt_part(model, &MONSTER_EMBER, 0);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.3f});
    sculpt_egg(model, xyz(0, 73, 0), xyz(12, 9, 12));
    fire_blaze(model, (Placement){.at = xyz(0, 80, 0), .scale = 1.45f});
    return monster_draw(model, ACTOR_SIZE);
}

const Picture GAOL_ENGINE_PICTURES[] = {
    {.name = "treadwheel", .draw_sprite = draw_treadwheel, .is_paletted = true},
    {.name = "great-key", .draw_sprite = draw_great_key, .is_paletted = true},
    {0},
};

const Picture WATCH_GEAR_PICTURES[] = {
    {.name = "watch-bell", .draw_sprite = draw_watch_bell, .is_paletted = true},
    {.name = "fire-basket", .draw_sprite = draw_fire_basket, .is_paletted = true},
    {0},
};
