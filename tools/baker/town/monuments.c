// The scenery that a map can stand in a cell with <prop>.
#include "monsters/monster.h"
#include "picture.h"
#include "stonework.h"
#include "woodwork.h"

enum { HALO_STONES = 12, ROBE_FOLDS = 11, WELL_STONES = 10, STAVES = 12 };

static const Material IDOL = {.colour = 0x9aa09a, .stain = 0x58663c, .grime = 0.8f};
static const Material BARK = {.colour = 0x6a6058, .stain = 0x34302a, .grime = 0.9f};
static const Material SHINGLE = {.colour = 0x5c6878, .stain = 0x44502f, .grime = 0.8f};
static const Material SACKING = {.colour = 0xa8966c, .stain = 0x64543a, .grime = 0.8f};

static void broken_halo(Sculpture *model) {
    for (int i = 0; i < HALO_STONES; i++) {
        if (i == 2 || i == 3)
            continue;
        sculpt_push(model, (Placement){.at = xyz(0, 158, -16), .roll = i * 30 - 90});
        sculpt_part(model, &IDOL, 0);
        sculpt_plate(model,
                     (Plate){.half_thickness = 2,
                             .outline = POLYGON(xy(30, -7.5f), xy(37, -9), xy(37, -3), xy(i % 2 ? 45 : 54, 0),
                                                xy(37, 3), xy(37, 9), xy(30, 7.5f))});
        sculpt_pop(model);
    }
}

static void robe(Sculpture *model) {
    sculpt_part(model, &IDOL, 3);
    SCULPT_LIMB(model, {0, 122, -2, 17}, {0, 85, -2, 14}, {0, 44, -4, 20});
    for (int i = 0; i < ROBE_FOLDS; i++) {
        float x = sinf(i * 0.33f - 1.65f), z = cosf(i * 0.33f - 1.65f);
        float sway = sculpt_jitter(model, 2.5f);
        SCULPT_LIMB(model, {11 * x, 100, 10 * z, 2}, {18 * x + sway, 60, 15 * z, 3},
                    {28 * x - sway, 26, 19 * z, 3.6f});
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &IDOL, 2);
        SCULPT_LIMB(model, {18, 127, 0, 7}, {27, 104, 4, 7}, {12, 103, 19, 4.5f});
        for (int i = 0; i < 4; i++)
            SCULPT_LIMB(model, {27 - i * 4, 102, 5 + i * 4, 4}, {29 - i * 4.5f, 80, 6 + i * 4, 3.6f},
                        {27 - i * 3, 58 + i * 6, 8 + i * 3, 0.6f});
        hand_fist(model, (Hand){.material = &IDOL, .finger_radius = 1.3f},
                  (Placement){.at = xyz(0, 100 + 9 * side, 24)});
    }
    cloth_drape(model, (Drape){.material = &IDOL,
                               .folds = 6,
                               .tatter = 0.1f,
                               .rows = {cloth_row(xyz(0, 143, -1), xy(10, 9), 0.3f),
                                        cloth_row(xyz(0, 134, -1), xy(24, 17), 0.8f),
                                        cloth_row(xyz(0, 116, -1), xy(33, 21), 1.5f)}});
}

static void idols_head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 156, 2), .scale = 1.3f});
    cloth_hood(model, &IDOL);
    sculpt_part(model, &MATERIAL_STONE, 1.5f);
    sculpt_egg(model, xyz(0, -3, 1), xyz(6, 9, 6));
    SCULPT_LIMB(model, {0, 1, 6.5f, 0.7f}, {0, -4, 8, 1.1f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {0.5f, 1.4f, 6.4f, 0.8f}, {5, 2, 4.6f, 0.7f});
    sculpt_cut(model, &MATERIAL_CARVING, 0.3f);
    SCULPT_LIMB(model, {-2, -7.4f, 6, 0.3f}, {0, -7, 6.6f, 0.45f}, {2, -7.4f, 6, 0.3f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MONSTER_SOUL, 0);
        sculpt_egg(model, xyz(2.8f, -0.3f, 6.2f), xyz(1.3f, 0.5f, 1));
        sculpt_part(model, &IDOL, 1);
        SCULPT_LIMB(model, {6, 9, 0, 2.2f}, {15, 16, 0, 1.9f}, {21, 28, 0, 1.4f}, {18, 41, 0, 0.2f});
        SCULPT_LIMB(model, {13, 15, 0, 1.4f}, {10, 28, 2, 0.2f});
        SCULPT_LIMB(model, {19, 22, 0, 1.3f}, {30, 31, 0, 0.2f});
    }
    sculpt_pop(model);
}

