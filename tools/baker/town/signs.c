// What hangs before a house: a sign for each trade, and a lamp. Each hangs from the middle of the top edge.
#include "ink.h"
#include "kit.h"
#include "monsters/pieces/irons.h"
#include "monsters/pieces/materials.h"
#include "picture.h"

enum { COLOUR_LAMPLIGHT = 0xffb060, LAMP_SIDES = 6 };

static const Material GILT = {.colour = 0xecc060, .stain = 0xa07830, .grime = 0.3f, .gloss = 0.9f};
static const Material STEEL = {.colour = 0xd0d8dc, .stain = 0x8c9090, .grime = 0.3f, .gloss = 1};
static const Material FOAM = {.colour = 0xf4ecd4, .grime = 0.1f};
static const Material BLUE_PAINT = {.colour = 0x34507c, .stain = 0x243048, .grime = 0.5f};
static const Material GREEN_PAINT = {.colour = 0x2c543c, .stain = 0x203426, .grime = 0.5f};
static const Material RED_PAINT = {.colour = 0x7c2c22, .stain = 0x4c2018, .grime = 0.5f};
static const Material DUSK_PAINT = {.colour = 0x28404c, .stain = 0x1c2830, .grime = 0.5f};
static const Material SOUL_LIGHT = {.colour = 0x34b484, .glow = 0.45f};
static const Material HORN_PANE = {.colour = 0xb87428, .glow = 0.5f};

// The board lies within 24 of the origin.
static Sculpture *board_create(const Material *paint, Polygon outline) {
    Sculpture *model = sculpture_create(1);
    for (int side = 0; sculpt_side(model, side); side++)
        irons_chain(model, &MATERIAL_IRON, PATH({0, 39, -1, 2}, {8, 30, -1, 2}, {15, 18, -1, 2}));
    sculpt_part(model, paint, 0);
    sculpt_lumps(model, (Lumps){.height = 0.25f, .frequency = 0.6f, .grain = xyz(1, 0, 0)});
    sculpt_plate(model, (Plate){.half_thickness = 1.5f, .outline = outline});
    sculpt_part(model, &MONSTER_BRASS, 0);
    for (int i = 0; i < outline.count; i++) {
        vec2s from = outline.corners[i];
        vec2s to = outline.corners[(i + 1) % outline.count];
        SCULPT_LIMB(model, {from.x, from.y, 1.2f, 1.4f}, {to.x, to.y, 1.2f, 1.4f});
    }
    return model;
}

static Image *draw_hanging(const Sculpture *model) {
    return ink_draw(model, (Framing){.size = 320, .centre = xy(0, 5), .span = 68, .rim = COLOUR_LAMPLIGHT});
}

static Polygon regular(int corners, float radius) {
    Polygon outline = {0};
    for (int i = 0; i < corners; i++)
        polygon_add(&outline, polar(radius, (i + 0.5f) / corners));
    return outline;
}

static Image *draw_guild_sign(void) {
    g_autoptr(Sculpture) model =
        board_create(&BLUE_PAINT, POLYGON(xy(-22, 20), xy(0, 23), xy(22, 20), xy(22, -2), xy(15, -17),
                                          xy(0, -26), xy(-15, -17), xy(-22, -2)));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(0, 0, 3 + 1.5f * side), .roll = 40});
        sculpt_part(model, &STEEL, 0);
        sculpt_plate(model, (Plate){.half_thickness = 1,
                                    .bevel = 2.4f,
                                    .outline = POLYGON(xy(-2.6f, -8), xy(-2.4f, 17), xy(0, 23), xy(2.4f, 17),
                                                       xy(2.6f, -8))});
        sculpt_part(model, &GILT, 0.5f);
        SCULPT_LIMB(model, {-6, -8, 1, 1.2f}, {0, -9, 1, 1.3f}, {6, -8, 1, 1.2f});
        SCULPT_LIMB(model, {0, -9, 1, 1.2f}, {0, -16, 1, 1.1f});
        sculpt_ball(model, xyz(0, -17, 1), 2);
        sculpt_pop(model);
    }
    return draw_hanging(model);
}

