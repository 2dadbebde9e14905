// What the town's roofs and shop fronts share with its streets.
#pragma once

#include "house.h"

extern const Rock STREET_LIMESTONE;
extern const House STREET_BARE_HOUSE, STREET_PLASTERED_HOUSE;
extern const MasonryFace STREET_RAMPART;
