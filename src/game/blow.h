// One hit of damage, with all that can turn it aside or come of it. For this folder only.
#pragma once

#include "game/act.h"

void blow_deal(Act *act, const Stroke *stroke);
