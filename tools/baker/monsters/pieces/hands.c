#include "hands.h"

enum { FINGERS = 4, JOINTS = 3 };

void hand_fist(Sculpture *model, Hand hand, Placement placement) {
    float radius = hand.finger_radius;
    sculpt_push(model, placement);
    sculpt_part(model, hand.material, 1);
    sculpt_egg(model, xyz(3.4f, 0, -1.5f), xyz(1.8f * radius, 4.4f, 4.2f));
    for (int i = 0; i < FINGERS; i++) {
        float y = 3.5f - i * 2.4f;
        sculpt_part(model, hand.material, 0.3f);
        SCULPT_LIMB(model, {4, y, 1.2f, 1.25f * radius}, {0.4f, y - 0.2f, 3.2f, 1.1f * radius});
        SCULPT_LIMB(model, {0.4f, y - 0.2f, 3.2f, 1.15f * radius}, {-2.8f, y - 0.5f, 1.2f, 0.9f * radius});
    }
    sculpt_part(model, hand.material, 0);
    SCULPT_LIMB(model, {2.5f, 3, -3, 1.4f * radius}, {-1.5f, 5, -1.5f, 1.15f * radius},
                {-2.6f, 4, 2, radius});
    sculpt_pop(model);
}

// Each joint is placed within the last.
static void finger(Sculpture *model, const Hand *hand, Placement knuckle, float joint_length) {
    sculpt_push(model, knuckle);
    sculpt_part(model, hand->material, 0.3f);
    for (int joint = 0; joint < JOINTS; joint++) {
        float radius = hand->finger_radius * (1 - 0.13f * joint);
        SCULPT_LIMB(model, {0, 0, 0, 1.15f * radius}, {0, joint_length, 0, 0.8f * radius});
        sculpt_push(model, (Placement){.at = xyz(0, joint_length, 0), .pitch = hand->curl});
        joint_length *= 0.8f;
    }
    if (hand->nails) {
        sculpt_part(model, hand->nails, 0);
        SCULPT_LIMB(model, {0, 0, 0, 0.65f * hand->finger_radius}, {0, 3.5f, 0, 0.05f});
    }
    for (int depth = 0; depth <= JOINTS; depth++)
        sculpt_pop(model);
}

void hand_open(Sculpture *model, Hand hand, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, hand.material, hand.finger_radius);
    for (int i = 0; i < FINGERS; i++)
        SCULPT_LIMB(model, {0.8f * (i - 1.5f), 0, 0, 1.3f * hand.finger_radius},
                    {2.2f * (i - 1.5f), 8, 0, hand.finger_radius});
    for (int i = 0; i < FINGERS; i++) {
        float x = i - 1.5f;
        finger(model, &hand, (Placement){.at = xyz(2.2f * x, 8, 0), .roll = -15 * x, .pitch = 5 * i},
               5 - 0.6f * fabsf(x));
    }
    finger(model, &hand, (Placement){.at = xyz(-1.5f, 1.5f, 0.5f), .roll = 62, .yaw = 35}, 3.8f);
    sculpt_pop(model);
}
