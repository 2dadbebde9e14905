// A flower of crystals that has grown through someone who lay down. The face is at its heart.
#include "miner.h"
#include "salt.h"

enum { PETALS = 11 };

static void corolla(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-6, 84, 8), .yaw = -14, .roll = 8});
    for (int i = 0; i < PETALS; i++) {
        vec2s outer = polar(50 + sculpt_jitter(model, 12), (float)i / PETALS);
        vec2s inner = polar(31 + sculpt_jitter(model, 4), (i + 0.5f) / PETALS);
        salt_crystal(model, &SALT_VIOLET, xyz(0, 0, -10), xyz(outer.x, outer.y, -4), 5.6f);
        salt_crystal(model, i % 2 ? &SALT_ROSE : &SALT_WHITE, xyz(0.2f * inner.x, 0.2f * inner.y, -2),
                     xyz(inner.x, inner.y, 12), 3.6f);
    }
    sculpt_push(model, (Placement){.at = xyz(0, 3, 12), .scale = 1.6f, .roll = 10});
    miner_head(model, (Visage){.skin = &MINER_SKIN, .eyes = &MONSTER_SOUL, .gape = 4, .frown = -1});
    salt_spray(model, &SALT_VIOLET, 4,
               (Placement){.at = xyz(3, 6, 4), .roll = -25, .pitch = 30, .scale = 0.4f});
    sculpt_pop(model);
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    sculpt_part(model, &SALT_WHITE, 4);
    sculpt_lumps(model, (Lumps){.height = 4, .frequency = 0.13f});
    sculpt_egg(model, xyz(0, 7, 0), xyz(42, 9, 26));
    SCULPT_LIMB(model, {4, 10, -4, 17}, {6, 40, -6, 10}, {-4, 80, -8, 9});
    sculpt_push(model, (Placement){.at = xyz(4, 0, 10), .roll = 5, .scale = 0.95f});
    skeleton_trunk(model, &MATERIAL_BONE);
    sculpt_pop(model);
    salt_spray(model, &SALT_VIOLET, 9, (Placement){.at = xyz(32, 8, 4), .roll = -28, .scale = 1.55f});
    salt_spray(model, &SALT_ROSE, 7, (Placement){.at = xyz(-24, 8, 16), .roll = 20, .scale = 1});
    salt_crust(model, PATH({-42, 5, 8, 3}, {-14, 6, 26, 4}, {18, 6, 26, 4}, {46, 5, 10, 3}), 16);
    sculpt_part(model, &MINER_SKIN, 1);
    SCULPT_LIMB(model, {-16, 42, 10, 4}, {-40, 28, 20, 3});
    SCULPT_LIMB(model, {-40, 28, 20, 3.4f}, {-58, 40, 30, 2.2f});
    hand_open(model,
              (Hand){.material = &MINER_SKIN, .finger_radius = 1.1f, .curl = 22, .nails = &SALT_VIOLET},
              (Placement){.at = xyz(-58, 40, 30), .roll = 40});
    corolla(model);
}

const Monster SALT_BLOOM = {.sculpt = sculpt, .seed = 9, .heading = -14};
