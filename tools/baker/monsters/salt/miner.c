#include "miner.h"

enum { RIBS = 5, TEETH_PER_SIDE = 3, TOES = 4 };

const Material MINER_SKIN = {.colour = 0xb88c70, .stain = 0xe4d8d4, .grime = 0.6f, .gloss = 0.25f};

static void part_with_creases(Sculpture *model, const Material *material) {
    sculpt_part(model, material, 2);
    sculpt_lumps(model, (Lumps){.height = 1.7f, .frequency = 0.26f, .grain = xyz(1, 0.5f, 0)});
}

static void bare_trunk(Sculpture *model) {
    sculpt_part(model, &MINER_SKIN, 2.5f);
    sculpt_egg(model, xyz(0, 36, -1), xyz(14, 16, 9.5f));
    SCULPT_LIMB(model, {0, 2, 0, 9}, {0, 14, -2, 6.5f}, {0, 28, -2, 8});
    SCULPT_LIMB(model, {-17, 48, -1, 4.5f}, {0, 50, -3, 6}, {17, 48, -1, 4.5f});
    sculpt_join(model, &MINER_SKIN, 0.5f);
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {2, 48, 6, 1.5f}, {9, 50, 5, 1.3f}, {17, 51, 1, 1.6f});
        for (int i = 0; i < RIBS; i++) {
            float y = 43 - 4.4f * i, width = 13.6f - 0.5f * (i - 2) * (i - 2);
            SCULPT_LIMB(model, {width, y + 1, -1, 1.3f}, {0.75f * width, y - 2.5f, 6, 1.5f},
                        {1.5f + 0.25f * i * i, y, 8.4f, 1.1f});
        }
    }
}

static void trunk(Sculpture *model, const Miner *miner) {
    sculpt_push(model, miner->trunk);
    if (miner->shirt) {
        part_with_creases(model, miner->shirt);
        sculpt_egg(model, xyz(0, 35, -1), xyz(16, 18, 11));
        SCULPT_LIMB(model, {0, 2, 0, 11}, {0, 24, -1, 10});
        SCULPT_LIMB(model, {-17, 47, -1, 6}, {0, 49, -3, 6}, {17, 47, -1, 6});
    } else {
        bare_trunk(model);
    }
    sculpt_part(model, &MINER_SKIN, 1);
    SCULPT_LIMB(model, {0, 48, -1, 4.4f}, {0, 62, 5, 3.6f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {1.5f, 49, 5, 1.1f}, {4, 60, 6, 1.1f});
    sculpt_pop(model);
}

// Thin between its joints, with what is left of the muscle near the upper one.
static void sinew(Sculpture *model, vec3s from, vec3s to, float girth) {
    SCULPT_LIMB(model, knot_at(from, 0.9f * girth), knot_at(mix(from, to, 0.3f), girth),
                knot_at(mix(from, to, 0.8f), 0.58f * girth), knot_at(to, 0.7f * girth));
}

static void arm(Sculpture *model, const Miner *miner, int side) {
    vec3s shoulder = placement_point(miner->trunk, xyz(side ? 18 : -18, 48, -1));
    vec3s elbow = miner->elbows[side], wrist = miner->wrists[side];
    sculpt_part(model, &MINER_SKIN, 1);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.5f, .grain = glms_vec3_sub(wrist, shoulder)});
    sinew(model, shoulder, elbow, 5.2f);
    sinew(model, elbow, wrist, 4.3f);
    if (!miner->sleeves)
        return;
    part_with_creases(model, miner->sleeves);
    SCULPT_LIMB(model, knot_at(shoulder, 7), knot_at(elbow, 5.8f));
    SCULPT_LIMB(model, knot_at(elbow, 5.8f), knot_at(mix(elbow, wrist, 0.65f), 5.6f));
}

static void foot(Sculpture *model, const Miner *miner, int side) {
    vec3s ankle = miner->ankles[side];
    sculpt_push(model, (Placement){.at = xyz(ankle.x, 0, ankle.z), .yaw = side ? 28 : -42});
    sculpt_part(model, miner->boots ? miner->boots : &MINER_SKIN, 2);
    SCULPT_LIMB(model, {0, ankle.y, 0, 3.6f}, {0, 3.6f, -1, 4});
    sculpt_egg(model, xyz(0, 3.2f, 7), miner->boots ? xyz(6, 4.8f, 13) : xyz(5, 3.2f, 10));
    for (int i = 0; !miner->boots && i < TOES; i++) {
        sculpt_part(model, &MINER_SKIN, 0);
        SCULPT_LIMB(model, {2 * i - 3.0f, 3.5f, 11, 1.4f}, {2.7f * i - 4, 1.5f, 19, 1.4f});
    }
    sculpt_pop(model);
}

