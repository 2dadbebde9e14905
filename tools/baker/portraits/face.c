#include "face.h"

#include <math.h>

Landmarks face_landmarks(const Face *face) {
    float length = face->skull.length;
    return (Landmarks){
        .eye_x = 3.05f + 0.25f * face->eyes.spacing + 0.12f * face->skull.breadth,
        .nose_y = -3.6f - 0.35f * length - 0.5f * face->nose.length,
        .nose_z = 9.2f + 0.5f * face->nose.length + 0.3f * face->skull.ruggedness,
        .nostril_x = 1.08f + 0.35f * face->nose.width,
        .mouth_y = -5.95f - 0.55f * length - 0.2f * face->nose.length,
        .mouth_x = 2.15f + 0.45f * face->lips.width + 0.4f * fmaxf(face->expression.smile, 0),
        .chin_y = -10 - length - 0.7f * face->skull.ruggedness,
    };
}

float face_mouth_lift(const Face *face, int side) {
    return 0.75f * face->expression.smile + 0.6f * face_on_side(face->expression.smirk, side);
}

float face_on_side(float amount, int side) {
    return fmaxf(side == 0 ? amount : -amount, 0);
}
