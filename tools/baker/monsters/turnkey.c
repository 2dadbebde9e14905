// The warden of the Gaol: a tower of black plate with a burning skull caged for a head. He bears a great
// key, and holds out the ring of all the others.
#include "gaol.h"
#include "monster.h"
#include "palette.h"

enum { CAGE_BARS = 8, RING_KEYS = 6, BELLY_LAMES = 3, PAULDRON_SPIKES = 3 };

static const Material BLACK_PLATE = {.colour = 0x666e7e, .stain = 0x443c3c, .grime = 0.55f, .gloss = 1.2f};

static const Material FURNACE = {.colour = COLOUR_EMBER, .glow = 0.7f};

static const Placement TRUNK = {.at = {{4, 118, 0}}, .pitch = 4, .yaw = -12, .roll = 7};
static const Placement GREAT_KEY = {.at = {{-68, 130, 44}}, .roll = 17, .yaw = 20};
static const Hand GAUNTLET = {.material = &BLACK_PLATE, .finger_radius = 1.35f};

static void cloak(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &MONSTER_CRIMSON,
                               .folds = 10,
                               .tatter = 0.2f,
                               .holes = 7,
                               .rows = {PATH({-42, 182, -14, 1}, {-4, 192, -22, 1}, {36, 190, -6, 1}),
                                        PATH({-52, 130, -16, 3}, {4, 130, -34, 3}, {60, 134, -14, 3}),
                                        PATH({-58, 64, -18, 4}, {14, 60, -40, 5}, {82, 76, -14, 4}),
                                        PATH({-62, -2, -18, 5}, {28, -8, -44, 6}, {116, 26, -14, 5})}});
}

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s ankle, float yaw) {
    armour_tube(model, &BLACK_PLATE, knot_at(hip, 15), knot_at(knee, 11.5f), 3);
    armour_tube(model, &BLACK_PLATE, knot_at(knee, 12.5f), knot_at(ankle, 9), 2);
    irons_shackle(model, knee, mix(knee, ankle, 0.9f), 10);
    armour_cop(model, &BLACK_PLATE,
               (Placement){.at = advance(knee, xyz(0, 0, 1), 9), .yaw = yaw / 2, .scale = 1.8f});
    armour_sabaton(model, &BLACK_PLATE,
                   (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw, .scale = 1.8f});
}

static void keyhole(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 50, 29.5f), .scale = 0.9f});
    sculpt_part(model, &FURNACE, 0);
    sculpt_egg(model, xyz(0, 0, 0), xyz(4, 4, 1.5f));
    sculpt_plate(model,
                 (Plate){.half_thickness = 1,
                         .outline = POLYGON(xy(-1.3f, 0), xy(1.3f, 0), xy(3.4f, -12), xy(-3.4f, -12))});
    sculpt_pop(model);
}

static void cuirass(Sculpture *model) {
    armour_tube(model, &BLACK_PLATE, (Knot){0, 32, 0, 25}, (Knot){0, 4, 0, 21}, BELLY_LAMES);
    sculpt_part(model, &BLACK_PLATE, 3);
    sculpt_egg(model, xyz(0, 52, 0), xyz(34, 27, 23));
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {15, 56, 10, 15}, {2, 33, 14, 12});
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(model, (Plate){.z = 27,
                                .half_thickness = 2.5f,
                                .bevel = 2.5f,
                                .outline = POLYGON(xy(0, 66), xy(6, 61), xy(14, 61), xy(11, 53), xy(12, 41),
                                                   xy(6, 33), xy(0, 25), xy(-6, 33), xy(-12, 41), xy(-11, 53),
                                                   xy(-14, 61), xy(-6, 61))});
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, 47, 29), xyz(7.5f, 12, 4));
    keyhole(model);
    for (int side = 0; sculpt_side(model, side); side++)
        irons_chain(model, &MONSTER_BLADE,
                    PATH({11, 46, 28, 2}, {20, 46, 25, 2}, {28, 54, 21, 2}, {32, 68, 16, 2}));
}

