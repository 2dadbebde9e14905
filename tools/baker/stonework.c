// Props from the mason: the standing stone, the shrine and the spiral stair.
#include "stonework.h"

#include "ink.h"
#include "kit.h"
#include "picture.h"
#include "script.h"

enum { SCRIPT_LINES = 5, SCRIPT_LETTERS = 5, STAIR_STEPS = 18, NEWEL_DRUMS = 9 };

const Material MATERIAL_STONE = {.colour = 0x909492, .stain = 0x626660, .grime = 0.85f};
const Material MATERIAL_MOSSY_STONE = {.colour = 0x848880, .stain = 0x4c5a36, .grime = 1};
const Material MATERIAL_CARVING = {.colour = 0x2b2824};
// Darker than the soul colour, to which its own halo brings it.
static const Material MATERIAL_SOUL = {.colour = 0x34b484, .glow = 0.45f};

static const float STAIR_RADIUS = 72;
static const float STAIR_RISE = 14;
static const float STAIR_TURN = 30; // degrees to a step
static const float RAIL_HEIGHT = 44;

void stonework_ashlar(Sculpture *model, const Material *material, Placement placement, vec3s reach) {
    sculpt_push(model, placement);
    sculpt_part(model, material, 0);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.13f});
    kit_box(model, xyz(0, 0, 0), reach);
    sculpt_cut(model, material, 1);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(reach.x + 1, reach.y + 1, reach.z + 1), 3.5f + sculpt_jitter(model, 1.5f));
    sculpt_pop(model);
}

void stonework_boulder(Sculpture *model, vec3s centre, float radius) {
    sculpt_part(model, &MATERIAL_MOSSY_STONE, 0);
    sculpt_lumps(model, (Lumps){.height = 0.28f * radius, .frequency = 1 / radius});
    sculpt_egg(model, centre, xyz(radius, 0.7f * radius, radius));
}

void stonework_inscribe(Sculpture *model, vec3s middle, int letters, int seed) {
    for (int i = 0; i < letters; i++) {
        Polygon letter = script_letter(seed + i);
        float x = middle.x + 6.8f * (i - (letters - 1) / 2.0f);
        for (int j = 0; j + 1 < letter.count; j++) {
            vec2s from = letter.corners[j];
            vec2s to = letter.corners[j + 1];
            SCULPT_LIMB(model, {x + 1.9f * from.x, middle.y + 3 * from.y, middle.z, 0.7f},
                        {x + 1.9f * to.x, middle.y + 3 * to.y, middle.z, 0.7f});
        }
    }
}

static Image *draw_signpost(void) {
    g_autoptr(Sculpture) model = sculpture_create(2);
    sculpt_push(model, (Placement){.pitch = 7});
    sculpt_push(model, (Placement){.yaw = -17, .roll = -2});
    sculpt_part(model, &MATERIAL_STONE, 0);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 0.14f});
    sculpt_plate(model,
                 (Plate){.half_thickness = 8,
                         .outline = POLYGON(xy(-24, 2), xy(-26, 30), xy(-24, 47), xy(-25, 62), xy(-20, 86),
                                            xy(-11, 98), xy(2, 101), xy(9, 96), xy(11, 90), xy(19, 85),
                                            xy(23, 62), xy(25, 28), xy(23, 2))});
    sculpt_cut(model, &MATERIAL_STONE, 2);
    SCULPT_LIMB(model, {-27, 5, 10, 4}, {-27, 36, 10, 3}, {-26, 62, 10, 4.5f}, {-21, 88, 10, 4},
                {-8, 102, 10, 5});
    SCULPT_LIMB(model, {25, 5, 10, 3}, {27, 34, 10, 5}, {24, 62, 10, 3}, {18, 89, 10, 5});
    sculpt_cut(model, &MATERIAL_CARVING, 0);
    SCULPT_LIMB(model, {11, 91, 8, 0.9f}, {10, 85, 8, 0.6f}, {13, 81, 8, 0.5f}, {12, 76, 8, 0.2f});
    for (int line = 0; line < SCRIPT_LINES; line++)
        stonework_inscribe(model, xyz(0, 66 - 10.5f * line, 8), SCRIPT_LETTERS, 40 + line * SCRIPT_LETTERS);
    sculpt_push(model, (Placement){.at = xyz(-3, 83, 8)});
    kit_ring(model, xy(0, 0), xy(7.5f, 7.5f), 1.5f);
    kit_ring(model, xy(0, 0), xy(3.6f, 3.6f), 1.5f);
    sculpt_pop(model);
    sculpt_pop(model);
    const Knot rubble[] = {{-27, 6, 6, 11}, {27, 5, 6, 10},  {-10, 5, 15, 9},
                           {11, 4, 17, 7},  {-39, 3, 12, 5}, {38, 3, 14, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(rubble); i++)
        stonework_boulder(model, xyz(rubble[i].x, rubble[i].y, rubble[i].z), rubble[i].radius);
    sculpt_pop(model);
    return ink_draw(model, (Framing){.size = 512, .centre = xy(0, 49), .span = 106});
}

