// One of Bal's cultists, masked in wax and crowned with candles, who holds up a flame and swings a censer.
#include "gaol.h"
#include "monster.h"
#include "palette.h"

enum { WAX_RUNS = 6, CENSER_VENTS = 8 };

static const Material ROBE = {.colour = 0x982a2c, .stain = 0x48181e, .grime = 0.8f};
static const Material SURPLICE = {.colour = 0x3c343c, .stain = 0x241e24, .grime = 0.6f};
static const Material WAX = {.colour = 0xecdcb0, .stain = 0xc0a068, .grime = 0.25f, .gloss = 0.3f};
static const Material SKIN = {.colour = 0xb8a490, .stain = 0x74605c, .grime = 0.5f};
static const Material FLAME = {.colour = COLOUR_EMBER, .glow = 1};

static const Placement CHEST = {.at = {{2, 126, 4}}, .pitch = 6, .yaw = -12, .roll = -7};
static const Placement HEAD = {.at = {{1, 141, 15}}, .pitch = 2, .yaw = -20, .roll = 9, .scale = 1.52f};

// Upright whatever it stands on, with wax running down from its foot.
static void candle(Sculpture *model, vec3s foot, float height) {
    sculpt_push(model, (Placement){.at = foot});
    sculpt_part(model, &WAX, 0.6f);
    sculpt_lathe(model, (Lathe){.rounding = 0.5f,
                                .outline = POLYGON(xy(0, -3), xy(2.6f, -3), xy(1.5f, 2), xy(1.5f, height),
                                                   xy(0, height))});
    for (int i = 0; i < WAX_RUNS; i++) {
        vec2s out = polar(1, (i + 0.3f) / WAX_RUNS);
        float lip_run = 3.5f + sculpt_jitter(model, 3);
        float foot_run = 7 + sculpt_jitter(model, 4);
        SCULPT_LIMB(model, {1.8f * out.x, height, 1.8f * out.y, 0.6f},
                    {2 * out.x, height - lip_run, 2 * out.y, 0.55f});
        SCULPT_LIMB(model, {2 * out.x, 0, 2 * out.y, 1.3f}, {3 * out.x, -2.5f, 5 * out.y, 1},
                    {3.2f * out.x, -foot_run, 6.5f * out.y, 0.7f});
    }
    sculpt_part(model, &FLAME, 0);
    SCULPT_LIMB(model, {0, height + 2.4f, 0, 1.2f}, {0.2f, height + 4.2f, 0, 1.1f},
                {1.2f, height + 8.5f, 0, 0.1f});
    sculpt_pop(model);
}

static void robe(Sculpture *model) {
    sculpt_part(model, &SURPLICE, 0);
    SCULPT_LIMB(model, {2, 116, 0, 11}, {-2, 88, 0, 10}, {4, 24, -4, 18});
    cloth_drape(model, (Drape){.material = &ROBE,
                               .trim = &MONSTER_BRASS,
                               .folds = 10,
                               .tatter = 0.02f,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(2, 126, 2), xy(18, 12), 0.5f),
                                        cloth_row(xyz(-3, 90, 2), xy(14, 11), 0.8f),
                                        cloth_row(xyz(-3, 58, 4), xy(23, 18), 2),
                                        cloth_row(xyz(3, 26, 2), xy(30, 22), 2.8f),
                                        cloth_row(xyz(12, 0, 0), xy(46, 30), 3.6f)}});
    cloth_drape(model, (Drape){.material = &SURPLICE,
                               .folds = 2,
                               .tatter = 0.16f,
                               .rows = {PATH({-11, 90, 14, 0.2f}, {1, 90, 15, 0.2f}),
                                        PATH({-15, 58, 25, 0.4f}, {3, 58, 26, 0.4f}),
                                        PATH({-13, 16, 31, 0.8f}, {9, 16, 32, 0.8f})}});
    armour_paint_eye(model, &MONSTER_BRASS, (Placement){.at = xyz(-6, 60, 25), .scale = 0.64f});
    for (int turn = 0; turn < 2; turn++) {
        Path girdle = cloth_row(xyz(-3, 89 + 2.6f * turn, 2), xy(15.5f, 13.5f), 1.4f);
        sculpt_part(model, &MONSTER_ROPE, 0);
        path_limb(model, girdle);
        path_limb(model, cloth_row_behind(&girdle));
    }
    sculpt_part(model, &MONSTER_ROPE, 0);
    SCULPT_LIMB(model, {5, 90, 16, 2.2f}, {9, 76, 20, 1.1f}, {14, 58, 23, 1.1f}, {15, 54, 24, 2},
                {18, 46, 25, 1.4f});
}

// The sleeve hangs from the forearm in a long point.
static void arm(Sculpture *model, float shoulder_x, vec3s elbow, vec3s wrist, vec3s hem) {
    vec3s shoulder = placement_point(CHEST, xyz(shoulder_x, -3, 0));
    vec3s cuff = mix(elbow, wrist, 0.45f);
    sculpt_part(model, &ROBE, 2);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.3f, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, knot_at(shoulder, 7), knot_at(elbow, 6.5f), knot_at(cuff, 6));
    cloth_drape(model, (Drape){.material = &ROBE,
                               .folds = 3,
                               .tatter = 0.25f,
                               .rows = {PATH(knot_at(mix(shoulder, elbow, 0.3f), 1),
                                             knot_at(advance(elbow, xyz(0, 0, 1), 5), 1),
                                             knot_at(advance(cuff, xyz(0, 0, 1), 4), 1)),
                                        PATH(knot_at(mix(hem, shoulder, 0.45f), 2),
                                             knot_at(mix(hem, elbow, 0.15f), 2),
                                             knot_at(advance(hem, xyz(shoulder_x, -10, 0), 0.4f), 2))}});
    sculpt_part(model, &SKIN, 0);
    SCULPT_LIMB(model, knot_at(cuff, 3.3f), knot_at(wrist, 2));
}

