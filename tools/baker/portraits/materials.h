// What people wear, besides cloth.
#pragma once

#include "sculpture.h"

extern const Material WEAR_STEEL, WEAR_GOLD, WEAR_LEATHER, WEAR_BLACK_LEATHER, WEAR_IVORY, WEAR_WOOD,
    WEAR_SOUL_STONE;
