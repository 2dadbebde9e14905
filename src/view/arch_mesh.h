// Arches, and what stands in for them. A cell holds half the thickness of each.
#pragma once

#include "view/mason.h"

// The height at which the theme's arches leave their pillars.
float arch_springing(const Theme *theme);

// The arch over `side`, where the decor has one.
void arch_add(Mason *mason, Direction side);
