// Bal's head, horned and crowned, with the one weeping eye of his banners.
#pragma once

#include "stationery.h"

extern const Material BAL_SKIN;

// These face +z, and fit a skull 17 wide whose eye is at y = 2.
void bal_head(Sculpture *model);
void bal_horns(Sculpture *model, const Material *horn);
void bal_crown(Sculpture *model);
