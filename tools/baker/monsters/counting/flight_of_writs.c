// A bird of prey folded from demands for payment, with a seal for each eye and loose pages in its wake.
#include "staff.h"

enum { PINIONS = 6, TAIL_PAGES = 3, LOOSE_PAGES = 5, RUFF = 7 };

static void wing(Sculpture *model, float lift) {
    Path bone = PATH({6, 92, -4, 3}, {26, 106 + 0.4f * lift, -4, 2.6f}, {46, 124 + lift, 0, 1.6f});
    for (int i = 0; i < PINIONS; i++) {
        float out = i / (PINIONS - 1.0f);
        vec3s root = knot_point(path_at(&bone, glm_min(0.15f + 1.1f * out, 1)));
        root.z += 1.5f * i - 8;
        stationery_writ(
            model,
            (Placement){.at = root, .roll = 8 + 125 * out * out, .yaw = -14, .scale = 1 + 0.35f * out});
    }
    sculpt_part(model, &HOUSE_PAPER, 0);
    path_limb(model, bone);
}

static void fold(Sculpture *model, vec3s first, vec3s second, vec3s third) {
    sculpt_part(model, &HOUSE_PAPER, 0);
    sculpt_facet(model, (Facet){{first, second, third}, 0.4f});
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-3, 108, 16), .yaw = -24, .pitch = 6, .scale = 1.3f});
    sculpt_part(model, &MONSTER_THROAT, 0);
    sculpt_egg(model, xyz(0, -3, 1), xyz(7, 7, 7));
    for (int side = 0; sculpt_side(model, side); side++) {
        fold(model, xyz(0, 10, 2), xyz(11, 0, 0), xyz(0, 1, 17));
        fold(model, xyz(0, 1, 17), xyz(11, 0, 0), xyz(0, -7, 23));
        fold(model, xyz(0, 10, 2), xyz(11, 0, 0), xyz(15, 21, -8));
        fold(model, xyz(0, -11, 2), xyz(9, -4, 0), xyz(0, -18, 15));
        sculpt_part(model, &HOUSE_RED_WAX, 0);
        sculpt_egg(model, xyz(5.4f, 3, 6), xyz(3.6f, 3, 2.6f));
        sculpt_part(model, &MONSTER_SOUL, 0);
        SCULPT_LIMB(model, {4.2f, 2.6f, 8.6f, 0.5f}, {6.6f, 4, 8, 0.9f});
    }
    sculpt_pop(model);
}

static void sculpt(Sculpture *model) {
    for (int i = 0; i < LOOSE_PAGES; i++)
        stationery_writ(model, (Placement){.at = xyz((i % 2 ? 1 : -1) * (14 + 8 * i), 17 + 7 * i, -10),
                                           .roll = sculpt_jitter(model, 70),
                                           .yaw = 20 * i - 40,
                                           .scale = 0.55f});
    sculpt_push(model, (Placement){.at = xyz(12, -2, 0), .roll = 8});
    for (int i = 0; i < TAIL_PAGES; i++)
        stationery_writ(model,
                        (Placement){.at = xyz(3 * i, 68, -10 - i), .roll = 30 * i - 22, .scale = 0.9f});
    for (int side = 0; sculpt_side(model, side); side++) {
        wing(model, 6 * side);
        for (int claw = -1; claw <= 1; claw++)
            stationery_quill(
                model, &HOUSE_BLACK_CLOTH,
                (Placement){.at = xyz(13 + 6 * claw, 46, 18), .roll = 12 + 16 * claw, .scale = 0.65f});
    }
    sculpt_part(model, &HOUSE_PAPER, 0);
    SCULPT_LIMB(model, {0, 98, 4, 9}, {0, 84, 4, 13}, {2, 66, -2, 6});
    stationery_write(model, xy(-9, 92), xy(18, 24), 7);
    for (int i = 0; i < RUFF; i++) {
        vec2s out = polar(1, 0.5f + 0.5f * i / (RUFF - 1));
        fold(model, xyz(-5, 100, 12), xyz(5, 104, 12), xyz(20 * out.x, 102 + 16 * out.y, 17));
    }
    stationery_seal(model, &HOUSE_RED_WAX, (Placement){.at = xyz(0, 78, 17), .scale = 6});
    head(model);
    sculpt_pop(model);
}

const Monster FLIGHT_OF_WRITS = {.sculpt = sculpt, .seed = 8, .heading = -15};
