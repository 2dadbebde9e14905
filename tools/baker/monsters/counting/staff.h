// The monsters of the Counting House.
#pragma once

#include "stationery.h"

extern const Monster BAILIFF, WAX_NOTARY, FLIGHT_OF_WRITS, COMPOUND_INTEREST, RED_TAPE, HUNGRY_LEDGER,
    ANGEL_OF_DEBT, AUDITOR, BAL;
