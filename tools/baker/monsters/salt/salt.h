// The monsters of the Salt Deeps. Each has a file of its own.
#pragma once

#include "trappings.h"

extern const Monster SALT_HEWER, SALT_BEARER, OVERMAN, PIT_PONY, BLIND_OLM, FALSE_LIGHT, SALT_BLOOM,
    ROOF_KNOCKER, LAMP_EATER;
