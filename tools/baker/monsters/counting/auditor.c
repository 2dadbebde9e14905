// A stooping skeleton on stilt legs, with one eye vast behind a lens, telling over an abacus of little
// skulls.
#include "staff.h"

enum { WIRES = 3, BEADS = 4, RUFF_PLEATS = 22, QUILLS = 5 };

static const Material GOWN = {.colour = 0x587c6c, .stain = 0x2c4038, .grime = 0.55f};
static const Material LENS = {.colour = 0xa8f0dc, .glow = 0.15f};
static const Hand BONY = {.material = &MATERIAL_BONE, .finger_radius = 0.7f, .nails = &HOUSE_INK, .curl = 14};

static void head(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(-16, 150, 26), .yaw = -20, .roll = 10, .pitch = -8, .scale = 1.85f});
    sculpt_push(model, (Placement){.at = xyz(0, -8, -5), .pitch = 50});
    irons_spikes(model, &HOUSE_PAPER, PATH({0, 0, 4, 1}, {0, 0, 14, 1.9f}), RUFF_PLEATS);
    sculpt_pop(model);
    kit_skull(model, 9);
    skeleton_eyes(model, &MONSTER_SOUL);
    sculpt_part(model, &HOUSE_BLACK_CLOTH, 1);
    sculpt_egg(model, xyz(0, 7.5f, -1.5f), xyz(7.8f, 4.6f, 9));
    sculpt_push(model, (Placement){.at = xyz(0, 12, -2), .yaw = 45, .pitch = -8});
    sculpt_part(model, &HOUSE_BLACK_CLOTH, 0);
    kit_box(model, xyz(0, 0, 0), xyz(9, 0.6f, 9));
    sculpt_pop(model);
    sculpt_push(model, (Placement){.at = xyz(-4, 0.6f, 9.4f)});
    sculpt_part(model, &LENS, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(5.4f, 5.4f, 0.6f));
    sculpt_paint(model, &HOUSE_RED_WAX, 0.1f);
    sculpt_ball(model, xyz(0.5f, 0, 0), 3);
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_ball(model, xyz(0.5f, 0, 0), 1.7f);
    sculpt_part(model, &HOUSE_GOLD, 0);
    kit_ring(model, xy(0, 0), xy(5.7f, 5.7f), 1.3f);
    SCULPT_LIMB(model, {-4, -4, 0, 0.7f}, {-14, -15, 0, 0.9f});
    hand_fist(model, BONY,
              (Placement){.at = xyz(-12, -13, 0), .roll = -42, .scale = 0.7f, .is_mirrored = true});
    sculpt_pop(model);
    sculpt_pop(model);
}

static void gown(Sculpture *model) {
    sculpt_part(model, &GOWN, 5);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.3f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {12, 100, -4, 11}, {14, 128, -8, 16}, {4, 150, -2, 18}, {-8, 148, 10, 10});
    cloth_drape(model, (Drape){.material = &GOWN,
                               .trim = &HOUSE_OLD_GOLD,
                               .folds = 8,
                               .tatter = 0.35f,
                               .holes = 4,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(13, 122, -6), xy(16, 15), 0.5f),
                                        cloth_row(xyz(14, 88, -6), xy(20, 16), 1.6f),
                                        cloth_row(xyz(26, 40, -10), xy(33, 20), 3)}});
    for (int i = 0; i < QUILLS; i++)
        stationery_quill(
            model, i % 2 ? &HOUSE_PAPER : &HOUSE_RED_WAX,
            (Placement){.at = xyz(6 + 4 * i, 158 - 4 * i, -10), .roll = -8 - 17 * i, .scale = 1.1f});
}

static void abacus(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(34, 96, 30), .roll = 12, .yaw = -12});
    sculpt_part(model, &MONSTER_WOOD, 0);
    for (int side = -1; side <= 1; side += 2) {
        kit_box(model, xyz(25 * side, 0, 0), xyz(2, 21, 2));
        kit_box(model, xyz(0, 20 * side, 0), xyz(27, 2, 2));
    }
    for (int wire = 0; wire < WIRES; wire++) {
        float y = 11.5f * (wire - 1);
        sculpt_part(model, &HOUSE_GOLD, 0);
        SCULPT_LIMB(model, {-25, y, 0, 0.6f}, {25, y, 0, 0.6f});
        for (int bead = 0; bead < BEADS; bead++) {
            sculpt_push(model, (Placement){.at = xyz(8.4f * bead - 18.5f + (bead > wire ? 11 : 0), y, 0),
                                           .scale = 0.5f});
            kit_skull(model, 0);
            sculpt_pop(model);
        }
    }
    hand_fist(model, BONY, (Placement){.at = xyz(26, 8, 1), .scale = 1.3f});
    sculpt_pop(model);
}

static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist) {
    skeleton_limb(model, shoulder, elbow, wrist, 2);
    sculpt_part(model, &GOWN, 0);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.3f});
    SCULPT_LIMB(model, knot_at(shoulder, 7), knot_at(mix(shoulder, elbow, 0.9f), 6));
}

static void sculpt(Sculpture *model) {
    skeleton_limb(model, xyz(8, 92, 0), xyz(-20, 60, 22), xyz(-22, 8, 14), 2.4f);
    armour_sabaton(model, &HOUSE_BLACK_CLOTH, (Placement){.at = xyz(-22, 0, 14), .yaw = -50, .scale = 1.2f});
    skeleton_limb(model, xyz(18, 92, -6), xyz(24, 50, -4), xyz(46, 8, -12), 2.4f);
    armour_sabaton(model, &HOUSE_BLACK_CLOTH, (Placement){.at = xyz(46, 0, -12), .yaw = 20, .scale = 1.2f});
    gown(model);
    head(model);
    arm(model, xyz(-12, 142, 0), xyz(-46, 100, 10), xyz(-50, 117, 34));
    arm(model, xyz(22, 144, 2), xyz(64, 134, 2), xyz(62, 112, 30));
    abacus(model);
}

const Monster AUDITOR = {.sculpt = sculpt, .seed = 12, .heading = -14};
