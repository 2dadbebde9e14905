// The pictures of the Counting House.
#pragma once

#include "picture.h"

extern const Picture COUNTING_WALL_PICTURES[], COUNTING_FLOOR_PICTURES[];
extern const Picture COUNTING_SCENERY_PICTURES[], COUNTING_FURNITURE_PICTURES[], COUNTING_PEOPLE_PICTURES[];
extern const Picture COUNTING_SHRINE_PICTURES[], COUNTING_MONSTER_PICTURES[];
