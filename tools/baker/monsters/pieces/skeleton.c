#include "skeleton.h"

#include "kit.h"

enum { VERTEBRAE = 7, RIBS = 6 };

static void ribcage(Sculpture *model, const Material *material) {
    sculpt_part(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, 37, -2), xyz(11.5f, 14, 6));
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < RIBS; i++) {
            float y = 48 - i * 4;
            float width = 10 + 5.5f * sinf(0.3f + i * 0.45f);
            float gap = glm_max(i - 3, 0) * 3;
            sculpt_part(model, material, 0);
            SCULPT_LIMB(model, {2, y + 3, -7, 1}, {width, y + 1, -2, 1.25f}, {0.8f * width, y - 3, 7, 1.35f},
                        {1 + gap, y - 1 - 0.5f * gap, 10, 0.9f});
        }
        sculpt_part(model, material, 0);
        SCULPT_LIMB(model, {2, 50, 8, 1.4f}, {9, 51, 6, 1.1f}, {18, 52, 0, 1.5f});
    }
    sculpt_part(model, material, 1);
    SCULPT_LIMB(model, {0, 49, 9, 2.3f}, {0, 33, 11, 1.3f});
}

static void backbone(Sculpture *model, const Material *material) {
    for (int i = 0; i < VERTEBRAE; i++) {
        sculpt_part(model, material, 0);
        sculpt_egg(model, xyz(0, 29.5f + i * 3.5f, -7), xyz(2.6f, 1.6f, 2.4f));
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, material, 0);
        sculpt_plate(model, (Plate){.z = -7,
                                    .half_thickness = 1.2f,
                                    .bevel = 2,
                                    .outline = POLYGON(xy(5, 50), xy(15, 51), xy(8, 38))});
    }
}

void skeleton_trunk(Sculpture *model, const Material *material) {
    sculpt_part(model, material, 2);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2, 4, -1, 2}, {8, 9, -2, 1.8f}, {14, 10, 1, 1.6f}, {12, 3, 5, 1.6f},
                    {2, -3, 6, 1.6f});
    for (int i = 0; i < VERTEBRAE; i++) {
        float y = 5 + i * 3.5f;
        sculpt_part(model, material, 1);
        sculpt_egg(model, xyz(0, y, -1), xyz(3, 1.6f, 3));
        SCULPT_LIMB(model, {-4.5f, y, -2, 0.7f}, {4.5f, y, -2, 0.7f});
    }
    ribcage(model, material);
    backbone(model, material);
    sculpt_part(model, material, 0);
    SCULPT_LIMB(model, {0, 49, 0, 2.2f}, {0, 62, 3, 2});
}

void skeleton_limb(Sculpture *model, vec3s root, vec3s joint, vec3s end, float radius) {
    vec3s across = glms_vec3_normalize(xyz(joint.y - end.y, end.x - joint.x, 0));
    kit_bone(model, root, joint, radius);
    for (int side = -1; side <= 1; side += 2)
        kit_bone(model, advance(joint, across, 0.6f * side * radius),
                 advance(end, across, 0.5f * side * radius), 0.6f * radius);
}

void skeleton_eyes(Sculpture *model, const Material *glow) {
    sculpt_part(model, glow, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2.2f, -0.6f, 6.4f, 0.3f}, {3, -0.2f, 6.2f, 0.62f}, {4.2f, 0.5f, 5.6f, 0.2f});
}
