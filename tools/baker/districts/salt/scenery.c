// What stands about the mine. The lamps and the crystal are actors, since only those give light.
#include "actors/actor.h"
#include "monsters/salt/trappings.h"

enum { WHEEL_SPOKES = 6, TUB_PLANKS = 3, SMALL_SIZE = 256 };

static const Material COLD_GLASS = {.colour = 0x404858, .gloss = 1};
static const Material CRYSTAL_HEART = {.colour = 0xc8a8ff, .glow = 0.24f};
static const Material RED_IRON = {.colour = 0x9c4438, .stain = 0x50403c, .grime = 0.8f, .gloss = 0.6f};

static void timber(Sculpture *model, vec3s from, vec3s to, float half_width) {
    float reach = glms_vec3_distance(from, to) / 2;
    sculpt_push(model, placement_along(from, to));
    sculpt_push(model, (Placement){.yaw = 15});
    sculpt_part(model, &MONSTER_WOOD, 0);
    sculpt_lumps(model, (Lumps){.height = 0.9f, .frequency = 0.45f, .grain = xyz(0, 1, 0)});
    kit_box(model, xyz(0, reach, 0), xyz(half_width, reach, half_width));
    sculpt_pop(model);
    sculpt_pop(model);
}

static void wheel(Sculpture *model, const Material *material, Placement placement) {
    sculpt_push(model, placement);
    sculpt_push(model, (Placement){.pitch = 90});
    sculpt_part(model, material, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 1, .outline = POLYGON(xy(44, -3), xy(50, -3), xy(50, 3), xy(44, 3))});
    sculpt_pop(model);
    sculpt_part(model, material, 1);
    for (int i = 0; i < WHEEL_SPOKES; i++) {
        vec2s rim = polar(45, 0.5f * i / WHEEL_SPOKES);
        SCULPT_LIMB(model, {rim.x, rim.y, 0, 1.7f}, {-rim.x, -rim.y, 0, 1.7f});
    }
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_egg(model, xyz(0, 0, 4), xyz(8, 8, 8));
    sculpt_pop(model);
}

static Image *draw_winding_wheel(void) {
    g_autoptr(Sculpture) model = monster_create(1);
    wheel(model, &RED_IRON, (Placement){.at = xyz(0, 128, 0), .roll = 8});
    for (int side = 0; sculpt_side(model, side); side++) {
        timber(model, xyz(58, 0, 14), xyz(8, 122, 12), 5);
        timber(model, xyz(46, 26, 10), xyz(-26, 74, 8 - 2.0f * side), 2.6f);
        irons_rivets(model, &MATERIAL_IRON, PATH({47, 26, 24, 2}, {27, 76, 23, 2}), 2);
        salt_crust(model, PATH({46, 4, 24, 4}, {62, 6, 22, 5}, {52, 20, 21, 2.4f}), 8);
    }
    timber(model, xyz(-42, 76, 19), xyz(42, 76, 19), 4);
    timber(model, xyz(-60, 26, 19), xyz(60, 26, 19), 4);
    irons_chain(model, &MONSTER_PLATE, PATH({-52, 128, 0, 4}, {-53, 90, 0, 4}, {-54, 56, 0, 4}));
    salt_lamp(model, &SALT_LAMPLIGHT, (Placement){.at = xyz(53, 96, 4)});
    irons_chain(model, &MONSTER_PLATE, PATH({52, 128, 0, 4}, {53, 96, 2, 4}));
    return monster_draw(model, MONSTER_SIZE);
}

