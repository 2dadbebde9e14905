// The parts of a soldier who has turned to wood. Each piece adds its own parts.
#pragma once

#include "greenwood.h"

typedef struct {
    Carving carving;
    const Leafage *leaves; // none for one who sleeps
    const Material *coat, *metal;
    Placement trunk; // the hips; the shoulders are 46 above, and the eyes 68
} Woodman;

extern const Material WOODMAN_RUST, WOODMAN_FADED_COAT;

void woodman_leg(Sculpture *model, const Woodman *man, float side, vec3s knee, vec2s foot);

// `hand` is the fist's, as for hand_fist. The shoulder is that on the elbow's side.
void woodman_arm(Sculpture *model, const Woodman *man, vec3s elbow, Placement hand);

// Bare wood, with a belt and the skirts of a coat.
void woodman_trunk(Sculpture *model, const Woodman *man);
void woodman_breastplate(Sculpture *model, const Woodman *man);

// Pushes the head's placement, for headgear.
void woodman_begin_head(Sculpture *model, const Woodman *man, float yaw, float pitch);
void woodman_kettle_hat(Sculpture *model, const Woodman *man);
void woodman_shako(Sculpture *model, const Woodman *man);

void woodman_pike(Sculpture *model, const Woodman *man, vec3s butt, vec3s socket);

// The mouthpiece is at the origin, and the bell opens toward +z, 50 away and above.
void woodman_horn(Sculpture *model, Placement placement);
