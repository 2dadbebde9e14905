// The six Old Gods, as the household images that stand in the Cloister of Doors.
#include "actors/actor.h"
#include "stonework.h"

enum { IDOL_FOLDS = 7, KNOT_LOOPS = 3 };

static const Material WORN_STONE = {.colour = 0xa8a898, .stain = 0x646c50, .grime = 0.7f};

static const Material DOOR_BLUE = {.colour = 0x4c8898, .stain = 0x788478, .grime = 0.8f};
static const Material WELL_GREEN = {.colour = 0x48907c, .stain = 0x788478, .grime = 0.8f};
static const Material WOOD_BROWN = {.colour = 0x7c8440, .stain = 0x78705c, .grime = 0.8f};
static const Material LAMP_WHITE = {.colour = 0xd8d0c0, .stain = 0x888478, .grime = 0.7f};
static const Material FORGE_RED = {.colour = 0xac5838, .stain = 0x786c60, .grime = 0.8f};
static const Material INK_VIOLET = {.colour = 0x786098, .stain = 0x787478, .grime = 0.8f};

static void sleeping_face(Sculpture *model) {
    sculpt_part(model, &WORN_STONE, 1.2f);
    sculpt_egg(model, xyz(0, -2, 1.5f), xyz(6.6f, 8.6f, 6.6f));
    SCULPT_LIMB(model, {0, 1.5f, 7.6f, 0.7f}, {0, -3.4f, 9, 1.2f});
    sculpt_cut(model, &MATERIAL_DARK, 0.2f);
    SCULPT_LIMB(model, {-2, -6.4f, 7, 0.3f}, {0, -6.7f, 7.3f, 0.5f}, {2, -6.4f, 7, 0.3f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {1.5f, 0.2f, 7.8f, 0.3f}, {3, -0.6f, 7.5f, 0.55f}, {4.8f, 0.3f, 6, 0.3f});
}

// On a plinth, in a robe that still has some of its paint. Its hands meet at y = 84, and its eyes are at 118.
static Sculpture *idol_create(const Material *paint, bool is_hooded) {
    Sculpture *model = monster_create((guint32)paint->colour);
    stonework_ashlar(model, &MATERIAL_MOSSY_STONE, (Placement){.at = xyz(0, 5, 0)}, xyz(32, 5, 22));
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(0, 22, 0)}, xyz(25, 12, 18));
    sculpt_cut(model, &MATERIAL_CARVING, 0);
    stonework_inscribe(model, xyz(0, 22, 18), 4, paint->colour % 97);
    cloth_drape(model, (Drape){.material = paint,
                               .trim = &WORN_STONE,
                               .folds = IDOL_FOLDS,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 106, 0), xy(8, 7), 0.3f),
                                        cloth_row(xyz(0, 97, 0), xy(18, 11), 0.6f),
                                        cloth_row(xyz(0, 68, 0), xy(17, 12), 1.2f),
                                        cloth_row(xyz(0, 34, 0), xy(23, 15), 2)}});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, paint, 1);
        SCULPT_LIMB(model, {16, 97, 1, 5.5f}, {23, 80, 7, 5.5f}, {14, 78, 16, 5});
        sculpt_part(model, &WORN_STONE, 0);
        sculpt_egg(model, xyz(10, 79, 20), xyz(4.5f, 3.6f, 4));
    }
    sculpt_push(model, (Placement){.at = xyz(0, 118, 2), .scale = 1.45f, .yaw = -8});
    if (is_hooded)
        cloth_hood(model, paint);
    sleeping_face(model);
    sculpt_pop(model);
    return model;
}

