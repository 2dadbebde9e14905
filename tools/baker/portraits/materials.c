#include "materials.h"

#include "palette.h"

const Material WEAR_STEEL = {.colour = 0x8896a8, .stain = 0x55504c, .grime = 0.4f, .gloss = 1};
const Material WEAR_GOLD = {.colour = 0xbc9648, .stain = 0x6a5830, .grime = 0.4f, .gloss = 0.8f};
const Material WEAR_LEATHER = {.colour = 0x74502f, .stain = 0x33241c, .grime = 0.4f, .gloss = 0.2f};
const Material WEAR_BLACK_LEATHER = {.colour = 0x363038, .stain = 0x1c181c, .grime = 0.25f, .gloss = 0.4f};
const Material WEAR_IVORY = {.colour = 0xe0d4b0, .stain = 0x8a7048, .grime = 0.4f, .gloss = 0.1f};
const Material WEAR_WOOD = {.colour = 0x86603a, .stain = 0x40281c, .grime = 0.5f};
const Material WEAR_SOUL_STONE = {.colour = COLOUR_SOUL, .glow = 0.7f};
