// A furnaceman burnt to a cinder, in the middle of a swing with a shovel of live coals.
#include "mint.h"

enum { RIBS = 4, COALS = 9 };

static const Material ASH = {.colour = 0x847c7c, .stain = 0x443c40, .grime = 0.9f};
static const Material DUNGAREES = {.colour = 0x4c688c, .stain = 0x2c3040, .grime = 0.8f};
static const Material APRON = {.colour = 0x9c6838, .stain = 0x402a1c, .grime = 0.8f, .gloss = 0.2f};

static const Placement TRUNK = {.at = {{14, 82, 0}}, .pitch = 10, .yaw = -16, .roll = 12};

static void leg(Sculpture *model, vec3s hip, vec3s knee, vec3s ankle, float yaw) {
    sculpt_part(model, &DUNGAREES, 3);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.2f, .grain = xyz(1, 0.3f, 0)});
    SCULPT_LIMB(model, knot_at(hip, 13), knot_at(knee, 11));
    SCULPT_LIMB(model, knot_at(knee, 11), knot_at(mix(knee, ankle, 0.6f), 9));
    armour_tube(model, &MONSTER_LEATHER, knot_at(mix(knee, ankle, 0.5f), 10), knot_at(ankle, 8), 2);
    armour_sabaton(model, &FOUNDRY_STEEL,
                   (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = yaw, .scale = 1.5f});
}

static void chest(Sculpture *model) {
    sculpt_part(model, &ASH, 5);
    sculpt_lumps(model, (Lumps){.height = 1.8f, .frequency = 0.25f});
    sculpt_egg(model, xyz(0, 44, -4), xyz(29, 24, 18));
    sculpt_egg(model, xyz(0, 14, -1), xyz(19, 22, 14));
    SCULPT_LIMB(model, {-27, 56, -3, 11}, {0, 64, -8, 11}, {27, 56, -3, 11});
    sculpt_cut(model, &FOUNDRY_RED_HEAT, 1);
    sculpt_egg(model, xyz(0, 38, 14), xyz(18, 19, 14));
    fire_blaze(model, (Placement){.at = xyz(0, 22, 6), .scale = 1.05f});
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < RIBS; i++) {
            float y = 52 - 7.5f * i;
            sculpt_part(model, &MATERIAL_BONE, 0);
            SCULPT_LIMB(model, {21 - i, y + 2, 7, 2}, {14, y - 1, 15, 1.8f}, {3.0f + 2 * i, y, 18, 1});
        }
        fire_blaze(model, (Placement){.at = xyz(22, 62, -10), .roll = -14, .scale = 1.1f - 0.3f * side});
    }
}

static void apron(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &APRON,
                               .folds = 3,
                               .tatter = 0.22f,
                               .holes = 4,
                               .rows = {PATH({-19, 10, 8, 0.3f}, {0, 10, 17, 0.3f}, {19, 10, 8, 0.3f}),
                                        PATH({-27, -16, 18, 1}, {-4, -16, 26, 1}, {20, -16, 16, 1}),
                                        PATH({-28, -44, 26, 2}, {-4, -50, 32, 2}, {20, -48, 24, 2})}});
    sculpt_push(model, (Placement){.at = xyz(0, 10, 0)});
    irons_cuff(model, &MONSTER_LEATHER, 19.5f, 6);
    sculpt_pop(model);
    foundry_block(model, &MONSTER_BRASS, xyz(0, 10, 20), xyz(5, 4.5f, 1.5f));
}

static void head(Sculpture *model) {
    sculpt_push(model,
                (Placement){.at = xyz(-3, 79, 12), .pitch = -8, .yaw = -8, .roll = -14, .scale = 1.75f});
    kit_skull(model, 20);
    skeleton_eyes(model, &MONSTER_EMBER);
    sculpt_part(model, &DUNGAREES, 1.5f);
    sculpt_egg(model, xyz(1, 8.4f, 0), xyz(9.6f, 4.2f, 10));
    sculpt_part(model, &MONSTER_LEATHER, 0);
    sculpt_egg(model, xyz(0, 5.2f, 7), xyz(7.6f, 1, 6));
    cloth_scarf(model, &MATERIAL_RED_CLOTH);
    sculpt_pop(model);
}