static void skirt(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &MATERIAL_RED_CLOTH,
                               .folds = 3,
                               .tatter = 0.22f,
                               .holes = 2,
                               .rows = {PATH({-15, 2, 19, 0.3f}, {0, 0, 24, 0.3f}, {15, 2, 19, 0.3f}),
                                        PATH({-17, -42, 22, 1}, {0, -42, 26, 1}, {18, -42, 22, 1}),
                                        PATH({-16, -90, 22, 2}, {4, -96, 26, 2}, {24, -88, 22, 2})}});
    armour_paint_eye(model, &MATERIAL_BONE, (Placement){.at = xyz(0.5f, -32, 24), .scale = 1.1f});
    for (int side = 0; sculpt_side(model, side); side++)
        armour_tassets(
            model, &BLACK_PLATE,
            (Placement){.at = xyz(22, -1, 14), .roll = 20, .yaw = 22, .pitch = -12, .scale = 1.75f});
    sculpt_push(model, (Placement){.at = xyz(0, 4, 0), .pitch = 4});
    irons_cuff(model, &MONSTER_LEATHER, 24, 8);
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_push(model, (Placement){.at = xyz(0, 0, 26)});
    kit_ring(model, xy(0, 0), xy(7, 6), 2.6f);
    SCULPT_LIMB(model, {-7, 0, 0, 1.2f}, {7, 0, 1, 1});
    sculpt_pop(model);
    sculpt_pop(model);
}

static void pauldron(Sculpture *model) {
    Placement shoulder = {.at = xyz(40, 70, 0), .roll = -12, .scale = 2.2f};
    armour_pauldron(model, &BLACK_PLATE, shoulder);
    sculpt_push(model, shoulder);
    sculpt_part(model, &MONSTER_BLADE, 0);
    for (int i = 0; i < PAULDRON_SPIKES; i++)
        SCULPT_LIMB(model, {-3 + 4.5f * i, 6.5f - i * i * 0.6f, 2, 1.7f},
                    {-2 + 6 * i, 11 - i * i * 0.7f, 2, 1}, {-3 + 7.5f * i, 17 - i * i, 2, 0.05f});
    sculpt_pop(model);
}

static void caged_head(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(0, 97, 13), .pitch = -4, .yaw = -10, .roll = -5, .scale = 1.85f});
    sculpt_push(model, (Placement){.at = xyz(0, 2, 1.5f), .pitch = -2, .yaw = 8});
    kit_skull(model, 16);
    skeleton_eyes(model, &MONSTER_EMBER);
    sculpt_pop(model);
    fire_blaze(model, (Placement){.at = xyz(-1, -3, -7), .scale = 1.05f});
    sculpt_push(model, (Placement){.yaw = 180.0f / CAGE_BARS + 17});
    irons_spikes(
        model, &BLACK_PLATE,
        PATH({0, -13, 11, 0.5f}, {0, 0, 12, 0.45f}, {0, 9, 11, 0.5f}, {0, 15, 6.5f, 0.6f}, {0, 17, 0, 0.6f}),
        CAGE_BARS);
    irons_spikes(model, &MONSTER_BRASS, PATH({0, 9, 11.5f, 1.3f}, {0, 14, 13, 0.8f}, {0, 20, 13.5f, 0.05f}),
                 CAGE_BARS);
    sculpt_pop(model);
    sculpt_push(model, (Placement){.at = xyz(0, 9, 0)});
    irons_cuff(model, &MONSTER_BRASS, 11.5f, 1.8f);
    sculpt_pop(model);

    sculpt_push(model, (Placement){.at = xyz(0, -13.5f, 0)});
    irons_cuff(model, &BLACK_PLATE, 12, 4);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void arm(Sculpture *model, float shoulder_x, vec3s elbow, vec3s wrist) {
    armour_tube(model, &BLACK_PLATE, knot_at(placement_point(TRUNK, xyz(shoulder_x, 64, 0)), 12),
                knot_at(elbow, 10), 3);
    sculpt_part(model, &BLACK_PLATE, 1);
    sculpt_ball(model, elbow, 11);
    armour_tube(model, &BLACK_PLATE, knot_at(mix(elbow, wrist, 0.15f), 12), knot_at(wrist, 7.5f), 2);
}

