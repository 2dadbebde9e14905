// How a link, a spinner or a trap looks from the party's eyes. Each is a function of its progress alone.
#pragma once

#include "view/scene.h"

double transition_seconds(const Feature *feature);

// `t` runs from 0 to 1. The scene is of the old place until a half, and of the new one from then on.
void transition_apply(const Feature *feature, double t, Scene *scene);

// Darkens the view, by a share from 0 to 1.
void veil_darken(Veil *veil, float share);
