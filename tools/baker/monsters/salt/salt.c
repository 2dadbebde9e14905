#include "salt.h"

#include "picture.h"

const Picture SALT_MONSTER_PICTURES[] = {
    {.name = "salt-hewer", .monster = &SALT_HEWER, .is_paletted = true},
    {.name = "salt-bearer", .monster = &SALT_BEARER, .is_paletted = true},
    {.name = "overman", .monster = &OVERMAN, .is_paletted = true},
    {.name = "pit-pony", .monster = &PIT_PONY, .is_paletted = true},
    {.name = "blind-olm", .monster = &BLIND_OLM, .is_paletted = true},
    {.name = "false-light", .monster = &FALSE_LIGHT, .is_paletted = true},
    {.name = "salt-bloom", .monster = &SALT_BLOOM, .is_paletted = true},
    {.name = "roof-knocker", .monster = &ROOF_KNOCKER, .is_paletted = true},
    {.name = "lamp-eater", .monster = &LAMP_EATER, .is_paletted = true},
    {0},
};
