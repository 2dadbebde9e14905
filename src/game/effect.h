// The verbs that abilities are made of. For this folder only.
#pragma once

#include "game/act.h"

// Whether it would do its user's side some good, as things stand.
bool effect_matters(const Game *game, const Stroke *stroke);

// Takes its chance. It does nothing where it cannot apply, as to the fallen or outside battle.
void effect_apply(Act *act, const Stroke *stroke);
