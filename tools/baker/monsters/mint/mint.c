#include "mint.h"

#include "picture.h"

const Picture MINT_MONSTER_PICTURES[] = {
    {.name = "mint-stoker", .monster = &MINT_STOKER, .is_paletted = true},
    {.name = "small-change", .monster = &SMALL_CHANGE, .is_paletted = true},
    {.name = "flue-salamander", .monster = &FLUE_SALAMANDER, .is_paletted = true},
    {.name = "coin-clipper", .monster = &COIN_CLIPPER, .is_paletted = true},
    {.name = "beam-warden", .monster = &BEAM_WARDEN, .is_paletted = true},
    {.name = "bad-penny", .monster = &BAD_PENNY, .is_paletted = true},
    {.name = "drop-hammer", .monster = &DROP_HAMMER, .is_paletted = true},
    {.name = "spilt-pour", .monster = &SPILT_POUR, .is_paletted = true},
    {.name = "assayer", .monster = &ASSAYER, .is_paletted = true},
    {0},
};
