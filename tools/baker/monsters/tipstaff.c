// A bailiff of the debtors' court, dead under its wig, which strides in with a writ unrolled and its rod
// raised.
#include "gaol.h"
#include "monster.h"

enum { WIG_CURLS = 5, WRIT_LINES = 9 };

static const Material GOWN = {.colour = 0x645078, .stain = 0x302838, .grime = 0.8f};
static const Material WIG = {.colour = 0xc4c0b8, .stain = 0x78746c, .grime = 0.6f};
static const Material PAPER = {.colour = 0xe0d0a0, .stain = 0xa08858, .grime = 0.5f};
static const Material SEALING_WAX = {.colour = 0xb82c28, .gloss = 0.6f};

static const Placement TRUNK = {.at = {{6, 88, -2}}, .pitch = 20, .yaw = -10, .roll = 9};

static void sealed_paper(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &PAPER, 0);
    sculpt_plate(model, (Plate){.half_thickness = 0.5f,
                                .outline = POLYGON(xy(-5.5f, 0), xy(5.5f, 0), xy(6, -15), xy(2, -18),
                                                   xy(-1, -15), xy(-5.5f, -17))});
    sculpt_paint(model, &MATERIAL_DARK, 0);
    for (int line = 0; line < 3; line++)
        kit_box(model, xyz(0, -6.5f - 2.6f * line, 0), xyz(3.6f - 0.6f * line, 0.4f, 2));
    sculpt_part(model, &SEALING_WAX, 0);
    sculpt_egg(model, xyz(0, -1.5f, 1), xyz(2.8f, 2.8f, 1.2f));
    sculpt_pop(model);
}

static void head(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(-1, 70, 12), .pitch = -20, .yaw = -12, .roll = -12, .scale = 1.5f});
    kit_skull(model, 30);
    skeleton_eyes(model, &MONSTER_EMBER);
    sculpt_part(model, &WIG, 1);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 0.9f, .grain = xyz(0, 0, 1)});
    sculpt_egg(model, xyz(0, 5.5f, -2.5f), xyz(9, 6.5f, 9.5f));
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < WIG_CURLS; i++) {
            sculpt_part(model, &WIG, 0);
            SCULPT_LIMB(model, {8 + 0.5f * i, 3 - 4.2f * i, 3, 2.4f},
                        {11 + 0.8f * i, 3 - 4.2f * i, -5, 2.6f});
        }
    }
    sculpt_part(model, &GOWN, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.4f,
                         .outline = POLYGON(xy(0, 9), xy(11.5f, 9), xy(6.5f, 10.5f), xy(8, 20), xy(0, 20))});
    sculpt_push(model, (Placement){.at = xyz(0, 12.4f, 0)});
    irons_cuff(model, &MONSTER_BRASS, 7.4f, 2.4f);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void gown(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &GOWN,
                               .folds = 9,
                               .tatter = 0.25f,
                               .holes = 3,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(-3, 142, 16), xy(12, 9), 0.4f),
                                        cloth_row(xyz(-2, 132, 13), xy(23, 15), 0.8f),
                                        cloth_row(xyz(6, 92, 0), xy(17, 14), 1.2f),
                                        cloth_row(xyz(14, 60, -4), xy(30, 20), 2.6f),
                                        cloth_row(xyz(28, 30, -10), xy(46, 24), 3.6f)}});
    irons_chain(
        model, &MONSTER_BRASS,
        PATH({-19, 137, 26, 2}, {-13, 120, 28, 2}, {0, 112, 26, 2}, {11, 122, 27, 2}, {16, 139, 24, 2}));
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_egg(model, xyz(0, 105, 25), xyz(8, 8, 2));
    armour_paint_eye(model, &MATERIAL_DARK, (Placement){.at = xyz(0, 107, 25), .scale = 0.45f});
    const Placement papers[] = {
        {.at = {{-4, 90, 20}}, .roll = -14, .pitch = -14}, {.at = {{16, 86, 19}}, .roll = 20, .pitch = -14},
        {.at = {{4, 66, 23}}, .roll = 4, .pitch = -12},    {.at = {{30, 62, 20}}, .roll = 32, .pitch = -12},
        {.at = {{62, 92, -6}}, .roll = 70, .yaw = 20},     {.at = {{72, 66, 0}}, .roll = 120, .yaw = -25}};
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++)
        sealed_paper(model, papers[i]);
}

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s ankle, float yaw) {
    skeleton_limb(model, hip, knee, ankle, 2.7f);
    armour_sabaton(model, &MONSTER_LEATHER,
                   (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw, .scale = 1.15f});
}

