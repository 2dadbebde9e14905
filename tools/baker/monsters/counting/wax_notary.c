// A lawyer of red sealing wax, run to a puddle below, with a tallow wig and a seal the size of a mallet.
#include "portraits/sitter.h"
#include "staff.h"

enum { DRIPS = 16, WIG_CURLS = 6, PUDDLES = 9 };

static const Hand WAX_HAND = {.material = &HOUSE_RED_WAX, .finger_radius = 1.1f, .curl = 14};

static void head(Sculpture *model) {
    static const Face face = {.skin = 0xd85c48,
                              .hair = 0xecdca8,
                              .age = 1,
                              .skull = {.length = 1, .chin = -0.6f, .flesh = 0.8f},
                              .nose = {.length = 1.6f, .hook = 1},
                              .eyes = {.colour = 0xffc040, .size = 0.8f, .slant = -1},
                              .brows = {.thickness = 1, .arch = 1.5f},
                              .expression = {.smile = -1.2f, .raised_brow = 1, .lids = 0.7f}};
    sculpt_push(model,
                (Placement){.at = xyz(-4, 136, 8), .yaw = -16, .roll = 7, .pitch = -10, .scale = 1.9f});
    Sitter sitter = sitter_lend_head(model, &face);
    sculpt_join(model, sitter_skin(&sitter, face.skin), 0.4f);
    SCULPT_LIMB(model, {0, sitter.at.nose_y + 0.5f, sitter.at.nose_z, 0.5f},
                {0.2f, sitter.at.nose_y - 2, sitter.at.nose_z, 0.45f});
    sculpt_part(model, &HOUSE_TALLOW, 1);
    sculpt_egg(model, xyz(0, 6, -2), xyz(8.2f, 6.5f, 9));
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < WIG_CURLS; i++) {
            float x = 7.6f + 0.75f * i, y = 6 - 3.5f * i;
            sculpt_part(model, &HOUSE_TALLOW, 0);
            SCULPT_LIMB(model, {x, y, 3.5f, 2.2f}, {x + 1, y, -5, 2.2f});
            sculpt_cut(model, &HOUSE_OLD_GOLD, 0.2f);
            sculpt_ball(model, xyz(x - 0.2f, y, 5.8f), 0.8f);
        }
    }
    stationery_candle(model, xyz(0, 11.5f, 0), 4, 2.4f);
    sculpt_pop(model);
}

static void body(Sculpture *model) {
    sculpt_part(model, &HOUSE_RED_WAX, 2.5f);
    SCULPT_LIMB(model, {-2, 104, 0, 15}, {4, 74, 0, 18}, {6, 40, 0, 17}, {2, 20, 0, 22});
    for (int i = 0; i < PUDDLES; i++) {
        vec2s at = polar(24 + sculpt_jitter(model, 7), (float)i / PUDDLES);
        sculpt_egg(model, xyz(1.3f * at.x, 3, at.y), xyz(16, 4, 13));
    }
    for (int i = 0; i < DRIPS; i++) {
        vec2s out = polar(1, (float)i / DRIPS);
        float end = 16 + sculpt_jitter(model, 13);
        SCULPT_LIMB(model, {5 + 16 * out.x, 62, 16 * out.y, 2}, {5 + 19 * out.x, 38, 19 * out.y, 2.2f},
                    {3 + 24 * out.x, end, 24 * out.y, 3.4f});
    }
    cloth_drape(model, (Drape){.material = &HOUSE_BLACK_CLOTH,
                               .folds = 8,
                               .tatter = 0.3f,
                               .holes = 4,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(-2, 120, 0), xy(8, 8), 0.2f),
                                        cloth_row(xyz(-1, 109, 0), xy(22, 17), 0.6f),
                                        cloth_row(xyz(4, 78, 0), xy(23, 21), 1.5f),
                                        cloth_row(xyz(9, 40, 0), xy(30, 25), 2.5f)}});
    for (int side = -1; side <= 1; side += 2) {
        sculpt_part(model, &HOUSE_PAPER, 0);
        sculpt_plate(model, (Plate){.z = 21,
                                    .half_thickness = 0.5f,
                                    .outline = POLYGON(xy(-6, 114), xy(-6 + 3 * side, 114),
                                                       xy(-6 + 8 * side, 94), xy(-6 + side, 93))});
    }
    for (int i = 0; i < 3; i++)
        stationery_seal(model, i == 1 ? &HOUSE_GOLD : &HOUSE_RED_WAX,
                        (Placement){.at = xyz(11 * i - 10, 80 + 4 * (i % 2), 24), .scale = 4.4f});
}

static void sleeve(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist) {
    sculpt_part(model, &HOUSE_BLACK_CLOTH, 1);
    sculpt_lumps(model, (Lumps){.height = 1.6f, .frequency = 0.25f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, knot_at(shoulder, 7), knot_at(elbow, 9));
    sculpt_part(model, &HOUSE_RED_WAX, 1.5f);
    SCULPT_LIMB(model, knot_at(elbow, 5), knot_at(wrist, 3));
    for (int i = 1; i <= 2; i++) {
        vec3s at = mix(elbow, wrist, 0.35f * i);
        SCULPT_LIMB(model, knot_at(at, 2), {at.x, at.y - 9, at.z, 0.7f},
                    {at.x, at.y - 22 + 5 * i, at.z, 1.7f});
    }
}

static void great_seal(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-52, 146, 20), .roll = -32, .pitch = -48});
    hand_fist(model, WAX_HAND, (Placement){.scale = 1.5f, .is_mirrored = true});
    sculpt_part(model, &MONSTER_WOOD, 2);
    SCULPT_LIMB(model, {0, -12, 0, 3}, {0, 8, 0, 2.6f});
    sculpt_ball(model, xyz(0, 16, 0), 7);
    sculpt_part(model, &HOUSE_GOLD, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.6f,
                                .outline = POLYGON(xy(0, -9), xy(5, -10), xy(6, -15), xy(16, -20),
                                                   xy(16, -25), xy(0, -25))});
    sculpt_push(model, (Placement){.at = xyz(0, -25, 0), .pitch = 90});
    sculpt_part(model, &HOUSE_RED_WAX, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(14, 14, 2));
    armour_paint_eye(model, &HOUSE_TALLOW, (Placement){.at = xyz(0, 3, 0), .scale = 0.7f});
    sculpt_pop(model);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    body(model);
    head(model);
    sleeve(model, xyz(-18, 108, 0), xyz(-42, 108, 4), xyz(-56, 140, 12));
    great_seal(model);
    sleeve(model, xyz(16, 108, 0), xyz(38, 92, 6), xyz(54, 112, 22));
    hand_fist(model, WAX_HAND, (Placement){.at = xyz(54, 117, 26), .roll = 80, .scale = 1.4f});
    stationery_writ(model, (Placement){.at = xyz(56, 114, 32), .yaw = -15, .roll = 6, .scale = 1.6f});
}

const Monster WAX_NOTARY = {.sculpt = sculpt, .seed = 5, .heading = -14};