static Image *draw_tub(void) {
    g_autoptr(Sculpture) model = monster_create(4);
    sculpt_push(model, (Placement){.yaw = 24});
    for (int i = 0; i < TUB_PLANKS; i++) {
        sculpt_part(model, &MONSTER_WOOD, 0);
        kit_box(model, xyz(0, 24 + 12.0f * i, 0), xyz(33 + 2.0f * i, 5.8f, 20 + i));
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MATERIAL_IRON, 0);
        kit_box(model, xyz(28, 36, 0), xyz(2.6f, 19, 23));
        irons_rivets(model, &MONSTER_BRASS, PATH({28, 24, 23, 1.4f}, {28, 48, 23, 1.4f}), TUB_PLANKS);
        wheel(model, &RED_IRON, (Placement){.at = xyz(17, 13, 24), .scale = 0.26f});
    }
    salt_crust(model, PATH({-26, 56, 10, 5}, {0, 58, 12, 6}, {28, 56, 8, 5}), 8);
    salt_crust(model, PATH({-16, 62, -4, 6}, {2, 68, -2, 7}, {20, 61, -6, 6}), 6);
    return monster_draw(model, ACTOR_SIZE);
}

// Ysk, as the miners carved her: stooping, with one hand cupped over the place where a flame was.
static Image *draw_ysk(void) {
    Hand hand = {.material = &SALT_WHITE, .finger_radius = 1.15f, .curl = 22};
    g_autoptr(Sculpture) model = monster_create(6);
    cloth_drape(model, (Drape){.material = &SALT_WHITE,
                               .trim = &SALT_ROSE,
                               .folds = 9,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 146, 0), xy(8, 8), 0.3f),
                                        cloth_row(xyz(1, 134, 0), xy(21, 13), 0.8f),
                                        cloth_row(xyz(4, 80, 0), xy(19, 15), 2),
                                        cloth_row(xyz(0, 6, 0), xy(30, 22), 3)}});
    sculpt_part(model, &SALT_WHITE, 1);
    SCULPT_LIMB(model, {-19, 132, 2, 7}, {-27, 104, 10, 7.5f}, {-15, 98, 24, 5});
    SCULPT_LIMB(model, {20, 132, 2, 7}, {28, 112, 12, 7.5f}, {15, 120, 25, 5});
    hand_open(model, hand, (Placement){.at = xyz(-12, 97, 28), .roll = -90, .yaw = -70, .scale = 0.9f});
    hand_open(model, hand, (Placement){.at = xyz(13, 121, 29), .roll = 80, .yaw = -110, .scale = 0.9f});
    sculpt_part(model, &MONSTER_BRASS, 1);
    sculpt_egg(model, xyz(0, 103, 31), xyz(8, 3.4f, 6));
    SCULPT_LIMB(model, {-4, 103, 31, 2}, {-12, 107, 32, 1.2f});
    sculpt_push(model, (Placement){.at = xyz(-2, 158, 5), .pitch = 8, .roll = 9, .yaw = -10, .scale = 1.45f});
    sculpt_part(model, &SALT_WHITE, 1);
    sculpt_egg(model, xyz(0, -1, 0), xyz(6.8f, 10, 8));
    SCULPT_LIMB(model, {0, 1, 7.6f, 0.6f}, {0, -3.2f, 8.8f, 1});
    sculpt_paint(model, &COLD_GLASS, 0.1f);
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {1.4f, 0.2f, 7.8f, 0.3f}, {3, -0.6f, 7.2f, 0.45f}, {4.6f, 0, 6, 0.3f});
        SCULPT_LIMB(model, {0, -6.3f, 6.9f, 0.4f}, {1.9f, -6, 6.5f, 0.3f});
    }
    cloth_hood(model, &SALT_ROSE);
    sculpt_pop(model);
    for (int side = 0; sculpt_side(model, side); side++)
        salt_lamp(model, &COLD_GLASS, (Placement){.at = xyz(22 + 6.0f * side, 27, 26), .scale = 0.9f});
    salt_spray(model, &SALT_VIOLET, 7, (Placement){.at = xyz(32, 2, 0), .roll = -15, .scale = 1.5f});
    return monster_draw(model, MONSTER_SIZE);
}

static Image *draw_litter(void) {
    g_autoptr(Sculpture) model = monster_create(8);
    salt_spray(model, &SALT_VIOLET, 9, (Placement){.at = xyz(12, 3, 0), .roll = -10, .scale = 1.2f});
    salt_crust(model, PATH({-30, 2, 8, 2}, {0, 3, 12, 3.4f}, {32, 2, 6, 2}), 12);
    salt_lamp(model, &COLD_GLASS, (Placement){.at = xyz(-28, 21, 2), .roll = 42, .scale = 0.8f});
    return monster_draw(model, SMALL_SIZE);
}

