// Things that stand in the dungeon as billboards.
#include "flame.h"
#include "ink.h"
#include "kit.h"
#include "palette.h"
#include "picture.h"

enum { SCONCE_PRONGS = 6, COLOUR_FIRELIGHT = 0xffa050 };

static const Material MATERIAL_COALS = {.colour = COLOUR_EMBER, .glow = 0.4f};

static Image *draw_sconce(void) {
    g_autoptr(Sculpture) model = sculpture_create(0);
    sculpt_part(model, &MATERIAL_IRON, 0);
    SCULPT_LIMB(model, {0, -6, 0, 1.5f}, {0, -26, 0, 0.5f});
    SCULPT_LIMB(model, {-9, 9, 2, 1}, {0, 8, 8, 1}, {9, 9, 2, 1});
    for (int i = 0; i < SCONCE_PRONGS; i++) {
        sculpt_push(model, (Placement){.yaw = (i + 0.5f) * 360 / SCONCE_PRONGS});
        sculpt_part(model, &MATERIAL_IRON, 0);
        SCULPT_LIMB(model, {0, -10, 1, 1}, {0, -1, 6, 1}, {0, 10, 8, 0.9f}, {0, 16, 11, 0.1f});
        sculpt_pop(model);
    }
    sculpt_part(model, &MATERIAL_COALS, 1);
    sculpt_lumps(model, (Lumps){.height = 1.5f, .frequency = 0.4f});
    sculpt_ball(model, xyz(0, 4, 0), 6);
    return ink_draw(model, (Framing){.size = 256, .span = 60, .rim = COLOUR_FIRELIGHT});
}

static void place_skull(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    kit_skull(model, 3);
    sculpt_pop(model);
}

static Image *draw_bones(void) {
    const vec3s long_bones[][2] = {
        {xyz(-34, 2.5f, 12), xyz(-8, 4, 2)},  {xyz(35, 2.5f, 10), xyz(10, 5, 0)},
        {xyz(-11, 3, 21), xyz(12, 4.5f, 17)}, {xyz(-9, 9, 12), xyz(11, 5, 10)},
        {xyz(-8, 4, 13), xyz(9, 11, 6)},      {xyz(-30, 16, -8), xyz(-6, 4, -2)},
        {xyz(4, 6, -4), xyz(27, 21, -8)},     {xyz(-12, 8, 2), xyz(13, 9, 0)},
    };
    g_autoptr(Sculpture) model = sculpture_create(5);
    sculpt_push(model, (Placement){.pitch = 14});
    for (size_t i = 0; i < G_N_ELEMENTS(long_bones); i++)
        kit_bone(model, long_bones[i][0], long_bones[i][1], 1.35f);
    place_skull(model, (Placement){.at = xyz(-19, 11.5f, 16), .pitch = -8, .yaw = 28, .roll = -7});
    place_skull(model, (Placement){.at = xyz(0, 22, 4), .pitch = -8, .roll = 8});
    place_skull(model, (Placement){.at = xyz(19, 11, 16), .pitch = -8, .yaw = -28, .roll = 23});
    sculpt_pop(model);
    return ink_draw(model, (Framing){.size = 512, .centre = xy(0.5f, 30.2f), .span = 75});
}

const Picture PROP_PICTURES[] = {
    {.name = "sconce", .draw_sprite = draw_sconce},
    {.name = "bones", .draw_sprite = draw_bones},
    {.name = "flame", .draw_sprite = flame_draw},
    {0},
};
