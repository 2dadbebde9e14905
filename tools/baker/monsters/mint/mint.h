// The monsters of the fifth district, the Mint. Each has a file of its own.
#pragma once

#include "foundry.h"

extern const Monster MINT_STOKER;
extern const Monster SMALL_CHANGE;
extern const Monster FLUE_SALAMANDER;
extern const Monster COIN_CLIPPER;
extern const Monster BEAM_WARDEN;
extern const Monster BAD_PENNY;
extern const Monster DROP_HAMMER;
extern const Monster SPILT_POUR;
extern const Monster ASSAYER;