static Image *draw_shop_sign(void) {
    g_autoptr(Sculpture) model =
        board_create(&GREEN_PAINT, POLYGON(xy(-25, 16), xy(-20, 21), xy(20, 21), xy(25, 16), xy(25, -17),
                                           xy(20, -22), xy(-20, -22), xy(-25, -17)));
    sculpt_part(model, &GILT, 1);
    SCULPT_LIMB(model, {0, 15, 3, 1.3f}, {0, -14, 3, 1.7f});
    sculpt_egg(model, xyz(0, -15.5f, 3), xyz(7, 2, 2));
    SCULPT_LIMB(model, {-13, 10, 3, 1.1f}, {0, 12, 3, 1.5f}, {13, 10, 3, 1.1f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &GILT, 0);
        SCULPT_LIMB(model, {13, 10, 3, 0.7f}, {7.5f, -4, 3, 0.7f});
        SCULPT_LIMB(model, {13, 10, 3, 0.7f}, {18.5f, -4, 3, 0.7f});
        sculpt_plate(model, (Plate){.z = 3,
                                    .half_thickness = 1.6f,
                                    .bevel = 1.6f,
                                    .outline = POLYGON(xy(5.5f, -3.5f), xy(20.5f, -3.5f), xy(18, -8),
                                                       xy(13, -9.5f), xy(8, -8))});
    }
    return draw_hanging(model);
}

static Image *draw_inn_sign(void) {
    g_autoptr(Sculpture) model = board_create(&RED_PAINT, regular(20, 24));
    sculpt_part(model, &GILT, 0);
    SCULPT_LIMB(model, {5, 6, 3, 1.7f}, {14, 5, 3, 1.8f}, {14, -6, 3, 1.8f}, {5, -9, 3, 1.7f});
    sculpt_push(model, (Placement){.at = xyz(-3, 0, 1)});
    sculpt_part(model, &GILT, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, -14), xy(10, -14), xy(8.5f, 9), xy(0, 9))});
    for (int hoop = 0; hoop < 2; hoop++) {
        sculpt_push(model, (Placement){.at = xyz(0, 13.0f * hoop - 10, 0)});
        irons_cuff(model, &STEEL, 9.8f - 0.8f * hoop, 2.4f);
        sculpt_pop(model);
    }
    sculpt_part(model, &FOAM, 1);
    for (int i = -2; i <= 2; i++)
        sculpt_ball(model, xyz(3.8f * i, 12.5f - 0.6f * i * i, 6), 3.8f);
    SCULPT_LIMB(model, {-6, 9, 9, 2}, {-6, 2, 9, 1.6f});
    sculpt_pop(model);
    return draw_hanging(model);
}

static Image *draw_temple_sign(void) {
    g_autoptr(Sculpture) model = board_create(&DUSK_PAINT, regular(8, 25));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MATERIAL_BONE, 1);
        SCULPT_LIMB(model, {0, -17, 3, 2.2f}, {9, -11, 3, 2}, {13, 1, 3, 1.7f}, {10, 11, 3, 1.3f},
                    {4, 18, 3, 0.4f});
        SCULPT_LIMB(model, {9, -11, 3, 1.5f}, {16, -9, 3, 1.1f}, {20, -4, 3, 0.3f});
        SCULPT_LIMB(model, {13, 0, 3, 1.4f}, {17, 5, 3, 1}, {18, 11, 3, 0.3f});
    }
    sculpt_part(model, &SOUL_LIGHT, 0);
    sculpt_ball(model, xyz(0, 1, 3), 6.5f);
    return draw_hanging(model);
}

static Image *draw_lamp(void) {
    g_autoptr(Sculpture) model = sculpture_create(0);
    irons_chain(model, &MATERIAL_IRON, PATH({0, 40, 0, 2.6f}, {0, 22, 0, 2.6f}));
    sculpt_part(model, &HORN_PANE, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, -15), xy(7, -15), xy(11, 9), xy(0, 9))});
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_lathe(
        model, (Lathe){.outline = POLYGON(xy(0, 8), xy(15, 8), xy(14, 11), xy(6, 17), xy(3, 23), xy(0, 23))});
    sculpt_lathe(model,
                 (Lathe){.outline = POLYGON(xy(0, -24), xy(3, -19), xy(9, -17), xy(9, -14), xy(0, -14))});
    for (int i = 0; i < LAMP_SIDES; i++) {
        sculpt_push(model, (Placement){.yaw = (i + 0.5f) * 360 / LAMP_SIDES});
        SCULPT_LIMB(model, {0, -15, 7.6f, 1.1f}, {0, 9, 11.6f, 1.1f});
        sculpt_pop(model);
    }
    return draw_hanging(model);
}

const Picture HOUSE_SIGN_PICTURES[] = {
    {.name = "guild-sign", .draw_sprite = draw_guild_sign},
    {.name = "shop-sign", .draw_sprite = draw_shop_sign},
    {.name = "inn-sign", .draw_sprite = draw_inn_sign},
    {.name = "temple-sign", .draw_sprite = draw_temple_sign},
    {.name = "lamp", .draw_sprite = draw_lamp},
    {0},
};