static void antlers(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MATERIAL_BONE, 1.2f);
        SCULPT_LIMB(model, {4, 4, 0, 2.2f}, {14, 9, 0, 2}, {24, 20, 0, 1.8f}, {25, 33, 0, 1.3f},
                    {18, 45, 0, 0.3f});
        SCULPT_LIMB(model, {12, 8, 0, 1.6f}, {14, 13, 4, 1.1f}, {13, 19, 6, 0.2f});
        SCULPT_LIMB(model, {24, 27, 0, 1.3f}, {19, 31, 2, 1}, {15, 37, 3, 0.2f});
        SCULPT_LIMB(model, {19, 13, 0, 1.6f}, {30, 15, 0, 1.3f}, {39, 23, 0, 0.2f});
        // One antler has lost its outermost tine.
        SCULPT_LIMB(model, {24, 22, 0, 1.5f}, {30, 27, 0, 1.2f},
                    {side ? 34 : 31, side ? 40 : 29, 0, side ? 0.2f : 1});
    }
}

static void stag_skull(Sculpture *model) {
    sculpt_part(model, &MATERIAL_BONE, 2);
    sculpt_egg(model, xyz(0, 0, 1), xyz(7.2f, 6.5f, 6));
    SCULPT_LIMB(model, {0, -3, 3, 4.6f}, {0, -11, 5, 3.2f}, {0, -18, 6, 2.1f});
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(5.2f, -2, 3.5f), 2.8f);
    sculpt_cut(model, &MATERIAL_DARK, 0.5f);
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {3.6f, -3.6f, 7, 1.5f}, {5.4f, -1.6f, 6, 2.1f});
        SCULPT_LIMB(model, {0.6f, -12, 8, 0.4f}, {0.9f, -17, 8, 0.9f});
    }
    antlers(model);
}

static void altar_table(Sculpture *model) {
    stonework_ashlar(model, &MATERIAL_MOSSY_STONE, (Placement){.at = xyz(-19, 4, 0)}, xyz(23, 4, 22));
    stonework_ashlar(model, &MATERIAL_MOSSY_STONE, (Placement){.at = xyz(24, 3.5f, 0), .roll = -2},
                     xyz(19, 4, 21));
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(0, 19, 0)}, xyz(24, 11, 15));
    sculpt_cut(model, &MATERIAL_CARVING, 0);
    stonework_inscribe(model, xyz(0, 17, 15), SCRIPT_LETTERS, 7);
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(-10, 33, 0)}, xyz(23, 3.6f, 18));
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(23.5f, 31.5f, 0), .roll = -11},
                     xyz(9.5f, 3.6f, 18));
}

