// The landmarks of the Cisterns, Murran's well, and the small things that lie and hang about.
#include "actors/actor.h"
#include "monsters/cisterns/wrack.h"
#include "stonework.h"
#include "wheel.h"

enum { PADDLES = 16, SPOKES = 8, BEARD_LOCKS = 7, WELL_BRICKS = 14, WELL_COURSES = 5, FINGERS = 4 };
enum { LAMP_BARS = 4, POT_RIBS = 6, MUSSELS = 7, SURF = 14, SMALL_SIZE = 256 };

static const Material GREEN_GLAZE = {.colour = 0x48a078, .stain = 0x285040, .grime = 0.6f, .gloss = 0.9f};
static const Material WHITE_GLAZE = {.colour = 0xd8dcc8, .stain = 0x849078, .grime = 0.7f, .gloss = 0.7f};
static const Material WORN_MARBLE = {.colour = 0xc4ccc0, .stain = 0x688874, .grime = 0.8f, .gloss = 0.3f};
static const Material MUSSEL = {.colour = 0x505c84, .stain = 0x282c40, .grime = 0.5f, .gloss = 1};
static const Material WELL_LIGHT = {.colour = 0x70c8f0, .glow = 0.5f};
static const Material LAMP_GLASS = {.colour = 0x48b848, .glow = 0.29f};

// Courses of brick round a pool, which comes to their brim.
static void basin(Sculpture *model, float radius, int courses) {
    for (int i = 0; i < courses * WELL_BRICKS; i++) {
        int course = i / WELL_BRICKS;
        sculpt_push(model, (Placement){.yaw = (i + 0.5f * course) * 360 / WELL_BRICKS});
        sculpt_part(model, course == courses - 1 || course == 1 ? &WHITE_GLAZE : &GREEN_GLAZE, 0);
        kit_box(model, xyz(0, 4.5f + 9 * course, radius - 5),
                xyz(GLM_PIf * radius / WELL_BRICKS - 0.3f, 4.2f, 5));
        sculpt_pop(model);
    }
    sculpt_part(model, &WRACK_WATER, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 1), xy(radius - 6, 1),
                                                   xy(radius - 6, 9 * courses - 2), xy(0, 9 * courses - 2))});
}

static void paddle_wheel(Sculpture *model) {
    for (int side = -1; side <= 1; side += 2) {
        sculpt_push(model, (Placement){.at = xyz(0, 0, 15 * side)});
        wheel_spoked(model, &WRACK_BRONZE, 76, SPOKES);
        sculpt_part(model, &MONSTER_PLATE, 0);
        kit_ring(model, xy(0, 0), xy(48, 48), 6);
        sculpt_pop(model);
    }
    for (int i = 0; i < PADDLES; i++) {
        sculpt_push(model, (Placement){.roll = 360.0f * i / PADDLES});
        sculpt_part(model, &MONSTER_WOOD, 0);
        kit_box(model, xyz(0, 80, 0), xyz(2.6f, 14, 17));
        sculpt_pop(model);
    }
    wrack_weed(model, PATH({-66, 38, 20, 2.2f}, {-30, 70, 20, 2.2f}, {10, 76, 20, 2.2f}), 7, 44);
    wrack_weed(model, PATH({30, 36, 20, 2}, {70, 22, 20, 2}), 3, 36);
}

static Image *draw_great_wheel(void) {
    g_autoptr(Sculpture) model = monster_create(1);
    basin(model, 82, 3);
    sculpt_push(model, (Placement){.at = xyz(0, 104, 0), .yaw = -26});
    paddle_wheel(model);
    sculpt_pop(model);
    wrack_stream(model, PATH({-70, 146, 0, 3}, {-80, 120, 14, 4}, {-66, 34, 30, 5}));
    return monster_draw(model, MONSTER_SIZE);
}

