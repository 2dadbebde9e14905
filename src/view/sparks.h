// The sheet of sprites that blows, spells and bursts are made of.
#pragma once

#include "gfx/rect.h"

// In the order of their sheet.
typedef enum {
    SPARK_SLASH,
    SPARK_STREAK,
    SPARK_BURST,
    SPARK_CLAW,
    SPARK_ARROW,
    SPARK_FLAME,
    SPARK_SHARD,
    SPARK_BOLT,
    SPARK_GLINT,
    SPARK_SMOKE,
    SPARK_BUBBLE,
    SPARK_RING,
    SPARK_SEAL,
    SPARK_WARD,
    SPARK_CHEVRON,
    SPARK_BEAM,
} Spark;

Rect spark_source(Spark spark);

// From 0 to 1, and always the same for the same two numbers.
float spark_chance(unsigned seed, unsigned trait);