static Image *draw_altar(void) {
    g_autoptr(Sculpture) model = sculpture_create(4);
    sculpt_push(model, (Placement){.pitch = 10});
    sculpt_push(model, (Placement){.yaw = -8});
    altar_table(model);
    sculpt_part(model, &MATERIAL_MOSSY_STONE, 0);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.13f});
    sculpt_plate(model,
                 (Plate){.z = -8,
                         .half_thickness = 5,
                         .outline = POLYGON(xy(-20, 35), xy(-19, 60), xy(-13, 68), xy(-3, 70), xy(6, 63),
                                            xy(10, 55), xy(15, 54), xy(19, 46), xy(20, 35))});
    sculpt_push(model, (Placement){.at = xyz(0, 60, 2)});
    stag_skull(model);
    sculpt_part(model, &MATERIAL_SOUL, 0);
    sculpt_ball(model, xyz(0, 24, 2), 9);
    sculpt_pop(model);
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(36, 13, 12), .roll = 28, .yaw = 25},
                     xyz(6, 5, 5));
    stonework_boulder(model, xyz(-35, 11, 14), 6);
    stonework_boulder(model, xyz(-46, 3, 22), 5);
    stonework_boulder(model, xyz(46, 3, 20), 4.5f);
    sculpt_pop(model);
    sculpt_pop(model);
    return ink_draw(model, (Framing){.size = 512, .centre = xy(0, 50), .span = 111});
}

// A wedge, with its share of the rail. Turned by STAIR_TURN, the rail meets that of the next step.
static void stair_step(Sculpture *model, bool has_rail) {
    const float half_turn = STAIR_TURN / 720;
    sculpt_push(model, (Placement){.pitch = 90});
    sculpt_part(model, &MATERIAL_STONE, 0);
    sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.09f});
    sculpt_plate(model, (Plate){.half_thickness = STAIR_RISE / 2,
                                .outline = POLYGON(xy(0, -6), polar(STAIR_RADIUS, -1.2f * half_turn),
                                                   xy(STAIR_RADIUS, 0), polar(STAIR_RADIUS, 1.2f * half_turn),
                                                   xy(0, 6))});
    sculpt_pop(model);
    if (!has_rail)
        return;
    float radius = STAIR_RADIUS - 4;
    vec2s end = polar(radius, half_turn);
    sculpt_part(model, &MATERIAL_IRON, 0);
    SCULPT_LIMB(model, {radius, 0, 0, 1.6f}, {radius, RAIL_HEIGHT, 0, 1.3f});
    sculpt_egg(model, xyz(radius, 0.55f * RAIL_HEIGHT, 0), xyz(2.7f, 3.6f, 2.7f));
    SCULPT_LIMB(model, {end.x, RAIL_HEIGHT - STAIR_RISE / 2, end.y, 2.3f}, {radius, RAIL_HEIGHT, 0, 2.3f},
                {end.x, RAIL_HEIGHT + STAIR_RISE / 2, -end.y, 2.3f});
}

static void stair_footing(Sculpture *model) {
    for (int i = 0; i * STAIR_TURN < 360; i++) {
        sculpt_push(model, (Placement){.at = xyz(0, -0.5f * STAIR_RISE, 0), .yaw = STAIR_TURN * i + 10});
        stair_step(model, false);
        sculpt_pop(model);
    }
}

static Image *draw_spiral_stair(void) {
    const float drum = 29;
    g_autoptr(Sculpture) model = sculpture_create(0);
    sculpt_push(model, (Placement){.pitch = 12});
    stair_footing(model);
    for (int i = 0; i < NEWEL_DRUMS; i++) {
        sculpt_part(model, &MATERIAL_STONE, 0);
        sculpt_lumps(model, (Lumps){.height = 1, .frequency = 0.1f});
        SCULPT_LIMB(model, {0, drum * i + 4, 0, 11}, {0, drum * (i + 1) - 4, 0, 11});
        sculpt_part(model, &MATERIAL_IRON, 0);
        sculpt_egg(model, xyz(0, drum * i, 0), xyz(13, 3.5f, 13));
    }
    // The first step is in front, and has no rail, so that the way on is clear.
    for (int i = 0; i < STAIR_STEPS; i++) {
        sculpt_push(model, (Placement){.at = xyz(0, STAIR_RISE * (i + 0.5f), 0), .yaw = STAIR_TURN * i - 85});
        stair_step(model, i > 0);
        sculpt_pop(model);
    }
    sculpt_pop(model);
    return ink_draw(model, (Framing){.size = 512, .centre = xy(0, 94), .span = 245});
}

const Picture STONEWORK_PICTURES[] = {
    {.name = "signpost", .draw_sprite = draw_signpost},
    {.name = "altar", .draw_sprite = draw_altar},
    {.name = "spiral-stair", .draw_sprite = draw_spiral_stair},
    {0},
};
