// The monsters of the second district, the Cisterns. Each has a file of its own.
#pragma once

#include "monsters/monster.h"
#include "wrack.h"

extern const Monster BILGE_TOAD;
extern const Monster SLUICE_EEL;
extern const Monster COFFER_CRAB;
extern const Monster TITHE_LEECH;
extern const Monster DROWNED_CLERK;
extern const Monster DROWNED_BARGEMAN;
extern const Monster WEED_WIFE;
extern const Monster DIVING_BELL;
extern const Monster DROWNED_PAYMASTER;