static Image *draw_statue(void) {
    g_autoptr(Sculpture) model = monster_create(3);
    broken_halo(model);
    stonework_ashlar(model, &MATERIAL_MOSSY_STONE, (Placement){.at = xyz(0, 0, 0)}, xyz(44, 6, 30));
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(0, 15, 0)}, xyz(36, 9, 26));
    sculpt_cut(model, &MATERIAL_CARVING, 0);
    stonework_inscribe(model, xyz(0, 15, 26), 8, 70);
    robe(model);
    idols_head(model);
    sculpt_part(model, &IDOL, 0);
    sculpt_plate(model,
                 (Plate){.z = 24,
                         .half_thickness = 2,
                         .bevel = 4,
                         .outline = POLYGON(xy(-4.5f, 92), xy(4.5f, 92), xy(4, 34), xy(0, 24), xy(-4, 34))});
    sculpt_part(model, &IDOL, 1);
    SCULPT_LIMB(model, {-15, 91, 24, 2}, {0, 93, 24, 1.8f}, {15, 91, 24, 2});
    SCULPT_LIMB(model, {0, 93, 24, 1.6f}, {0, 116, 24, 1.6f});
    sculpt_ball(model, xyz(0, 117, 24), 3);
    return monster_draw(model, BOSS_SIZE);
}

// It stands on the origin, 60 high.
static void barrel(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_WOOD, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 0), xy(18, 0), xy(22, 15), xy(23, 30), xy(22, 45),
                                                   xy(18, 60), xy(16, 60), xy(16, 57), xy(0, 57))});
    sculpt_cut(model, &MATERIAL_CARVING, 0);
    for (int i = 0; i < STAVES; i++) {
        sculpt_push(model, (Placement){.yaw = 360.0f * i / STAVES + 8});
        SCULPT_LIMB(model, {0, 0, 18, 0.6f}, {0, 15, 22, 0.6f}, {0, 30, 23, 0.6f}, {0, 45, 22, 0.6f},
                    {0, 60, 18, 0.6f});
        sculpt_pop(model);
    }
    for (int hoop = 0; hoop < 2; hoop++) {
        sculpt_push(model, (Placement){.at = xyz(0, 13 + 34 * hoop, 0)});
        irons_cuff(model, &MATERIAL_IRON, 22, 5);
        sculpt_pop(model);
    }
    sculpt_pop(model);
}

static void well_roof(Sculpture *model) {
    for (int row = 0; row < 3; row++) {
        for (int i = -3; i <= 3; i++) {
            if (row == 0 && i == 2)
                continue;
            float x = 17.0f * i + 4 * (row % 2) + sculpt_jitter(model, 1);
            stonework_ashlar(model, &SHINGLE,
                             (Placement){.at = xyz(x, 142 + 11 * row, 28 - 11 * row),
                                         .pitch = -50,
                                         .roll = sculpt_jitter(model, 4)},
                             xyz(8, 11, 1));
        }
    }
    woodwork_timber(model, &MONSTER_WOOD, xyz(-62, 173, 0), xyz(64, 174, 0), 3.5f);
}

static Image *draw_well(void) {
    g_autoptr(Sculpture) model = monster_create(5);
    sculpt_push(model, (Placement){.pitch = 6, .yaw = -14});
    for (int i = 0; i < 3 * WELL_STONES; i++) {
        int course = i / WELL_STONES;
        sculpt_push(model, (Placement){.yaw = (i + 0.5f * course) * 360 / WELL_STONES});
        stonework_ashlar(model, course ? &MATERIAL_STONE : &MATERIAL_MOSSY_STONE,
                         (Placement){.at = xyz(0, 9 + 18 * course, 41 + sculpt_jitter(model, 1.2f))},
                         xyz(14.5f, 8.6f, 8));
        sculpt_pop(model);
    }
    sculpt_part(model, &MATERIAL_DARK, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 2), xy(42, 2), xy(42, 46), xy(0, 46))});
    for (int side = 0; sculpt_side(model, side); side++) {
        woodwork_timber(model, &MONSTER_WOOD, xyz(45, 50, 0), xyz(45, 168, 0), 4.5f);
        woodwork_timber(model, &MONSTER_WOOD, xyz(45, 118, 0), xyz(45, 140, 26), 2.5f);
    }
    woodwork_timber(model, &MONSTER_WOOD, xyz(-52, 108, 0), xyz(56, 108, 0), 3.5f);
    sculpt_part(model, &MATERIAL_IRON, 0);
    SCULPT_LIMB(model, {54, 108, 0, 1.6f}, {62, 106, 0, 1.6f}, {63, 92, 4, 1.6f}, {74, 90, 4, 2});
    for (int turn = 0; turn < 7; turn++) {
        sculpt_part(model, &MONSTER_ROPE, 0);
        sculpt_egg(model, xyz(3.6f * turn - 14, 108, 0), xyz(2.2f, 7.5f, 7.5f));
    }
    SCULPT_LIMB(model, {8, 108, 6, 1.3f}, {8, 82, 6, 1.3f});
    barrel(model, (Placement){.at = xyz(8, 62, 6), .scale = 0.4f});
    well_roof(model);
    return monster_draw(model, MONSTER_SIZE);
}