// The game stands a flame just above the middle, so the lamp is an open dish under a hood.
static Image *draw_sconce(void) {
    g_autoptr(Sculpture) model = sculpture_create(0);
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, 5), xy(4, 5), xy(4, 2), xy(9, 0), xy(10, -5),
                                                   xy(7, -9), xy(0, -9))});
    sculpt_part(model, &MATERIAL_IRON, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {10, -3, 0, 0.9f}, {13, 8, 0, 0.9f}, {9, 21, 0, 0.9f}, {0, 27, 0, 0.9f});
    for (int i = -1; i <= 1; i++)
        salt_crystal(model, &SALT_WHITE, xyz(4.0f * i, -8, 3), xyz(4.0f * i, -22 + 6.0f * i * i - i, 3),
                     1.3f);
    return ink_draw(model, (Framing){.size = SMALL_SIZE, .span = 60, .rim = SALT_LAMPLIGHT.colour});
}

static Image *draw_standing_lamp(const Material *glass) {
    g_autoptr(Sculpture) model = monster_create(2);
    salt_lamp(model, glass, (Placement){.at = xyz(0, 66, 0), .scale = 1.6f});
    sculpt_part(model, &SALT_ROSE, 2);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.25f});
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 18), xy(11, 18), xy(14, 0), xy(0, 0))});
    salt_crust(model, PATH({-15, 3, 5, 2.4f}, {0, 3, 14, 2.4f}, {15, 3, 5, 2.4f}), 9);
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_miners_lamp(void) {
    return draw_standing_lamp(&SALT_LAMPLIGHT);
}

static Image *draw_dead_lamp(void) {
    return draw_standing_lamp(&COLD_GLASS);
}

static Image *draw_salt_glow(void) {
    g_autoptr(Sculpture) model = monster_create(3);
    salt_crystal(model, &SALT_VIOLET, xyz(0, 4, 0), xyz(5, 170, 0), 13);
    salt_crystal(model, &SALT_VIOLET, xyz(-6, 6, -6), xyz(-36, 112, -8), 9);
    salt_crystal(model, &SALT_ROSE, xyz(8, 6, -4), xyz(42, 88, -4), 8);
    salt_crystal(model, &CRYSTAL_HEART, xyz(0, 6, 18), xyz(-8, 74, 28), 4.5f);
    salt_crystal(model, &CRYSTAL_HEART, xyz(6, 6, 18), xyz(22, 50, 26), 3.2f);
    for (int side = 0; sculpt_side(model, side); side++)
        salt_spray(model, &SALT_VIOLET, 8,
                   (Placement){.at = xyz(22, 5, 22), .roll = -25, .scale = 1.2f + 0.3f * side});
    salt_crust(model, PATH({-40, 4, 16, 4}, {0, 5, 34, 5}, {40, 4, 16, 4}), 14);
    return monster_draw(model, LARGE_ACTOR_SIZE);
}

const Picture SALT_SCENERY_PICTURES[] = {
    {.name = "winding-wheel", .draw_sprite = draw_winding_wheel, .is_paletted = true},
    {.name = "salt-tub", .draw_sprite = draw_tub, .is_paletted = true},
    {.name = "ysk", .draw_sprite = draw_ysk, .is_paletted = true},
    {.name = "salt-litter", .draw_sprite = draw_litter, .is_paletted = true},
    {.name = "salt-sconce", .draw_sprite = draw_sconce, .is_paletted = true},
    {0},
};

const Picture SALT_LIGHT_PICTURES[] = {
    {.name = "miners-lamp", .draw_sprite = draw_miners_lamp, .is_paletted = true},
    {.name = "dead-lamp", .draw_sprite = draw_dead_lamp, .is_paletted = true},
    {.name = "salt-glow", .draw_sprite = draw_salt_glow, .is_paletted = true},
    {0},
};