// An old man's, heavy-lidded, with a beard of waves. The eyes are at y = 0, and it is 20 wide.
static void murrans_face(Sculpture *model) {
    sculpt_part(model, &WORN_MARBLE, 1);
    sculpt_egg(model, xyz(0, -1, 0), xyz(9, 12.5f, 7));
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(4.6f, -3.8f, 4.6f), 2.7f);
    sculpt_cut(model, &WORN_MARBLE, 0.8f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(3.7f, 0.4f, 7), xyz(2.6f, 1.7f, 1.8f));
    sculpt_cut(model, &MATERIAL_DARK, 0.3f);
    sculpt_ball(model, xyz(0, -8.2f, 6), 2.5f);
    sculpt_join(model, &WORN_MARBLE, 0.6f);
    SCULPT_LIMB(model, {0, 2, 6.6f, 0.9f}, {0, -3.4f, 8.8f, 1.6f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WELL_LIGHT, 0);
        sculpt_egg(model, xyz(3.7f, 0, 5.4f), xyz(1.7f, 0.9f, 1));
        sculpt_part(model, &WORN_MARBLE, 0);
        SCULPT_LIMB(model, {1.7f, 0.8f, 6.1f, 0.4f}, {3.7f, 1, 6.3f, 0.75f}, {6, -0.2f, 5.2f, 0.4f});
        sculpt_part(model, &WORN_MARBLE, 0);
        SCULPT_LIMB(model, {1, 3.6f, 6.6f, 0.8f}, {4, 3, 6.6f, 1.1f}, {7.6f, 1, 4.8f, 0.7f},
                    {9.5f, 2, 4, 0.2f});
        sculpt_part(model, &WORN_MARBLE, 0);
        SCULPT_LIMB(model, {0.4f, -5.4f, 7.8f, 0.9f}, {3.6f, -6.8f, 7.6f, 1.3f}, {6, -10.5f, 7, 1},
                    {9, -10, 6.5f, 0.2f});
    }
}

static void murrans_locks(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < BEARD_LOCKS; i++) {
            sculpt_push(model, (Placement){.at = xyz(0, -1, 0.3f * (i % 2)), .roll = 10 + 26.5f * i});
            float reach = i < 3 ? 23 - 2 * i : 18;
            sculpt_part(model, i % 2 ? &GREEN_GLAZE : &WORN_MARBLE, 0);
            sculpt_lumps(model, (Lumps){.height = 0.4f, .frequency = 1.2f, .grain = xyz(0, 1, 0)});
            SCULPT_LIMB(model, {0, -10.5f, 2, 2.4f}, {-1, -0.72f * reach, 2.5f, 2.5f},
                        {0.6f, -0.95f * reach, 2.5f, 1.7f}, {3, -0.93f * reach, 3, 1.1f},
                        {2.6f, -0.82f * reach, 4, 0.4f});
            sculpt_pop(model);
        }
    }
}

static Image *draw_murrans_mask(void) {
    g_autoptr(Sculpture) model = monster_create(2);
    basin(model, 74, 2);
    stonework_ashlar(model, &MATERIAL_MOSSY_STONE, (Placement){.at = xyz(0, 46, -24)}, xyz(30, 46, 14));
    sculpt_push(model, (Placement){.at = xyz(0, 122, -6), .yaw = -10, .pitch = -5, .scale = 4.2f});
    murrans_face(model);
    murrans_locks(model);
    sculpt_pop(model);
    wrack_stream(model, PATH({-3, 88, 16, 6.5f}, {-6, 82, 36, 6}, {-8, 56, 46, 5.5f}, {-9, 22, 48, 7}));
    return monster_draw(model, MONSTER_SIZE);
}

