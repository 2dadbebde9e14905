#include "thornwood.h"

#include "picture.h"

const Picture THORNWOOD_MONSTER_PICTURES[] = {
    {.name = "bramble-boar", .monster = &BRAMBLE_BOAR, .is_paletted = true},
    {.name = "bracken-fox", .monster = &BRACKEN_FOX, .is_paletted = true},
    {.name = "old-puffball", .monster = &OLD_PUFFBALL, .is_paletted = true},
    {.name = "dusk-owl", .monster = &DUSK_OWL, .is_paletted = true},
    {.name = "walking-oak", .monster = &WALKING_OAK, .is_paletted = true},
    {.name = "oaken-pikeman", .monster = &OAKEN_PIKEMAN, .is_paletted = true},
    {.name = "hollow-bugler", .monster = &HOLLOW_BUGLER, .is_paletted = true},
    {.name = "willow-tallyman", .monster = &WILLOW_TALLYMAN, .is_paletted = true},
    {.name = "marshal-in-thorns", .monster = &MARSHAL_IN_THORNS, .is_paletted = true},
    {0},
};
