#include "staff.h"

#include "districts/counting/counting.h"

const Picture COUNTING_MONSTER_PICTURES[] = {
    {.name = "bailiff", .monster = &BAILIFF, .is_paletted = true},
    {.name = "wax-notary", .monster = &WAX_NOTARY, .is_paletted = true},
    {.name = "flight-of-writs", .monster = &FLIGHT_OF_WRITS, .is_paletted = true},
    {.name = "compound-interest", .monster = &COMPOUND_INTEREST, .is_paletted = true},
    {.name = "red-tape", .monster = &RED_TAPE, .is_paletted = true},
    {.name = "hungry-ledger", .monster = &HUNGRY_LEDGER, .is_paletted = true},
    {.name = "angel-of-debt", .monster = &ANGEL_OF_DEBT, .is_paletted = true},
    {.name = "auditor", .monster = &AUDITOR, .is_paletted = true},
    {.name = "bal", .monster = &BAL, .is_paletted = true},
    {0},
};