static Image *draw_murrans_well(void) {
    g_autoptr(Sculpture) model = monster_create(3);
    sculpt_push(model, (Placement){.pitch = 8});
    basin(model, 46, WELL_COURSES);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WRACK_BRONZE, 0);
        SCULPT_LIMB(model, {41, 42, 0, 3.4f}, {42, 90, 0, 3}, {30, 124, 0, 2.8f}, {0, 136, 0, 2.8f});
        SCULPT_LIMB(model, {42, 92, 0, 2}, {52, 108, 0, 2}, {48, 120, 0, 1.6f}, {42, 114, 0, 1});
        wrack_weed(model, PATH({20, 128, 3, 1.5f}, {36, 112, 3, 1.5f}), 2, 26);
    }
    sculpt_push(model, (Placement){.at = xyz(0, 140, 3), .pitch = -12, .scale = 1.15f});
    murrans_face(model);
    murrans_locks(model);
    sculpt_pop(model);
    irons_chain(model, &MONSTER_BLADE, PATH({0, 118, 2, 2.4f}, {0, 88, 2, 2.4f}));
    sculpt_part(model, &MONSTER_FANG, 0);
    sculpt_lathe(
        model, (Lathe){.rounding = 0.6f, .outline = POLYGON(xy(0, 68), xy(4.5f, 68), xy(8, 85), xy(0, 85))});
    sculpt_part(model, &WELL_LIGHT, 0);
    sculpt_egg(model, xyz(0, 85.5f, 0), xyz(7, 1.4f, 7));
    return monster_draw(model, MONSTER_SIZE);
}

static void water_limb(Sculpture *model, Path path) {
    sculpt_part(model, &WRACK_WATER, 3);
    sculpt_lumps(model, (Lumps){.height = 1.8f, .frequency = 0.16f, .grain = path_heading(&path, 0.5f)});
    path_limb(model, path);
}

static void broken_mast(Sculpture *model) {
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {-22, 4, 0, 9}, {-30, 196, 0, 7});
    SCULPT_LIMB(model, {-84, 168, 8, 3}, {26, 190, 8, 3});
    sculpt_push(model, (Placement){.at = xyz(4, 184, 10), .roll = 8});
    kit_rag(model, (Rag){.material = &MATERIAL_RED_CLOTH,
                         .bottom = -46,
                         .top_width = 42,
                         .bottom_width = 46,
                         .folds = 1.5f});
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(0, -13, 0)});
    sculpt_pop(model);
}

static Image *draw_murrans_hand(void) {
    g_autoptr(Sculpture) model = monster_create(4);
    broken_mast(model);
    water_limb(model, PATH({34, 18, -8, 30}, {36, 54, -8, 22}, {24, 96, -4, 31}));
    for (int i = 0; i < FINGERS; i++) {
        float y = 124 - 18.5f * i;
        water_limb(model, PATH({22, y - 6, 10, 12}, {-4, y + 2, 26, 11.5f}));
        path_limb(model, PATH({-4, y + 2, 26, 11}, {-34 + 2 * i, y - 1, 22, 10}));
        path_limb(model, PATH({-34 + 2 * i, y - 1, 22, 9.5f}, {-46 + 3 * i, y - 6, 2, 8}));
        sculpt_paint(model, &WRACK_FOAM, 4);
        sculpt_ball(model, xyz(-4, y + 7, 34), 6);
    }
    water_limb(model, PATH({20, 116, -16, 14}, {-8, 142, -16, 11}, {-42, 142, -6, 8.5f}));
    for (int i = 0; i < SURF; i++) {
        vec2s out = polar(1, (float)i / SURF);
        float reach = 58 + sculpt_jitter(model, 10);
        sculpt_part(model, i % 2 ? &WRACK_FOAM : &WRACK_TIMBER, 0);
        SCULPT_LIMB(model, {28 + 30 * out.x, 2, 30 * out.y - 8, 8}, {28 + 44 * out.x, 12, 40 * out.y - 8, 6},
                    {28 + reach * out.x, reach - 28, 50 * out.y - 8, 0.5f});
    }
    return monster_draw(model, MONSTER_SIZE);
}

static Image *draw_mooring_buoy(void) {
    g_autoptr(Sculpture) model = monster_create(5);
    sculpt_push(model, (Placement){.roll = -9});
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    sculpt_lathe(model, (Lathe){.rounding = 1,
                                .outline = POLYGON(xy(0, 2), xy(20, 2), xy(26, 16), xy(8, 60), xy(0, 62))});
    sculpt_paint(model, &WHITE_GLAZE, 0);
    kit_box(model, xyz(0, 36, 0), xyz(30, 7, 30));
    sculpt_part(model, &MONSTER_PLATE, 0);
    kit_ring(model, xy(0, 70), xy(8, 8), 3.6f);
    irons_chain(model, &MONSTER_PLATE, PATH({4, 66, 4, 4}, {24, 40, 14, 4}, {36, 8, 16, 4}));
    wrack_barnacles(model, PATH({-16, 10, 18, 3}, {8, 8, 22, 3}), 7);
    return monster_draw(model, SMALL_SIZE);
}

