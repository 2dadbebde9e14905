// What monsters are made of, beyond the materials of kit.h.
#pragma once

#include "sculpture.h"

extern const Material MONSTER_PLATE, MONSTER_BLADE, MONSTER_BRASS, MONSTER_LEATHER, MONSTER_WOOD,
    MONSTER_ROPE;
extern const Material MONSTER_FANG, MONSTER_GUM, MONSTER_THROAT, MONSTER_CRIMSON;
extern const Material MONSTER_SOUL, MONSTER_EMBER;