static void leg(Sculpture *model, const Miner *miner, int side) {
    vec3s hip = placement_point(miner->trunk, xyz(side ? 6 : -6, -2, 0));
    vec3s knee = miner->knees[side], ankle = miner->ankles[side];
    sculpt_part(model, &MINER_SKIN, 1);
    sinew(model, hip, knee, 6.4f);
    sinew(model, knee, ankle, 5.2f);
    if (miner->breeches) {
        part_with_creases(model, miner->breeches);
        SCULPT_LIMB(model, knot_at(hip, 10), knot_at(knee, 7.4f));
        SCULPT_LIMB(model, knot_at(knee, 7.4f), knot_at(mix(knee, ankle, 0.25f), 6.2f));
    }
    if (miner->boots)
        armour_tube(model, miner->boots, knot_at(mix(knee, ankle, 0.2f), 7), knot_at(ankle, 5), 2);
    foot(model, miner, side);
}

void miner_body(Sculpture *model, const Miner *miner) {
    trunk(model, miner);
    for (int side = 0; side < 2; side++) {
        arm(model, miner, side);
        leg(model, miner, side);
    }
}

static void flesh(Sculpture *model, Visage visage) {
    sculpt_part(model, visage.skin, 1.4f);
    sculpt_egg(model, xyz(0, 3, -1), xyz(7.2f, 8, 8.8f));
    sculpt_egg(model, xyz(0, -5.5f - 0.4f * visage.gape, 3), xyz(4.7f, 6 + 0.5f * visage.gape, 4.8f));
    sculpt_ball(model, xyz(0, -9.5f - visage.gape, 5), 2.2f);
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {3.6f, -2.8f, 6, 1.2f}, {5.8f, -2.2f, 4.2f, 1.4f}, {6.4f, -1, -1, 0.8f});
        sculpt_egg(model, xyz(7.4f, -1, -1), xyz(1, 2.6f, 1.6f));
    }
    sculpt_cut(model, visage.skin, 1);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(6.3f, -6.5f, 5), xyz(2.2f, 3, 3));
    sculpt_cut(model, &MATERIAL_DARK, 0.5f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(3.1f, 0, 7.4f), xyz(2.1f, 1.8f, 2.8f));
    sculpt_egg(model, xyz(0, -6.6f - 0.5f * visage.gape, 7.5f), xyz(2.6f, 0.7f + 0.55f * visage.gape, 4));
    sculpt_join(model, visage.skin, 0.5f);
    SCULPT_LIMB(model, {0, 1, 7.4f, 0.7f}, {0, -1.5f, 8.9f, 0.8f}, {0, -3.4f, 9.2f, 1.1f});
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {0.8f, 2 - 1.1f * visage.frown, 7.7f, 0.9f}, {3.3f, 2, 7.3f, 0.9f},
                    {5.8f, 1.3f + visage.frown, 5.2f, 0.7f});
        sculpt_ball(model, xyz(1.2f, -3.7f, 8), 0.8f);
    }
}

void miner_head(Sculpture *model, Visage visage) {
    flesh(model, visage);
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < TEETH_PER_SIDE; i++) {
            sculpt_part(model, &MONSTER_FANG, 0);
            SCULPT_LIMB(model, {0.45f + 0.8f * i, -5.9f, 7.2f - 0.4f * i, 0.42f},
                        {0.45f + 0.8f * i, -6.9f, 7.2f - 0.4f * i, 0.38f});
        }
        if (visage.eyes) {
            sculpt_part(model, visage.eyes, 0);
            sculpt_ball(model, xyz(3, -0.1f, 6), 0.75f);
        }
    }
}

void miner_fist(Sculpture *model, Placement placement) {
    placement.scale = 1.15f;
    hand_fist(model, (Hand){.material = &MINER_SKIN, .finger_radius = 1.2f}, placement);
}