static Image *draw_ethra(void) {
    g_autoptr(Sculpture) model = idol_create(&DOOR_BLUE, true);
    for (int side = 0; sculpt_side(model, side); side++)
        stonework_ashlar(model, &WORN_STONE, (Placement){.at = xyz(29, 78, -14)}, xyz(4.5f, 68, 4));
    stonework_ashlar(model, &WORN_STONE, (Placement){.at = xyz(0, 150, -14)}, xyz(40, 5, 6));
    irons_key(model, &MONSTER_BRASS, (Placement){.at = xyz(0, 90, 25), .scale = 2.2f});
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_murran(void) {
    g_autoptr(Sculpture) model = idol_create(&WELL_GREEN, true);
    for (int i = -3; i <= 3; i++) {
        float x = 3.2f * i;
        sculpt_part(model, &WORN_STONE, 0);
        SCULPT_LIMB(model, {0.8f * x, 107 + abs(i), 11 - abs(i), 2}, {x + 1, 101, 14, 2.4f},
                    {0.7f * x - 1, 92 + abs(i), 16, 1});
        sculpt_part(model, &DOOR_BLUE, 0);
        SCULPT_LIMB(model, {x, 84, 37, 1.4f}, {x + 1.5f, 68, 39, 1.8f}, {x - 1.5f, 50, 33, 1.8f},
                    {1.8f * x, 33, 28, 2.2f});
    }
    sculpt_push(model, (Placement){.at = xyz(0, 77, 22), .pitch = 12});
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, -2), xy(9, 0), xy(16, 10), xy(14, 10), xy(0, 4))});
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_corrach(void) {
    g_autoptr(Sculpture) model = idol_create(&WOOD_BROWN, true);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MATERIAL_BONE, 1);
        SCULPT_LIMB(model, {8, 130, 2, 2.8f}, {22, 136, 2, 2.4f}, {34, 146, 2, 1.8f}, {35, 160, 2, 0.3f});
        SCULPT_LIMB(model, {16, 134, 2, 2}, {14, 152, 4, 0.3f});
        SCULPT_LIMB(model, {26, 139, 2, 2}, {24, 157, 2, 0.3f});
        SCULPT_LIMB(model, {30, 142, 2, 1.8f}, {46, 146, 2, 0.3f});
    }
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_egg(model, xyz(0, 84, 23), xyz(6, 8, 6));
    sculpt_part(model, &MONSTER_WOOD, 1);
    sculpt_egg(model, xyz(0, 90, 23), xyz(7.4f, 4, 7.4f));
    SCULPT_LIMB(model, {0, 92, 23, 1.4f}, {2, 98, 23, 1});
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_ysk(void) {
    g_autoptr(Sculpture) model = idol_create(&LAMP_WHITE, true);
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(model,
                 (Plate){.z = -14, .half_thickness = 2, .outline = polygon_star(12, xy(0, 124), 23, 34)});
    sculpt_part(model, &MONSTER_BRASS, 2);
    sculpt_egg(model, xyz(0, 85, 24), xyz(10, 5, 7));
    SCULPT_LIMB(model, {-6, 85, 24, 3}, {-18, 90, 24, 2});
    SCULPT_LIMB(model, {8, 87, 24, 1.4f}, {16, 93, 24, 1.4f}, {17, 85, 24, 1.4f}, {8, 83, 24, 1.4f});
    sculpt_part(model, &MATERIAL_DARK, 0);
    SCULPT_LIMB(model, {-18, 91, 24, 1}, {-19, 97, 24, 0.7f});
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_gavra(void) {
    g_autoptr(Sculpture) model = idol_create(&FORGE_RED, false);
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_plate(model, (Plate){.z = 3,
                                .half_thickness = 10,
                                .outline = POLYGON(xy(-11, 124), xy(-7, 134), xy(-15, 139), xy(-30, 147),
                                                   xy(20, 147), xy(20, 140), xy(7, 134), xy(11, 124))});
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, 92, 24, 2.4f}, {0, 44, 22, 2.4f});
    stonework_ashlar(model, &MATERIAL_IRON, (Placement){.at = xyz(0, 43, 22)}, xyz(16, 8.5f, 7));
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_oda(void) {
    g_autoptr(Sculpture) model = idol_create(&INK_VIOLET, true);
    for (int i = 0; i < KNOT_LOOPS; i++) {
        sculpt_push(model, (Placement){.at = xyz(0, 126, -16), .roll = 120.0f * i});
        sculpt_push(model, (Placement){.yaw = 12});
        sculpt_part(model, &MONSTER_BRASS, 0);
        kit_ring(model, xy(0, 15), xy(16, 20), 4);
        sculpt_pop(model);
        sculpt_pop(model);
    }
    Path cord = PATH({-12, 50, 20, 1.2f}, {-10, 79, 25, 1.2f}, {0, 68, 25, 1.2f}, {10, 79, 25, 1.2f},
                     {13, 40, 21, 1.2f});
    sculpt_part(model, &MONSTER_ROPE, 0);
    path_limb(model, cord);
    for (int i = 0; i < cord.count; i++)
        sculpt_ball(model, knot_point(cord.knots[i]), 3);
    return monster_draw(model, ACTOR_SIZE);
}

const Picture IDOL_PICTURES[] = {
    {.name = "idol-ethra", .draw_sprite = draw_ethra, .is_paletted = true},
    {.name = "idol-murran", .draw_sprite = draw_murran, .is_paletted = true},
    {.name = "idol-corrach", .draw_sprite = draw_corrach, .is_paletted = true},
    {.name = "idol-ysk", .draw_sprite = draw_ysk, .is_paletted = true},
    {.name = "idol-gavra", .draw_sprite = draw_gavra, .is_paletted = true},
    {.name = "idol-oda", .draw_sprite = draw_oda, .is_paletted = true},
    {0},
};
