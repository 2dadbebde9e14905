// A clerk of the pay office, bent like a heron, with his stamp in the air and a wet roll trailing from his
// hand.
#include "cisterns.h"

enum { WRITTEN_LINES = 14, BUTTONS = 5 };

static const Material GOWN = {.colour = 0x7480ac, .stain = 0x404c60, .grime = 0.75f, .gloss = 0.2f};
static const Material HOSE = {.colour = 0xa8a488, .stain = 0x586048, .grime = 0.8f};
static const Material INK = {.colour = 0x303050};
static const Hand HAND = {.material = &WRACK_FLESH, .finger_radius = 0.95f, .curl = 25};

static void leg(Sculpture *model, vec3s knee, vec3s ankle, float yaw) {
    sculpt_part(model, &HOSE, 1.5f);
    SCULPT_LIMB(model, {6, 76, -6, 6}, knot_at(knee, 4.4f));
    SCULPT_LIMB(model, knot_at(knee, 4.4f), knot_at(mix(knee, ankle, 0.35f), 4.4f), knot_at(ankle, 2.4f));
    armour_sabaton(model, &MONSTER_LEATHER, (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw});
}

static void gown(Sculpture *model) {
    sculpt_part(model, &GOWN, 4);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.3f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {8, 82, -6, 12}, {6, 106, -6, 15}, {0, 120, 2, 13});
    SCULPT_LIMB(model, {-15, 122, 4, 7}, {19, 118, 4, 7});
    cloth_drape(model, (Drape){.material = &GOWN,
                               .folds = 8,
                               .tatter = 0.35f,
                               .holes = 4,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(7, 92, -6), xy(14, 13), 0.5f),
                                        cloth_row(xyz(11, 64, -6), xy(22, 18), 2),
                                        cloth_row(xyz(22, 28, -10), xy(32, 22), 3.5f)}});
    irons_rivets(model, &MONSTER_BRASS, PATH({0, 108, 11, 1.4f}, {4, 98, 8.5f, 1.4f}, {5, 86, 9, 1.4f}),
                 BUTTONS);
    wrack_weed(model, PATH({10, 124, 10, 1.4f}, {24, 121, 9, 1.4f}), 4, 30);
}

static void cap_and_quill(Sculpture *model) {
    sculpt_part(model, &GOWN, 1);
    sculpt_lathe(model, (Lathe){.rounding = 0.8f,
                                .outline = POLYGON(xy(0, 5), xy(7.4f, 5), xy(9.5f, 13), xy(0, 14.5f))});
    sculpt_part(model, &WRACK_PAPER, 0);
    sculpt_plate(model, (Plate){.z = 2,
                                .half_thickness = 0.6f,
                                .bevel = 1.5f,
                                .outline = POLYGON(xy(7, -2), xy(10, 9), xy(15, 18), xy(22, 22), xy(19, 15),
                                                   xy(16, 14), xy(17, 11), xy(12, 4))});
}

static void head(Sculpture *model) {
    wrack_drowned_head(model, &WRACK_FLESH, 0);
    cap_and_quill(model);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(3.2f, -0.6f, 9.2f)});
        sculpt_part(model, &WRACK_GOLD, 0);
        kit_ring(model, xy(0, 0), xy(2.7f, 2.5f), 0.6f);
        sculpt_pop(model);
        wrack_weed(model, PATH({7.4f, 5, 2, 0.8f}, {7.6f, 5, -5, 0.8f}), 3, 20);
        sculpt_part(model, &WRACK_PAPER, 0);
        sculpt_plate(model, (Plate){.z = 4,
                                    .half_thickness = 0.5f,
                                    .outline = POLYGON(xy(0.2f, -12), xy(3, -12), xy(5, -23), xy(1, -24))});
    }
}

static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist) {
    sculpt_part(model, &GOWN, 1.5f);
    sculpt_lumps(model, (Lumps){.height = 1.2f, .frequency = 0.3f});
    SCULPT_LIMB(model, knot_at(shoulder, 6.5f), knot_at(elbow, 5));
    SCULPT_LIMB(model, knot_at(elbow, 5), knot_at(mix(elbow, wrist, 0.5f), 6));
    sculpt_part(model, &WRACK_FLESH, 0);
    SCULPT_LIMB(model, knot_at(elbow, 3), knot_at(wrist, 2.2f));
    wrack_weed(model, PATH(knot_at(elbow, 1.3f), knot_at(mix(elbow, shoulder, 0.4f), 1.3f)), 3, 26);
}

static void stamp(Sculpture *model) {
    sculpt_part(model, &MONSTER_WOOD, 1);
    SCULPT_LIMB(model, {0, 9, 0, 3.6f}, {0, 4, 0, 1.8f}, {0, -9, 0, 2.2f});
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.5f,
                         .outline = POLYGON(xy(0, -7), xy(3, -7), xy(9, -12), xy(9, -15), xy(0, -15))});
    sculpt_part(model, &MONSTER_GUM, 1);
    sculpt_egg(model, xyz(0, -16, 0), xyz(9, 2.2f, 9));
    hand_fist(model, HAND, (Placement){.scale = 1.15f});
}

static void roll(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &WRACK_PAPER,
                               .folds = 2,
                               .tatter = 0.1f,
                               .rows = {PATH({30, 104, 32, 0}, {52, 106, 30, 0}),
                                        PATH({32, 78, 36, 0.4f}, {54, 78, 34, 0.4f}),
                                        PATH({38, 48, 30, 0.6f}, {60, 50, 28, 0.6f}),
                                        PATH({34, 20, 34, 0.6f}, {56, 16, 32, 0.6f}),
                                        PATH({14, 8, 50, 0.6f}, {34, 3, 54, 0.6f})}});
    sculpt_paint(model, &INK, 0);
    for (int i = 0; i < WRITTEN_LINES; i++) {
        float y = 98 - 5 * i;
        float reach = 6 + sculpt_jitter(model, 2);
        kit_box(model, xyz(35 + reach + 6 * ramp(85, 48, y), y, 32), xyz(reach, 0.6f, 12));
    }
    sculpt_part(model, &WRACK_PAPER, 0);
    SCULPT_LIMB(model, {29, 106, 31, 3.6f}, {53, 108, 29, 3.6f});
    hand_fist(model, HAND, (Placement){.at = xyz(42, 108, 32), .roll = 92, .scale = 1.35f});
}

static void sculpt(Sculpture *model) {
    leg(model, xyz(-16, 44, 8), xyz(-20, 9, 10), -50);
    leg(model, xyz(20, 42, 0), xyz(36, 9, -14), 20);
    gown(model);
    arm(model, xyz(-15, 122, 4), xyz(-42, 134, 8), xyz(-44, 162, 14));
    sculpt_push(model, (Placement){.at = xyz(-47, 167, 18), .roll = -62, .pitch = -25, .scale = 1.25f});
    stamp(model);
    sculpt_pop(model);
    arm(model, xyz(19, 118, 4), xyz(42, 100, 2), xyz(42, 110, 26));
    roll(model);
    sculpt_push(model,
                (Placement){.at = xyz(-5, 136, 20), .yaw = -18, .pitch = -4, .roll = -10, .scale = 1.7f});
    head(model);
    sculpt_pop(model);
}

const Monster DROWNED_CLERK = {.sculpt = sculpt, .seed = 25, .heading = -15};
