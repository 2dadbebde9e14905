// The monsters of the third district, the Thornwood.
#pragma once

#include "monsters/monster.h"

extern const Monster BRAMBLE_BOAR;
extern const Monster BRACKEN_FOX;
extern const Monster OLD_PUFFBALL;
extern const Monster DUSK_OWL;
extern const Monster WALKING_OAK;
extern const Monster OAKEN_PIKEMAN;
extern const Monster HOLLOW_BUGLER;
extern const Monster WILLOW_TALLYMAN;
extern const Monster MARSHAL_IN_THORNS;