// Framed as the torch's basket is, with the light just above the centre.
static Image *draw_cistern_lamp(void) {
    g_autoptr(Sculpture) model = sculpture_create(0);
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.4f,
                                .outline = POLYGON(xy(0, -22), xy(1.5f, -18), xy(2, -10), xy(8, -5),
                                                   xy(8, -3), xy(0, -3))});
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.4f, .outline = POLYGON(xy(0, 18), xy(11, 18), xy(4, 24), xy(0, 28))});
    sculpt_push(model, (Placement){.yaw = 40});
    irons_spikes(model, &MATERIAL_IRON, PATH({0, -3, 7.4f, 0.7f}, {0, 8, 10.6f, 0.7f}, {0, 18, 8, 0.7f}),
                 LAMP_BARS);
    sculpt_pop(model);
    sculpt_part(model, &LAMP_GLASS, 0);
    sculpt_egg(model, xyz(0, 7.5f, 0), xyz(8.4f, 12, 8.4f));
    wrack_weed(model, PATH({-7, -4, 4, 0.9f}, {4, -4, 7, 0.9f}), 3, 17);
    return ink_draw(model, (Framing){.size = SMALL_SIZE, .span = 60, .rim = 0x9ce070});
}

// An eel pot, a bottle and mussels.
static Image *draw_flotsam(void) {
    g_autoptr(Sculpture) model = monster_create(6);
    sculpt_push(model, (Placement){.at = xyz(18, 12, -4), .roll = 94, .pitch = -20});
    irons_spikes(model, &MONSTER_ROPE, PATH({0, -10, 11, 0.9f}, {0, 12, 11, 0.9f}, {0, 44, 3, 0.9f}),
                 2 * POT_RIBS);
    for (int i = 0; i < POT_RIBS; i++) {
        sculpt_push(model, (Placement){.at = xyz(0, 9 * i - 9, 0), .pitch = 90});
        sculpt_part(model, &MONSTER_WOOD, 0);
        float girth = 11.6f - 0.24f * i * i;
        kit_ring(model, xy(0, 0), xy(girth, girth), 2);
        sculpt_pop(model);
    }
    sculpt_pop(model);
    wrack_weed(model, PATH({0, 20, 4, 1.3f}, {18, 21, 4, 1.3f}), 4, 20);
    sculpt_part(model, &GREEN_GLAZE, 2);
    SCULPT_LIMB(model, {-30, 5, 8, 4.4f}, {-27, 14, 8, 4.4f});
    SCULPT_LIMB(model, {-27, 14, 8, 1.8f}, {-23, 26, 8, 1.6f});
    for (int i = 0; i < MUSSELS; i++) {
        float x = 8 * i - 20 + sculpt_jitter(model, 3);
        sculpt_part(model, i % 3 ? &MUSSEL : &WRACK_SHELL, 0);
        SCULPT_LIMB(model, {x, 3, 14, 2.8f}, {x + 4, 4 + sculpt_jitter(model, 3), 15, 1});
    }
    return monster_draw(model, SMALL_SIZE);
}

const Picture CISTERN_SCENERY_PICTURES[] = {
    {.name = "great-wheel", .draw_sprite = draw_great_wheel, .is_paletted = true},
    {.name = "murrans-mask", .draw_sprite = draw_murrans_mask, .is_paletted = true},
    {.name = "murrans-well", .draw_sprite = draw_murrans_well, .is_paletted = true},
    {.name = "murrans-hand", .draw_sprite = draw_murrans_hand, .is_paletted = true},
    {.name = "mooring-buoy", .draw_sprite = draw_mooring_buoy, .is_paletted = true},
    {.name = "cistern-lamp", .draw_sprite = draw_cistern_lamp, .is_paletted = true},
    {.name = "flotsam", .draw_sprite = draw_flotsam, .is_paletted = true},
    {0},
};
