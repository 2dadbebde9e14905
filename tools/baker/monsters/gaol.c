#include "gaol.h"

#include "picture.h"

const Picture GAOL_MONSTER_PICTURES[] = {
    {.name = "oathless-soldier", .monster = &OATHLESS_SOLDIER, .is_paletted = true},
    {.name = "gaol-hound", .monster = &GAOL_HOUND, .is_paletted = true},
    {.name = "sump-rat", .monster = &SUMP_RAT, .is_paletted = true},
    {.name = "iron-slime", .monster = &IRON_SLIME, .is_paletted = true},
    {.name = "oathless-bowman", .monster = &OATHLESS_BOWMAN, .is_paletted = true},
    {.name = "candle-acolyte", .monster = &CANDLE_ACOLYTE, .is_paletted = true},
    {.name = "chain-brute", .monster = &CHAIN_BRUTE, .is_paletted = true},
    {.name = "grave-moth", .monster = &GRAVE_MOTH, .is_paletted = true},
    {.name = "cell-wraith", .monster = &CELL_WRAITH, .is_paletted = true},
    {.name = "tipstaff", .monster = &TIPSTAFF, .is_paletted = true},
    {.name = "latch-crab", .monster = &LATCH_CRAB, .is_paletted = true},
    {.name = "turnkey", .monster = &TURNKEY, .is_paletted = true},
    {0},
};