static void arm(Sculpture *model, vec3s shoulder, vec3s elbow, vec3s wrist) {
    vec3s biceps = mix(shoulder, elbow, 0.5f);
    sculpt_part(model, &ASH, 3);
    sculpt_lumps(model, (Lumps){.height = 1.8f, .frequency = 0.25f});
    SCULPT_LIMB(model, knot_at(shoulder, 11), knot_at(biceps, 9.5f), knot_at(elbow, 6.5f));
    SCULPT_LIMB(model, knot_at(elbow, 7.5f), knot_at(wrist, 5));
    sculpt_paint(model, &FOUNDRY_RED_HEAT, 0);
    sculpt_push(model, placement_along(shoulder, elbow));
    sculpt_plate(model, (Plate){.z = 8,
                                .half_thickness = 8,
                                .outline = POLYGON(xy(-3, -4), xy(2, 5), xy(-1, 12), xy(3, 19), xy(0, 29),
                                                   xy(1, 19), xy(-3.4f, 12), xy(-0.4f, 5))});
    sculpt_pop(model);
    armour_tube(model, &APRON, knot_at(mix(elbow, wrist, 0.45f), 9), knot_at(wrist, 6), 1);
}

static void shovel(Sculpture *model, vec3s grip, vec3s neck) {
    foundry_drum(model, &MONSTER_WOOD, grip, neck, 2);
    sculpt_push(model, placement_along(neck, grip));
    sculpt_part(model, &FOUNDRY_STEEL, 1);
    sculpt_plate(model, (Plate){.half_thickness = 2.5f,
                                .bevel = 3,
                                .outline = POLYGON(xy(-3, 10), xy(3, 10), xy(4, 0), xy(15, -4), xy(18, -42),
                                                   xy(-18, -42), xy(-15, -4), xy(-4, 0))});
    sculpt_pop(model);
    vec3s load = advance(neck, glms_vec3_normalize(glms_vec3_sub(neck, grip)), 24);
    fire_blaze(model, (Placement){.at = advance(load, xyz(0, 0, 1), 3), .roll = -10, .scale = 1.7f});
    for (int i = 0; i < COALS; i++) {
        vec2s out = polar(4.4f * sqrtf(i), 0.382f * i);
        sculpt_part(model, i % 3 ? &FOUNDRY_CINDER : &FOUNDRY_RED_HEAT, 0);
        sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.3f});
        sculpt_ball(model, xyz(load.x + out.x, load.y + 0.7f * out.y, load.z + 14), 4.6f);
    }
}

static void sculpt(Sculpture *model) {
    const Hand glove = {.material = &APRON, .finger_radius = 1.4f};
    leg(model, xyz(2, 78, 0), xyz(-26, 50, 16), xyz(-28, 13, 10), -50);
    leg(model, xyz(24, 78, 0), xyz(44, 44, 2), xyz(62, 13, -8), 30);
    sculpt_push(model, TRUNK);
    chest(model);
    apron(model);
    head(model);
    sculpt_pop(model);
    arm(model, placement_point(TRUNK, xyz(-29, 55, 0)), xyz(-44, 102, 10), xyz(-26, 84, 38));
    arm(model, placement_point(TRUNK, xyz(29, 55, 0)), xyz(64, 124, 8), xyz(52, 98, 34));
    shovel(model, xyz(68, 93, 40), xyz(-44, 78, 44));
    hand_fist(model, glove, (Placement){.at = xyz(-24, 81, 44), .roll = 98, .scale = 1.6f});
    hand_fist(model, glove, (Placement){.at = xyz(48, 90, 41), .roll = 98, .scale = 1.6f});
}

const Monster MINT_STOKER = {.sculpt = sculpt, .seed = 3, .heading = -18, .stoop = 6};
