// The monsters of the first district, the Gaol. Each has a file of its own.
#pragma once

#include "monster.h"

extern const Monster OATHLESS_SOLDIER;
extern const Monster GAOL_HOUND;
extern const Monster SUMP_RAT;
extern const Monster IRON_SLIME;
extern const Monster OATHLESS_BOWMAN;
extern const Monster CANDLE_ACOLYTE;
extern const Monster CHAIN_BRUTE;
extern const Monster GRAVE_MOTH;
extern const Monster CELL_WRAITH;
extern const Monster TIPSTAFF;
extern const Monster LATCH_CRAB;
extern const Monster TURNKEY;