static void head(Sculpture *model) {
    sculpt_push(model, HEAD);
    cloth_hood(model, &ROBE);
    sculpt_part(model, &WAX, 1);
    sculpt_egg(model, xyz(0, -1.5f, 3), xyz(5.8f, 8, 5.6f));
    SCULPT_LIMB(model, {0, 1, 8.2f, 0.6f}, {0, -3, 9.4f, 0.9f});
    for (int i = -2; i <= 2; i++)
        SCULPT_LIMB(model, {1.7f * i, -6, 6.6f - abs(i) * 0.5f, 1},
                    {1.6f * i, -12.5f + abs(i) + sculpt_jitter(model, 2), 7.6f, 0.45f});
    sculpt_cut(model, &MATERIAL_DARK, 0.4f);
    sculpt_egg(model, xyz(0, -6.2f, 8), xyz(1.5f, 1.9f, 3));
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {1.5f, -0.2f, 8, 0.8f}, {2.8f, 0.3f, 7.4f, 1.5f}, {4.6f, 1.2f, 6, 0.7f});
    sculpt_paint(model, &MONSTER_CRIMSON, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2.9f, -1, 7.8f, 0.7f}, {3.1f, -6, 6.2f, 0.4f});
    sculpt_part(model, &MONSTER_EMBER, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(2.7f, 0.2f, 6.3f), 0.55f);
    sculpt_pop(model);
}

// Each is a place, with the candle's height for a radius.
static void candles(Sculpture *model) {
    const Knot on_hood[] = {
        {0, 13.5f, 4, 15}, {-5, 11.5f, 3, 10}, {5, 11.5f, 4, 8}, {-8.6f, 7, 1, 6}, {8.6f, 7, 2, 11}};
    const Knot on_shoulders[] = {
        {-19, 4, 5, 8}, {-25, 1, 4, 5}, {18, 5, 5, 13}, {24, 2, 5, 8}, {29, -3, 3, 6}};
    for (size_t i = 0; i < G_N_ELEMENTS(on_hood); i++)
        candle(model, placement_point(HEAD, knot_point(on_hood[i])), on_hood[i].radius);
    for (size_t i = 0; i < G_N_ELEMENTS(on_shoulders); i++)
        candle(model, placement_point(CHEST, knot_point(on_shoulders[i])), on_shoulders[i].radius);
}

static void censer(Sculpture *model, vec3s grip) {
    vec3s centre = glms_vec3_add(grip, xyz(17, -42, 4));
    irons_chain(model, &MONSTER_BRASS, PATH(knot_at(grip, 1.3f), knot_at(centre, 1.3f)));
    sculpt_push(model, placement_along(centre, grip));
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.3f,
                         .outline = POLYGON(xy(0, 14), xy(2, 12), xy(2.5f, 9), xy(6.5f, 6), xy(8.5f, 1),
                                            xy(8, -3), xy(5, -7), xy(1.5f, -8.5f), xy(0, -14))});
    irons_cuff(model, &MONSTER_BRASS, 9, 1.6f);
    irons_spikes(model, &FLAME, PATH({0, 2.6f, 7.6f, 0.9f}, {0, 6, 6.2f, 0.6f}), CENSER_VENTS);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    robe(model);
    arm(model, -17, xyz(-38, 112, 12), xyz(-56, 130, 22), xyz(-42, 74, 12));
    hand_open(
        model, (Hand){.material = &SKIN, .finger_radius = 1, .nails = &SURPLICE, .curl = 30},
        (Placement){.at = xyz(-56, 130, 22), .roll = 16, .pitch = -25, .scale = 1.1f, .is_mirrored = true});
    fire_blaze(model, (Placement){.at = xyz(-60, 144, 8), .scale = 1.15f});
    arm(model, 17, xyz(32, 100, 6), xyz(48, 94, 22), xyz(36, 60, 10));
    hand_fist(model, (Hand){.material = &SKIN, .finger_radius = 1.1f},
              (Placement){.at = xyz(52, 93, 25), .roll = 20, .is_mirrored = true});
    censer(model, xyz(52, 93, 25));
    sculpt_push(model, CHEST);
    cloth_drape(model, (Drape){.material = &SURPLICE,
                               .trim = &MONSTER_BRASS,
                               .folds = 8,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, 8, 2), xy(9, 8), 0.3f),
                                        cloth_row(xyz(0, 1, 0), xy(23, 12), 0.6f),
                                        cloth_row(xyz(0, -17, 0), xy(29, 16), 1.2f)}});
    sculpt_pop(model);
    head(model);
    candles(model);
}

const Monster CANDLE_ACOLYTE = {.sculpt = sculpt, .seed = 3, .heading = -15, .stoop = 4};
