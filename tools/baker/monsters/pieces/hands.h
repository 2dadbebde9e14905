// Hands, a little over life size. As modelled, each is the one on the viewer's right; mirror it for the
// other.
#pragma once

#include "sculpture.h"

typedef struct {
    const Material *material;
    float finger_radius;   // about 0.8 for bone, and 1.3 for flesh or plate
    const Material *nails; // optional: talons
    float curl;            // of an open hand: degrees at each joint
} Hand;

// Grips a haft that runs along y through the origin. The wrist is at about 4, 0, -4.
void hand_fist(Sculpture *model, Hand hand, Placement placement);

// The wrist is at the origin, the fingers spread up y, and the palm faces +z.
void hand_open(Sculpture *model, Hand hand, Placement placement);