// Gripped at the origin, with its bow below and its bit, edged like an axe, above.
static void great_key(Sculpture *model) {
    const float collars[] = {-34, -28, 18, 24, 64, 116};
    sculpt_push(model, GREAT_KEY);
    sculpt_part(model, &MONSTER_BRASS, 1);
    SCULPT_LIMB(model, {0, -40, 0, 3.8f}, {0, 118, 0, 4.2f});
    SCULPT_LIMB(model, {0, 118, 0, 4.5f}, {0, 134, 0, 0.2f});
    for (size_t i = 0; i < G_N_ELEMENTS(collars); i++) {
        sculpt_part(model, &BLACK_PLATE, 0);
        sculpt_egg(model, xyz(0, collars[i], 0), xyz(7, 3, 7));
    }
    for (int lobe = -1; lobe <= 1; lobe++) {
        vec2s out = polar(1, 0.75f + 0.27f * lobe);
        sculpt_part(model, &MONSTER_BRASS, 1);
        kit_ring(model, xy(13 * out.x, -50 + 13 * out.y), xy(9, 9), 5);
        SCULPT_LIMB(model, {22 * out.x, -50 + 22 * out.y, 0, 3}, {33 * out.x, -50 + 33 * out.y, 0, 0.1f});
    }
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_plate(model,
                 (Plate){.half_thickness = 5,
                         .bevel = 4,
                         .outline = POLYGON(xy(0, 111), xy(-26, 112), xy(-42, 118), xy(-42, 101),
                                            xy(-27, 101), xy(-27, 96), xy(-44, 96), xy(-44, 86), xy(-21, 86),
                                            xy(-21, 80), xy(-42, 80), xy(-40, 63), xy(-26, 69), xy(0, 70))});
    sculpt_part(model, &BLACK_PLATE, 0);
    sculpt_plate(model,
                 (Plate){.half_thickness = 6.5f,
                         .bevel = 1.5f,
                         .outline = POLYGON(xy(5, 110), xy(-20, 106), xy(-14, 91), xy(-20, 74), xy(5, 70))});
    irons_rivets(model, &MONSTER_BRASS,
                 PATH({-9, 103, 6.5f, 1.6f}, {-5, 91, 6.5f, 2.2f}, {-9, 78, 6.5f, 1.6f}), 3);
    hand_fist(model, GAUNTLET, (Placement){.scale = 2.1f});
    sculpt_pop(model);
}

static void key_ring(Sculpture *model, vec3s grip) {
    hand_fist(model, GAUNTLET, (Placement){.at = grip, .roll = 85, .scale = 2});
    sculpt_push(model, (Placement){.at = advance(grip, xyz(0, -1, 0), 17), .yaw = -10});
    sculpt_part(model, &MONSTER_BLADE, 0);
    kit_ring(model, xy(0, 0), xy(17, 17), 2.6f);
    for (int i = 0; i < RING_KEYS; i++) {
        float fan = i - (RING_KEYS - 1) / 2.0f;
        vec2s at = polar(17, 0.75f + 0.06f * fan);
        irons_key(model, i % 2 ? &MONSTER_BLADE : &MONSTER_BRASS,
                  (Placement){.at = xyz(at.x, at.y, 2 * (i % 2)),
                              .roll = 12 * fan,
                              .yaw = -20,
                              .scale = 1.45f + sculpt_jitter(model, 0.3f)});
    }
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    cloak(model);
    leg(model, xyz(-11, 112, 0), xyz(-40, 68, 24), xyz(-42, 16, 18), -32);
    leg(model, xyz(20, 116, 0), xyz(45, 66, 4), xyz(68, 16, -6), 38);
    sculpt_push(model, TRUNK);
    cuirass(model);
    skirt(model);
    for (int side = 0; sculpt_side(model, side); side++)
        pauldron(model);
    caged_head(model);
    sculpt_pop(model);
    arm(model, -42, xyz(-58, 138, 2), xyz(-60, 130, 34));
    great_key(model);
    arm(model, 42, xyz(72, 162, 10), xyz(92, 176, 34));
    key_ring(model, xyz(98, 175, 42));
}

const Monster TURNKEY = {.sculpt = sculpt, .seed = 11, .heading = -12, .is_boss = true};
