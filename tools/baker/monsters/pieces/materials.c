#include "materials.h"

#include "palette.h"

const Material MONSTER_PLATE = {.colour = 0x727b86, .stain = 0x584234, .grime = 0.7f, .gloss = 1};
const Material MONSTER_BLADE = {.colour = 0xa4aeb6, .stain = 0x60544c, .grime = 0.5f, .gloss = 1};
const Material MONSTER_BRASS = {.colour = 0xc49c4c, .stain = 0x646440, .grime = 0.6f, .gloss = 0.9f};
const Material MONSTER_LEATHER = {.colour = 0x6c4a32, .stain = 0x3a281e, .grime = 0.6f, .gloss = 0.2f};
const Material MONSTER_WOOD = {.colour = 0x94663c, .stain = 0x50341e, .grime = 0.6f, .gloss = 0.2f};
const Material MONSTER_ROPE = {.colour = 0xb49c6c, .stain = 0x6c5638, .grime = 0.6f};
const Material MONSTER_FANG = {.colour = 0xf0e6c8, .stain = 0xb09860, .grime = 0.3f, .gloss = 0.3f};
const Material MONSTER_GUM = {.colour = 0xa43038, .stain = 0x501420, .grime = 0.3f, .gloss = 0.5f};
const Material MONSTER_THROAT = {.colour = 0x38101a};
const Material MONSTER_CRIMSON = {.colour = 0x6e2026, .stain = 0x34161a, .grime = 0.7f};
const Material MONSTER_SOUL = {.colour = COLOUR_SOUL, .glow = 2.2f};
const Material MONSTER_EMBER = {.colour = COLOUR_EMBER, .glow = 2.2f};