// A crooked bough, which forks until `forks` runs out.
static void bough(Sculpture *model, vec3s from, float turns, float reach, int forks) {
    float radius = 0.5f + 0.52f * forks * forks;
    vec2s run = polar(reach, turns);
    float depth = sculpt_jitter(model, 0.3f * reach);
    float crook = sculpt_jitter(model, 0.16f);
    vec3s to = glms_vec3_add(from, xyz(run.x, run.y, depth));
    SCULPT_LIMB(
        model, knot_at(from, radius),
        knot_at(glms_vec3_add(mix(from, to, 0.5f), xyz(-run.y * crook, run.x * crook, 0)), 0.75f * radius),
        knot_at(to, forks ? 0.5f + 0.52f * (forks - 1) * (forks - 1) : 0.2f));
    for (int side = -1; side <= 1 && forks > 0; side += 2) {
        float bend = side * (0.085f + sculpt_jitter(model, 0.045f));
        bough(model, to, glm_lerp(turns + bend, 0.25f, 0.1f), reach * (0.76f + sculpt_jitter(model, 0.14f)),
              forks - 1);
    }
}

static Image *draw_dead_tree(void) {
    g_autoptr(Sculpture) model = monster_create(11);
    sculpt_part(model, &BARK, 3);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.3f, .grain = xyz(0.2f, 1, 0)});
    SCULPT_LIMB(model, {0, 14, 0, 17}, {-6, 45, 0, 13}, {5, 80, 0, 12}, {0, 112, 0, 10});
    for (int i = 0; i < 5; i++) {
        vec2s out = polar(1, 0.55f - 0.15f * i);
        SCULPT_LIMB(model, {4 * out.x, 34, 4 * out.y, 9}, {19 * out.x, 10, 19 * out.y, 7},
                    {44 * out.x, 0, 40 * out.y, 2});
    }
    bough(model, xyz(0, 108, 0), 0.33f, 48, 4);
    bough(model, xyz(2, 102, 0), 0.17f, 46, 4);
    bough(model, xyz(-3, 70, 0), 0.42f, 34, 3);
    sculpt_cut(model, &MATERIAL_DARK, 1.5f);
    sculpt_egg(model, xyz(-1, 56, 13), xyz(4, 11, 7));
    return monster_draw(model, BOSS_SIZE);
}

static Image *draw_barrels(void) {
    g_autoptr(Sculpture) model = monster_create(2);
    sculpt_push(model, (Placement){.pitch = 5});
    barrel(model, (Placement){.at = xyz(-24, 0, 0)});
    barrel(model, (Placement){.at = xyz(23, 0, -6), .yaw = 12});
    barrel(model, (Placement){.at = xyz(-3, 60, -4), .scale = 0.8f, .roll = 2});
    sculpt_part(model, &SACKING, 4);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.16f, .grain = xyz(0, 1, 0)});
    sculpt_egg(model, xyz(34, 15, 24), xyz(18, 17, 14));
    SCULPT_LIMB(model, {33, 26, 22, 8}, {30, 38, 20, 3}, {28, 44, 20, 5});
    sculpt_part(model, &MONSTER_ROPE, 0);
    sculpt_egg(model, xyz(30, 38, 20), xyz(5.5f, 1.4f, 5.5f));
    return monster_draw(model, MONSTER_SIZE);
}

static void headstone(Sculpture *model, Placement placement, int seed) {
    sculpt_push(model, placement);
    sculpt_part(model, seed % 2 ? &MATERIAL_STONE : &MATERIAL_MOSSY_STONE, 0);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 0.15f});
    sculpt_plate(model,
                 (Plate){.half_thickness = 4.5f,
                         .outline = POLYGON(xy(-17, 0), xy(-18, 44), xy(-13, 46), xy(-10, 56), xy(0, 61),
                                            xy(10, 56), xy(13, 46), xy(18, 44), xy(17, 0))});
    sculpt_cut(model, &MATERIAL_CARVING, 0);
    for (int line = 0; line < 3; line++)
        stonework_inscribe(model, xyz(0, 42 - 10 * line, 4.5f), 3 + (line > 0), seed + 4 * line);
    sculpt_pop(model);
    stonework_boulder(model, glms_vec3_add(placement.at, xyz(-10, 2, 9)), 8);
    stonework_boulder(model, glms_vec3_add(placement.at, xyz(9, 2, 10)), 6);
}

static Image *draw_graves(void) {
    g_autoptr(Sculpture) model = monster_create(8);
    headstone(model, (Placement){.at = xyz(-38, 0, 4), .yaw = 18, .roll = 9, .scale = 0.85f}, 100);
    headstone(model, (Placement){.at = xyz(0, 0, -16), .yaw = -8, .roll = -2, .scale = 1.3f}, 121);
    headstone(model, (Placement){.at = xyz(38, 0, 10), .yaw = -22, .roll = -13, .scale = 0.7f}, 143);
    return monster_draw(model, MONSTER_SIZE);
}

const Picture MONUMENT_PICTURES[] = {
    {.name = "statue", .draw_sprite = draw_statue, .is_paletted = true},
    {.name = "well", .draw_sprite = draw_well, .is_paletted = true},
    {.name = "dead-tree", .draw_sprite = draw_dead_tree, .is_paletted = true},
    {.name = "barrels", .draw_sprite = draw_barrels, .is_paletted = true},
    {.name = "graves", .draw_sprite = draw_graves, .is_paletted = true},
    {0},
};