static void arm(Sculpture *model, float shoulder_x, vec3s elbow, vec3s wrist) {
    vec3s shoulder = placement_point(TRUNK, xyz(shoulder_x, 48, 0));
    skeleton_limb(model, shoulder, elbow, wrist, 2.2f);
    sculpt_part(model, &GOWN, 2);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.3f, .grain = xyz(1, 0.4f, 0)});
    SCULPT_LIMB(model, knot_at(shoulder, 8.5f), knot_at(mix(shoulder, elbow, 0.6f), 6), knot_at(elbow, 7.5f));
}

static void writ(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = grip, .yaw = 12});
    cloth_drape(model, (Drape){.material = &PAPER,
                               .folds = 1,
                               .tatter = 0.06f,
                               .rows = {PATH({-15, -3, 0, 0.1f}, {15, -3, 0, 0.1f}),
                                        PATH({-18, -40, 2, 0.3f}, {12, -40, 2, 0.3f}),
                                        PATH({-11, -78, -2, 0.5f}, {18, -74, -2, 0.5f}),
                                        PATH({-26, -112, 12, 0.5f}, {3, -116, 14, 0.5f})}});
    armour_paint_eye(model, &SEALING_WAX, (Placement){.at = xyz(-1, -13, 0), .scale = 0.7f});
    sculpt_paint(model, &MATERIAL_DARK, 0);
    for (int line = 0; line < WRIT_LINES; line++)
        kit_box(model, xyz(0.6f * line - 3, -32 - 5.5f * line, 0),
                xyz(8.5f + sculpt_jitter(model, 2.5f), 0.6f, 12));
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {-19, -2, 1, 2.2f}, {19, -2, 1, 2.2f});
    hand_fist(model, (Hand){.material = &MATERIAL_BONE, .finger_radius = 1},
              (Placement){.at = xyz(4, -1, 1), .roll = 90, .scale = 1.15f});
    sculpt_pop(model);
}

static void rod(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = grip, .roll = -16});
    hand_fist(model, (Hand){.material = &MATERIAL_BONE, .finger_radius = 1}, (Placement){.scale = 1.15f});
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, -38, 0, 1.8f}, {0, 30, 0, 2});
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, 22), xy(3.4f, 22), xy(2.6f, 28), xy(7, 34),
                                                   xy(6, 38), xy(0, 41))});
    irons_spikes(model, &MONSTER_BRASS, PATH({0, 35, 5.5f, 1.6f}, {0, 47, 9, 0.2f}), 6);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    leg(model, xyz(-2, 80, 4), xyz(-22, 50, 20), xyz(-26, 8, 16), -40);
    leg(model, xyz(14, 80, -2), xyz(26, 42, -2), xyz(46, 8, -10), 25);
    gown(model);
    sculpt_push(model, TRUNK);
    head(model);
    sculpt_pop(model);
    arm(model, -19, xyz(-40, 120, 20), xyz(-52, 136, 32));
    writ(model, xyz(-58, 138, 38));
    arm(model, 19, xyz(42, 130, 12), xyz(52, 150, 18));
    rod(model, xyz(50, 154, 22));
}

const Monster TIPSTAFF = {.sculpt = sculpt, .seed = 12, .heading = -14, .stoop = 4};
