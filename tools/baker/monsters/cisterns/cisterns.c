#include "cisterns.h"

#include "picture.h"

const Picture CISTERN_MONSTER_PICTURES[] = {
    {.name = "bilge-toad", .monster = &BILGE_TOAD, .is_paletted = true},
    {.name = "sluice-eel", .monster = &SLUICE_EEL, .is_paletted = true},
    {.name = "coffer-crab", .monster = &COFFER_CRAB, .is_paletted = true},
    {.name = "tithe-leech", .monster = &TITHE_LEECH, .is_paletted = true},
    {.name = "drowned-clerk", .monster = &DROWNED_CLERK, .is_paletted = true},
    {.name = "drowned-bargeman", .monster = &DROWNED_BARGEMAN, .is_paletted = true},
    {.name = "weed-wife", .monster = &WEED_WIFE, .is_paletted = true},
    {.name = "diving-bell", .monster = &DIVING_BELL, .is_paletted = true},
    {.name = "drowned-paymaster", .monster = &DROWNED_PAYMASTER, .is_paletted = true},
    {0},
};
